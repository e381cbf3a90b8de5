"""Going without food and water (E5, E8)."""

from typing import NamedTuple

from wayworn.party.supplies import MOST_DAYS_WITHOUT, Diet, Ration
from wayworn.rules.api.moment import Moment
from wayworn.rules.fifth_edition import events
from wayworn.rules.fifth_edition.levels import DEADLY, Exhaustion, save_against
from wayworn.rules.fifth_edition.sheet import modifier
from wayworn.rules.fifth_edition.tables import is_2014

FOODLESS_DAYS = 4  # that do no harm
THIRST_DC = 15
HALVES: dict[Ration, int] = {"none": 2, "short": 1}


class Toll(NamedTuple):
    """The levels that a day's close brings."""

    hunger: int
    thirst: int
    on_failed_save: bool  # or else the thirst does no harm


def days_lasted(m: Moment) -> int:
    """Without food, and without harm."""
    if not is_2014(m):
        return FOODLESS_DAYS
    return max(1, 3 + modifier(m.character.scores.constitution))


def _lean_halves(track: Exhaustion, food: Ration, days_without: int) -> int:
    if food == "full":
        return 0
    return min(max(track.lean_halves + HALVES[food], 2 * days_without), 2 * MOST_DAYS_WITHOUT)


def _toll(track: Exhaustion, m: Moment, food: Ration, water: Ration, days_without: int) -> Toll:
    if not is_2014(m):
        return Toll(int(days_without > FOODLESS_DAYS), int(water == "none"), False)
    starved = _lean_halves(track, food, days_without) > 2 * days_lasted(m)
    # Nobody at 0 hit points makes checks (C5).
    parched = water == "none" or (water == "short" and not m.felled)
    return Toll(int(starved), parched * (2 if track.level else 1), parched and water == "short")


def coming_toll(track: Exhaustion, m: Moment) -> Toll:
    """At the next dawn, on today's rations."""
    food, water = m.member.food, m.member.water
    days = (food.days_without + 1) * (food.by_dawn == "none")
    return _toll(track, m, food.by_dawn, water.by_dawn, days)


def waiting_levels(track: Exhaustion, m: Moment) -> tuple[int, int]:
    """Those from hunger and from thirst that no long rest can yet remove."""
    member = m.member
    return track.hunger * (member.food.had != "full"), track.thirst * (member.water.had != "full")


def with_level(track: Exhaustion, m: Moment, level: int) -> Exhaustion:
    """The levels that wait for a ration are the last to go."""
    hunger, thirst = waiting_levels(track, m)
    return track.but(hunger=hunger, thirst=thirst).at(level)


def _had_lately(diet: Diet) -> bool:
    return diet.had != "none" or not diet.days_without


def removable_levels(track: Exhaustion, m: Moment) -> int:
    if is_2014(m) and not (_had_lately(m.member.food) and _had_lately(m.member.water)):
        return 0
    return max(0, track.level - sum(waiting_levels(track, m)))


def close_day(track: Exhaustion, m: Moment) -> Exhaustion:
    food, water = m.member.food, m.member.water
    hunger, thirst, on_failed_save = _toll(track, m, food.had, water.had, food.days_without)
    if on_failed_save:
        save = save_against(THIRST_DC, track.level, m)
        if m.test("E8", "CON save against thirst", save.bonus, save.dc, edge=save.edge):
            m.say(events.E8_BORE_THIRST, dc=save.dc)
            thirst = 0
    old_hunger, old_thirst = waiting_levels(track, m)
    track = track.but(
        hunger=old_hunger + hunger,
        thirst=old_thirst + thirst,
        lean_halves=_lean_halves(track, food.had, food.days_without) * is_2014(m),
    ).at(min(DEADLY, track.level + hunger + thirst))
    if cause := " and ".join(["hunger"] * hunger + ["thirst"] * bool(thirst)):
        if track.level == DEADLY:
            m.die(events.E3_DIED, cause=cause)
        else:
            m.say(events.E5_GAINED, cause=cause, level=track.level)
    return track
