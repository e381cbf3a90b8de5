"""A fifth-edition party, as a spreadsheet has it."""

import re

from wayworn.core.model import Frozen
from wayworn.party.member import Member
from wayworn.party.people import Character, Scores
from wayworn.rules.api.importing.columns import Column, Layout, Values, with_common
from wayworn.rules.api.importing.values import Reading, whole
from wayworn.rules.fifth_edition.beasts import BEASTS
from wayworn.rules.fifth_edition.exhaustion import SetLevel
from wayworn.rules.fifth_edition.levels import DEADLY
from wayworn.rules.fifth_edition.sheet import LEAST_BONUS, MOST_BONUS, SPEED, Bonuses, modifier

MOST_POUNDS = 100_000


def _speed(text: str) -> Reading:
    found = re.fullmatch(
        r"(?:walk(?:ing)?:? )?([0-9]{1,3})(?:\.0)? ?(?:'|ft\.?|feet)?([,;] .*)?", text
    )
    if not found:
        raise ValueError("Write a speed in feet, such as 30.")
    note = f"The first speed of “{text}” is used." if found[2] else ""
    return Reading(int(found[1]), str(int(found[1])), note)


def _bonus(text: str) -> Reading:
    found = re.fullmatch(r"([+-]?) ?([0-9]{1,2})(?:[.,]00?)?", text)
    if not found or not LEAST_BONUS <= (bonus := int(found[1] + found[2])) <= MOST_BONUS:
        raise ValueError(f"Write a bonus from {LEAST_BONUS} to +{MOST_BONUS}, such as +3.")
    return Reading(bonus, f"{bonus:+}")


def _pounds(text: str) -> Reading:
    """As tenths of a pound."""
    number = r"([0-9]{1,6}|[1-9][0-9]{0,2},[0-9]{3})(\.[0-9]{1,2})?"
    found = re.fullmatch(rf"{number} ?(?:lbs?\.?|pounds?)?", "0" if text == "none" else text)
    if not found or (pounds := float(found[1].replace(",", "") + (found[2] or ""))) > MOST_POUNDS:
        raise ValueError("Write a weight in pounds, such as 45.")
    return Reading(round(10 * pounds), f"{round(10 * pounds) / 10:g} lb")


def _usual_save(read: Values) -> str:
    return f"{modifier(read.get('con', 10)):+}"


def _character(read: Values) -> Member:
    scores = Scores(strength=read["str"][0], constitution=read["con"])
    now, most = read["hp"]
    # A save that is only CON's modifier goes on following CON.
    save = None if read["con-save"] == modifier(read["con"]) else read["con-save"]
    return Member(
        name=read["name"],
        sheet=Character(scores=scores, move=read["move"]),
        max_hp=most,
        damage=most - now,
        carries=read["load"],
    ).with_part(Bonuses(con_save=save, survival=read["survival"]))


def _strength(text: str) -> Reading:
    score, written, note = whole(1, 25)(text)
    return Reading((score, 0), written, note)


def _on_joining(who: int, read: Values) -> list[Frozen]:
    return [SetLevel(who=who, level=read["exhaustion"])] if read["exhaustion"] else []


def _of_characters(common: dict[str, Column]) -> Layout:
    saves = "consave consaves constitutionsave consavingthrow constitutionsavingthrow consavebonus"
    own = {
        "str": common["str"]._replace(read=_strength, shown=True, parts=None),
        "con": common["con"]._replace(shown=True),
        "hp": common["hp"],
        "move": common["move"]._replace(label="Speed", read=_speed, default=str(SPEED), shown=True),
        "con-save": Column("CON save", saves, _bonus, _usual_save, guess=False),
        "survival": Column("Survival", "survival survivalbonus survivalmod", _bonus, "+0"),
        "load": common["load"]._replace(label="Load", read=_pounds),
        "exhaustion": Column(
            "Exhaustion",
            "exhaustion exhaustionlevel",
            whole(0, DEADLY - 1),
            "0",
            shown=False,
            guess=False,
        ),
    }
    return Layout(with_common(own), _character, on_joining=_on_joining)


def _of_beasts(layout: Layout) -> Layout:
    def load(text: str) -> Reading:
        tenths, written, note = _pounds(text)
        return Reading({"weight": tenths}, written, note)

    def usual_hit_points(read: Values) -> str:
        return str(BEASTS[read["species"].name].hp) if "species" in read else "10"

    common = layout.columns
    own = {
        "hp": common["hp"]._replace(default=usual_hit_points),
        "ac": common["ac"]._replace(read=whole(0, 30), default="10", shown=False, parts=None),
        "load": common["load"]._replace(read=load, default="0", guess=False),
    }
    return layout._replace(columns=common | own)


def columns(kind: str, layout: Layout) -> Layout:
    if kind == "character":
        return _of_characters(layout.columns)
    return layout if kind == "monster" else _of_beasts(layout)
