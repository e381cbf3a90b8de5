"""What a tracker of animals or flyers can say, beyond what any tracker can."""

from typing import TypeVar

from wayworn.core.model import Track
from wayworn.party.activity import Activity
from wayworn.party.supplies import Course
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.tracker import Obstacle, Tracker

T = TypeVar("T", bound=Track)


class BeastTracker(Tracker[T]):
    def diversion(self, track: T, m: Moment) -> Activity | None:
        """What it is doing in place of `m.activity`, whatever it was told."""
        return None

    def unrideable(self, track: T, m: Moment) -> Obstacle | None:
        return None

    def appetite(self, m: Moment, course: Course, rations: float, days_without: int) -> float:
        """The rations that make a full day's food or water, given the usual figure."""
        return rations

    def fed(self, track: T, m: Moment) -> T:
        """A full ration of food and water has been given."""
        return track

    def pushed_for(self, track: T, m: Moment, extra: int) -> int | None:
        """As `safe_for`, at a pace that is pushed `extra` seconds beyond a day's safe work."""
        return self.safe_for(track, m)

    def capacity(self, track: T, m: Moment) -> tuple[int, int] | None:
        """Its normal and maximum load, if not its species'."""
        return None

    def bears_stores(self, track: T, m: Moment) -> bool:
        """L2."""
        return True

    def heals_by_rest(self, track: T, m: Moment) -> bool:
        """L6."""
        return True

    def blur(self, track: T, longest_rest: int) -> T:
        """For a forecast: the track without what can change no condition, so that cases merge.

        No unbroken rest to come is longer than `longest_rest`. With nothing to drop, give `track`.
        """
        return track

    def public(self, track: T) -> T:
        """The track as the players know it. With no secret in it, give `track`."""
        return track

    def odds_are_secret(self, track: T) -> bool:
        """Whether even the odds worked out from `public` would mislead or tell."""
        return False
