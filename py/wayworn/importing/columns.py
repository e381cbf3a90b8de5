"""The cells that each kind of member has, under each mix of rules."""

import re
from functools import cache
from typing import NamedTuple, get_args

from wayworn import registry
from wayworn.importing import classes, species, values
from wayworn.importing.preview import Kind, Rules, quoted
from wayworn.importing.values import Reader, Reading, whole
from wayworn.party.member import MOST_MEMBERS
from wayworn.party.people import Gear

SCORES = {
    "int": "intelligence", "wis": "wisdom", "dex": "dexterity",
    "con": "constitution", "cha": "charisma", "com": "comeliness",
}  # fmt: skip
LABELS = {key: key.upper() for key in ("str", *SCORES, "hp", "ac", "hd")} | {
    "name": "Name", "count": "How many", "class": "Class", "level": "Level", "move": "Move",
    "encumbrance": "Encumbrance", "strength": "Strength", "endurance": "Endurance", "load": "Load",
    "gear": "Gear (adds to Load)", "fatigue": "Fatigue", "wounded": "Wounded", "vigour": "Vigour",
    "species": "Species", "notes": "Notes",
}  # fmt: skip
ADND = ("wsg", "dsg")


class Column(NamedTuple):
    read: Reader
    default: str = ""  # what an empty cell becomes; without one it is an error
    shown: bool = True  # even when the source lacks it
    guess: bool = True  # whether the default is worth pointing out
    verbatim: bool = False  # the referee's own words, which are not made plain


def _name(text: str) -> Reading:
    name = " ".join(text.split())
    if not 1 <= len(name) <= 60:
        raise ValueError("Write a name of 1 to 60 characters.")
    return Reading(name, name)


def _notes(text: str) -> Reading:
    if len(text) > 2000:
        raise ValueError("Shorten the notes to 2,000 characters.")
    return Reading(text, text)


def _gear(text: str) -> Reading:
    parts = [" ".join(part.split()) for part in text.split(";", 51) if part.strip()]
    if len(parts) > 50:
        raise ValueError("A hero carries at most 50 pieces of gear.")
    gear = []
    for part in parts:
        found = re.fullmatch(r"(.{1,60}) ([0-9]{1,2})( \(dropped\))?", part, re.IGNORECASE)
        if not found or not found[1].isprintable():
            raise ValueError(
                f"Write {quoted(part)} with its Load, as in Spear 3; Helm 4 (dropped)."
            )
        gear.append(Gear(name=found[1], load=int(found[2]), dropped=bool(found[3])))
    return Reading(tuple(gear), "; ".join(parts))


def kinds(rules: Rules) -> tuple[Kind, ...]:
    """Those that can join a campaign with these rules."""
    every: tuple[Kind, ...] = get_args(Kind)
    return tuple(kind for kind in every if kind == "character" or registry.trackers(rules, kind))


@cache
def columns(kind: Kind, rules: Rules) -> dict[str, Column]:
    if kind == "character":
        own = _hero() if "one-ring" in rules else _character(rules)
    elif kind == "monster":
        own = {
            "hd": Column(values.hit_dice, "1"),
            "hp": _hit_points("4"),
            "ac": Column(values.armour_class, "9"),
            "move": Column(values.movement, "120' (40')", shown=False),
        }
    else:
        own = {
            "species": Column(species.land if kind == "animal" else species.flying),
            "hp": _hit_points("10"),
            "ac": Column(values.armour_class, "7"),
            "load": Column(values.burden, "none"),
        }
    return {
        "name": Column(_name, verbatim=True),
        "count": Column(whole(1, MOST_MEMBERS), "1", guess=False),
        **own,
        "notes": Column(_notes, shown=False, guess=False, verbatim=True),
    }


def _hit_points(default: str) -> Column:
    return Column(values.points(9999, least_left=-99), default)


def _character(rules: Rules) -> dict[str, Column]:
    def used(*by: str) -> bool:
        return not set(by).isdisjoint(rules)

    score = Column(whole(1, 25), "10", used(*ADND))
    return {
        "class": Column(classes.character_class, "fighter", used(*ADND, "die-hard")),
        "level": Column(whole(0, 99), "1", used(*ADND)),
        "str": score._replace(read=values.strength),
        **dict.fromkeys(SCORES, score),
        "con": score._replace(shown=used(*ADND, "die-hard", "ten-rounds")),
        "com": score._replace(shown=False),
        "hp": _hit_points("10"),
        "ac": Column(values.armour_class, "10", used(*ADND)),
        "move": Column(values.movement, "120' (40')", used("travel-points")),
        "encumbrance": Column(values.encumbrance, "none", shown=False, guess=False),
    }


def _hero() -> dict[str, Column]:
    return {
        "strength": Column(whole(1, 20), "5"),
        "endurance": Column(values.points(99, least_left=0), "25"),
        "load": Column(whole(0, 99), "0"),
        "gear": Column(_gear, shown=False, guess=False, verbatim=True),
        "fatigue": Column(whole(0, 99), "0", guess=False),
        "wounded": Column(values.yes_or_no, "no", guess=False),
        "vigour": Column(whole(0, 9), "0", shown=False, guess=False),
    }
