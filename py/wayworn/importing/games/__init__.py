"""All that importing knows of particular games. The readers ask only through this package."""

from functools import cache
from typing import get_args

from wayworn import registry
from wayworn.importing.columns import Layout
from wayworn.importing.games import animals, old_school, one_ring
from wayworn.importing.preview import Kind, Rules

_LAYOUTS = (old_school.character(()), old_school.MONSTER, one_ring.HERO, *animals.LAYOUTS.values())
# Of every game, so that a table is recognised even where these rules cannot use it.
EVERY_COLUMN = [pair for each in _LAYOUTS for pair in each.columns.items()]
# What only the living have, and what a list of gear or spells has as often as a party does.
VITAL = frozenset({"hp", "hd", "str", *old_school.SCORES, "strength", "endurance", "species"})
VAGUE = frozenset({"name", "count", "notes", "level", "load", "encumbrance", "race"})


def kinds(rules: Rules) -> tuple[Kind, ...]:
    """Those that can join a campaign with these rules."""
    every: tuple[Kind, ...] = get_args(Kind)
    return tuple(kind for kind in every if kind == "character" or registry.trackers(rules, kind))


@cache
def layout(kind: Kind, rules: Rules) -> Layout:
    if kind == "character":
        return one_ring.HERO if "one-ring" in rules else old_school.character(rules)
    return old_school.MONSTER if kind == "monster" else animals.LAYOUTS[kind]


@cache
def usable(rules: Rules) -> frozenset[str]:
    """The columns of any kind that can join, and those that tell which kind a row is."""
    own = (key for kind in kinds(rules) for key in layout(kind, rules).columns)
    telling = ["species", "race", "hd", *["class"] * ("animal" in kinds(rules))]
    return frozenset({*own, *telling})
