"""Every rule set. Adding one here is all that the engine, the campaign and the saves need."""

from functools import cache
from typing import Any

from wayworn.party.bestiary import COMMON, Bestiary
from wayworn.party.people import Character
from wayworn.rules.adnd import DSG, WSG
from wayworn.rules.animals import ANIMALS
from wayworn.rules.api.action import Action
from wayworn.rules.api.beasts import BeastTracker
from wayworn.rules.api.loads import Loads
from wayworn.rules.api.rule_set import RuleSet
from wayworn.rules.api.tracker import GroupTrack, Tracker
from wayworn.rules.api.way import Way
from wayworn.rules.common.miles import ANY_GAMES_MILES, MILES
from wayworn.rules.die_hard import DIE_HARD
from wayworn.rules.fifth_edition import FIFTH_EDITION
from wayworn.rules.one_ring import ONE_RING
from wayworn.rules.ose import OSE
from wayworn.rules.ten_rounds import TEN_ROUNDS
from wayworn.rules.travel_points import TRAVEL_POINTS

RULE_SETS: dict[str, RuleSet] = {}


def register(*rule_sets: RuleSet) -> None:
    """In a mix, the first to be registered that has a round of its own sets the round (C1)."""
    for rule_set in rule_sets:
        if RULE_SETS.setdefault(rule_set.name, rule_set) is not rule_set:
            raise ValueError(f"There are two rule sets called {rule_set.name!r}.")


register(WSG, DSG, TEN_ROUNDS, DIE_HARD, ONE_RING, OSE, TRAVEL_POINTS, ANIMALS)
register(FIFTH_EDITION)


def clash(name: str, other: str) -> bool:
    """Whether either rule set bars the other. A campaign has one way of travelling."""
    first, second = RULE_SETS[name], RULE_SETS[other]
    if (first.stands_alone or second.stands_alone) and first is not second:
        return True
    two_ways = bool(first.way and second.way and first.way is not second.way)
    return two_ways or other in first.excludes or name in second.excludes


def checked_mix(names: tuple[str, ...]) -> tuple[str, ...]:
    """The names in the registry's order, if they can be played together."""
    if unknown := [name for name in names if name not in RULE_SETS]:
        raise ValueError(f"There is no rule set called {unknown[0]!r}.")
    for name in names:
        if clashes := sorted(other for other in names if clash(name, other)):
            first, second = RULE_SETS[name].title, RULE_SETS[clashes[0]].title
            raise ValueError(f"{first} cannot be played together with {second}.")
    return tuple(name for name in RULE_SETS if name in names)


def rule_sets(names: tuple[str, ...]) -> list[RuleSet]:
    return [RULE_SETS[name] for name in names]


@cache
def trackers(names: tuple[str, ...], sheet: str) -> tuple[Tracker[Any], ...]:
    """Those that keep a track for this kind of sheet."""
    every = (tracker for rules in rule_sets(names) for tracker in rules.trackers)
    return tuple(tracker for tracker in every if sheet in tracker.sheets)


@cache
def beast_trackers(names: tuple[str, ...], sheet: str) -> tuple[BeastTracker[Any], ...]:
    return tuple(one for one in trackers(names, sheet) if isinstance(one, BeastTracker))


@cache
def way(names: tuple[str, ...]) -> Way:
    usual = MILES if names else ANY_GAMES_MILES
    return next((rules.way for rules in rule_sets(names) if rules.way), usual)


@cache
def loads(names: tuple[str, ...]) -> Loads:
    return next((rules.loads for rules in rule_sets(names) if rules.loads), way(names).loads)


@cache
def healing_die(names: tuple[str, ...]) -> int:
    """0 if a day's rest heals nothing (L6)."""
    dice = [rules.healing_die for rules in rule_sets(names) if rules.healing_die is not None]
    return 0 if 0 in dice else next(iter(dice), 1)


def new_character(names: tuple[str, ...]) -> Character:
    move = next((rules.usual_move for rules in rule_sets(names) if rules.usual_move), None)
    return Character(move=move) if move else Character()


def actions(names: tuple[str, ...]) -> list[type[Action]]:
    return [*(one for rules in rule_sets(names) for one in rules.actions), *way(names).lives_off]


def lives_off_the_land(names: tuple[str, ...]) -> bool:
    """Whether anything is looked for by the lands' chances in 6 (J7, P4)."""
    return bool(way(names).lives_off) or any(rules.forages for rules in rule_sets(names))


def group_tracks(names: tuple[str, ...]) -> list[type[GroupTrack]]:
    return [kind for rules in rule_sets(names) for kind in rules.group_tracks]


def covers(names: tuple[str, ...], sheet: str) -> bool:
    """Whether a member with this kind of sheet can take part."""
    if sheet in ("character", "animal") or trackers(names, sheet):
        return True
    return sheet == "flyer" and sheet in bestiary(names).names


def bestiary(names: tuple[str, ...]) -> Bestiary:
    """In a mix, that of a rule set with rules for animals comes before a plain one."""
    for_animals = set(trackers(names, "animal"))
    keepers = sorted(rule_sets(names), key=lambda rules: for_animals.isdisjoint(rules.trackers))
    return next((rules.bestiary() for rules in keepers if rules.bestiary), COMMON)
