"""A hero's track, and what follows from it (T1)."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.model import Count, Frozen, Seconds
from wayworn.rules.moment import Moment, Table

Role = Literal["guide", "hunter", "look-out", "scout"]
Severity = Literal["moderate", "severe", "grievous"]
RestLength = Literal["short", "prolonged"]
Event = Literal[
    "terrible-misfortune", "despair", "ill-choices", "mishap",
    "short-cut", "chance-meeting", "joyful-sight",
]  # fmt: skip
MarchHours = Annotated[int, Field(ge=1, le=16)]


class OneRingOptions(Frozen):
    kind: Literal["one-ring"] = "one-ring"
    dying_minutes: Annotated[int, Field(ge=1, le=1440)] = 60
    march_hours: MarchHours = 6  # a pony's safe day
    forced_march_hours: MarchHours = 8


class Respite(Frozen):
    """A rest that has been declared and is under way."""

    length: RestLength
    left: Seconds
    only_wakes: bool = False
    charged: bool = True  # against today's allowance, which gets it back if it is cut short


class Trial(Frozen):
    """A journey event that waits for the target's skill roll."""

    event: Event
    role: Role
    forced: bool = False


class HeroTrack(Frozen):
    kind: Literal["hero"] = "hero"
    lost: Count = 0
    fatigue: Count = 0
    wounded: bool = False
    wound_days: Count = 0  # 0 when it was given none
    wound_is_light: bool = False  # gone after the fight
    wakes_in: Seconds = 0
    dies_in: Seconds = 0
    poison: Severity | None = None
    rest: Respite | None = None
    rests_today: tuple[RestLength, ...] = ()
    roles: tuple[Role, ...] = ()
    on_journey: bool = False
    forced_today: bool = False
    days_saved: Count = 0  # by a short cut, off the next leg
    trial: Trial | None = None


def endurance(track: HeroTrack, m: Moment) -> int:
    """The Dying have none, however their maximum is edited."""
    return 0 if track.dies_in else max(0, m.character.hero.endurance - track.lost)


def burden(track: HeroTrack, m: Moment) -> int:
    return m.character.hero.carried + track.fatigue


def is_weary(track: HeroTrack, m: Moment) -> bool:
    return endurance(track, m) <= burden(track, m)


def with_endurance(track: HeroTrack, points: int, m: Moment) -> HeroTrack:
    most = m.character.hero.endurance
    return track.but(lost=most - min(max(points, 0), most))


def tell_decline(before: HeroTrack, after: HeroTrack, m: Moment) -> HeroTrack:
    if endurance(after, m) == 0 < endurance(before, m):
        m.warn("T2.unconscious")
    elif is_weary(after, m) and not is_weary(before, m):
        m.warn("T1.weary")
    return after


def add_fatigue(m: Moment, points: int) -> None:
    track = m.track(HeroTrack)
    m.put(tell_decline(track, track.but(fatigue=track.fatigue + points), m))


def company(table: Table, group: int) -> list[Moment]:
    return [m for m in table.moments(group) if table.track(m.who, HeroTrack)]
