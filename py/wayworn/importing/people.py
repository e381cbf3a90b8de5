"""The columns of the common sheets for characters and monsters."""

from contextlib import suppress

from wayworn.importing import classes
from wayworn.party.member import Member, Sheet
from wayworn.party.people import Character, Monster, Scores
from wayworn.rules.api.importing import values
from wayworn.rules.api.importing.columns import (
    Column,
    Layout,
    Pieces,
    Texts,
    Values,
    pool,
    with_common,
)
from wayworn.rules.api.importing.values import LONGEST_VALUE, Reading, plain, whole

SCORES = {
    "int": "intelligence", "wis": "wisdom", "dex": "dexterity",
    "con": "constitution", "cha": "charisma", "com": "comeliness",
}  # fmt: skip


def _with_percentile(given: Texts) -> str:
    score, percentile = given.get("", ""), given.get("percentile")
    if score != "18" or not percentile:
        return score
    # A spreadsheet shows both 00 and "none" as 0, so a lone 0 is left to the referee.
    return "18 or 18/00" if percentile in ("0", "0%") else f"18/{percentile}"


def _in_any_unit(given: Texts) -> str:
    pounds = given.get("pounds", "")
    return given.get("") or (f"{pounds} lb" if pounds[-1].isdigit() else pounds)


def _coins(text: str) -> Reading:
    """A character has no bands, so an animal's advice would mislead."""
    with suppress(ValueError):
        load, written, note = values.burden("0" if text == "none" else text.replace("pound", "lb"))
        if "weight" in load:
            return Reading(load["weight"], written, note)
    raise ValueError("Write a whole weight, such as 450 coins or 45 lb.")


def _descending_first(given: Texts) -> str:
    return given.get("") or f"[{given['ascending']}]"


def _with_level(given: Texts) -> Texts:
    level = classes.level_in(
        *(plain(given.get(key, "")[:LONGEST_VALUE]) for key in ("class", "level"))
    )
    return given | {"level": level} if level else given


def average_hit_points(hit_dice: str) -> str:
    with suppress(ValueError):
        dice, bonus = values.dice_and_bonus(values.hit_dice(plain(hit_dice[:LONGEST_VALUE])).value)
        return str(max(1, int(dice * 4.5) + bonus))
    return ""


HIT_POINTS = pool("HP", "hp hitpoints hits", 9999, least_left=-99)._replace(default="10")
ARMOUR = Column(
    "AC",
    "ac armourclass armorclass dac acaac descendingac",
    values.armour_class,
    "10",
    parts=Pieces({"ascending": "aac ascendingac acascending"}, _descending_first),
)
_MOVE = Column(
    "Move", "move mv mov movement movementrate moverate speed", values.movement, "120' (40')"
)
POUNDS = Pieces({"pounds": "loadlb loadlbs loadpounds"}, _in_any_unit)
_PERCENTILE = "% str% exceptional exceptionalstrength exstr percentile"
_CHARACTER = {
    "class": Column(
        "Class",
        "class classes cls characterclass classlevel classlvl raceclass",
        classes.character_class,
        "fighter",
    ),
    "level": Column("Level", "level lvl lv lev levels", whole(0, 99), "1", vague=True),
    "str": Column(
        "STR",
        "str strength",
        values.strength,
        "10",
        parts=Pieces({"percentile": _PERCENTILE}, _with_percentile),
        vital=True,
    ),
    **{
        key: Column(key.upper(), f"{key} {name}", whole(1, 25), "10", vital=True)
        for key, name in SCORES.items()
    },
    "hp": HIT_POINTS,
    "ac": ARMOUR,
    "move": _MOVE,
    "load": Column(
        "Load", "load carrying carries coins", _coins, "0", guess=False, parts=POUNDS, vague=True
    ),
    "encumbrance": Column(
        "Encumbrance",
        "encumbrance encumbered",
        values.encumbrance,
        "none",
        False,
        guess=False,
        vague=True,
    ),
}


def with_hit_points(sheet: Sheet, read: Values) -> Member:
    now, most = read["hp"]
    return Member(name=read["name"], sheet=sheet, max_hp=most, damage=most - now, ac=read["ac"])


def _character(read: Values) -> Member:
    strength, exceptional = read["str"]
    others = {name: read[key] for key, name in SCORES.items()}
    sheet = Character(
        character_class=read["class"],
        level=read["level"],
        scores=Scores(strength=strength, exceptional=exceptional, **others),
        move=read["move"],
        encumbrance=read["encumbrance"],
    )
    return with_hit_points(sheet, read).but(carries=read["load"])


_ALWAYS_SHOWN = {"hp": HIT_POINTS}
_UNSHOWN = {key: column._replace(shown=False) for key, column in _CHARACTER.items()}
CHARACTER = Layout(with_common(_UNSHOWN | _ALWAYS_SHOWN), _character, _with_level)
MONSTER = Layout(
    with_common(
        {
            "hd": Column("HD", "hd hitdice hitdie", values.hit_dice, "1", vital=True),
            "hp": HIT_POINTS._replace(default=lambda read: average_hit_points(read.get("hd", "1"))),
            "ac": ARMOUR._replace(default="9"),
            "move": _MOVE._replace(shown=False),
        }
    ),
    lambda read: with_hit_points(Monster(hit_dice=read["hd"], move=read["move"]), read),
)
