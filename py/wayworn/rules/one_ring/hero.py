"""A hero's track, and what follows from it (T1)."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.model import Count, Frozen, Options, Seconds, Track
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Table
from wayworn.rules.one_ring import events
from wayworn.rules.one_ring.sheet import Hero

Role = Literal["guide", "hunter", "look-out", "scout"]
Severity = Literal["moderate", "severe", "grievous"]
RestLength = Literal["short", "prolonged"]
MarchHours = Annotated[int, Field(ge=1, le=16)]


class OneRingOptions(Options):
    kind: Literal["one-ring"] = "one-ring"
    dying_minutes: Annotated[int, Field(ge=1, le=1440)] = 60
    march_hours: MarchHours = 6  # a pony's safe day
    forced_march_hours: MarchHours = 8


class Rest(Frozen):
    """One that is under way."""

    left: Seconds
    # A fight pauses a declared rest, is part of a night in camp, and breaks any other.
    how: Literal["declared", "camp", "undeclared"] = "declared"
    only_wakes: bool = False
    charged: bool = True  # against today's allowance, which gets it back if it is cut short


class HeroTrack(Track):
    kind: Literal["hero"] = "hero"
    lost: Count = 0
    fatigue: Count = 0
    wounded: bool = False
    wound_days: Count = 0  # 0 when it was given none
    wound_is_light: bool = False  # gone after the fight
    had_first_aid: bool = False
    wakes_in: Seconds = 0
    dies_in: Seconds = 0
    poison: Severity | None = None
    short_rest: Rest | None = None
    prolonged_rest: Rest | None = None
    rests_today: tuple[RestLength, ...] = ()
    roles: tuple[Role, ...] = ()
    forced_today: bool = False
    forced_day_left: Seconds = 0  # a day of forced march may run on past dawn

    def rest(self, length: RestLength) -> Rest | None:
        return self.short_rest if length == "short" else self.prolonged_rest

    def with_rest(self, length: RestLength, rest: Rest | None) -> "HeroTrack":
        return self.but(short_rest=rest) if length == "short" else self.but(prolonged_rest=rest)


def endurance(track: HeroTrack, m: Moment) -> int:
    """The Dying have none, however their maximum is edited."""
    return 0 if track.dies_in else max(0, m.part(Hero).endurance - track.lost)


def burden(track: HeroTrack, m: Moment) -> int:
    return m.part(Hero).carried + track.fatigue


def is_weary(track: HeroTrack, m: Moment) -> bool:
    return endurance(track, m) <= burden(track, m)


def with_endurance(track: HeroTrack, points: int, m: Moment) -> HeroTrack:
    most = m.part(Hero).endurance
    return track.but(lost=most - min(max(points, 0), most))


def tell_decline(before: HeroTrack, after: HeroTrack, m: Moment) -> HeroTrack:
    if endurance(after, m) == 0 < endurance(before, m):
        m.say(events.T2_UNCONSCIOUS)
    elif is_weary(after, m) and not is_weary(before, m):
        m.say(events.T1_WEARY)
    return after


def add_fatigue(m: Moment, points: int) -> None:
    track = m.track(HeroTrack)
    m.put(tell_decline(track, track.but(fatigue=track.fatigue + points), m))


def company(table: Table, group: int) -> list[Moment]:
    return [m for m in table.moments(group) if table.track(m.who, HeroTrack)]
