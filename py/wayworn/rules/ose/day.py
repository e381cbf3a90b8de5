"""When a day's travel is over for everyone: after twelve hours, or once they hunt (O2, O4)."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.clock import HOUR
from wayworn.core.model import Track
from wayworn.party.activity import TRAVEL
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.tracker import Obstacle, Tracker

DAY_HOURS = 8
MOST_FORCED = 4 * HOUR


class Day(Track):
    kind: Literal["ose-day"] = "ose-day"
    forced: Annotated[int, Field(ge=0, le=MOST_FORCED)] = 0  # seconds past the day's hours
    hunted: bool = False

    @property
    def is_over(self) -> bool:
        return self.hunted or self.forced == MOST_FORCED


def travels(m: Moment) -> bool:
    """Riders do, and the carried do not."""
    return m.travelling and m.activity in TRAVEL


def is_forced(m: Moment) -> bool:
    return m.overlong and travels(m)


class DayTracker(Tracker[Day]):
    track = Day
    # Or the mule would walk on alone.
    sheets = ("character", "animal", "flyer")

    def hindrance(self, track: Day, m: Moment) -> Obstacle | None:
        if not (track.is_over and travels(m)):
            return None
        if track.hunted:
            return Obstacle("O4", "has given today to the hunt")
        return Obstacle("O2", "has travelled twelve hours today")

    def due(self, track: Day, m: Moment) -> int | None:
        return MOST_FORCED - track.forced if is_forced(m) else None

    def spend(self, track: Day, m: Moment, seconds: int) -> Day:
        return track.but(forced=track.forced + seconds) if is_forced(m) else track

    def close_day(self, track: Day, m: Moment) -> Day:
        return Day() if track.forced or track.hunted else track

    def safe_for(self, track: Day, m: Moment) -> int | None:
        return None

    def rest_owed(self, track: Day, m: Moment) -> int:
        return m.until_dawn * track.is_over
