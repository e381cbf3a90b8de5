"""What a rule set keeps count of as time passes, for a member or for a group."""

from collections.abc import Iterable
from typing import ClassVar, Generic, NamedTuple, Self, TypeVar

from wayworn.core.clock import until_dawn
from wayworn.core.model import Track
from wayworn.party.activity import Activity
from wayworn.party.standing import Condition, Standing
from wayworn.party.supplies import Course
from wayworn.rules.api.moment import Moment, Table

T = TypeVar("T", bound=Track)


class Obstacle(NamedTuple):
    """Why a member cannot do something, or what is about to kill them."""

    rule: str
    reason: str  # follows the member's name: "is exhausted"
    forceable: bool = False
    deadly: bool = False
    # No real danger, but one that players cannot rule out. Shown only while secrets are hidden.
    decoy: bool = False


class Tracker(Generic[T]):
    """Keeps one kind of track. Every hook does nothing unless overridden.

    Tracks count seconds spent, never instants, and stop counting once no rule cares, so that equal
    situations are equal values.
    """

    track: type[T]
    sheets: ClassVar[tuple[str, ...]]  # the kinds of sheet that get this track
    replaces_hit_points: ClassVar[bool] = False  # then `struck` takes the damage

    def condition(self, track: T, m: Moment) -> Condition:
        return "fresh"

    def troubles(self, track: T, m: Moment) -> Iterable[str]:
        """What is amiss besides the condition, in a word or two each. Never reads the scene."""
        return ()

    def adjust(self, track: T, m: Moment, standing: Standing) -> None:
        """Apply the track's effects to the numbers in use."""

    def hindrance(self, track: T, m: Moment) -> Obstacle | None:
        """Why the member cannot do `m.activity` (C5). Never asked of a passive one."""
        return None

    def diversion(self, track: T, m: Moment) -> Activity | None:
        """What the member is doing in place of `m.activity`, whatever they were told."""
        return None

    def unrideable(self, track: T, m: Moment) -> Obstacle | None:
        """Why nobody can sit on this animal."""
        return None

    def peril(self, track: T, m: Moment, seconds: int) -> Obstacle | None:
        """What will or may kill the member within these seconds."""
        return None

    def begin(self, track: T, m: Moment) -> T:
        """Time is about to pass. No dice."""
        return track

    def due(self, track: T, m: Moment) -> int | None:
        """Seconds of `m.activity` until `settle` has something to do."""
        return None

    def spend(self, track: T, m: Moment, seconds: int) -> T:
        """Time passes, never beyond `due`. No dice."""
        return track

    def settle(self, track: T, m: Moment) -> T:
        """Roll and rule on whatever has fallen due. Settling twice changes nothing more."""
        return track

    def camp(self, track: T, m: Moment, seconds: int) -> T:
        """A camp of this length begins."""
        return track

    def appetite(self, m: Moment, course: Course, rations: float, days_without: int) -> float:
        """The rations that make a full day's food or water, given the usual figure."""
        return rations

    def fed(self, track: T, m: Moment) -> T:
        """A full ration of food and water has been given."""
        return track

    def struck(self, track: T, m: Moment, damage: int) -> T:
        """A blow or a fall."""
        return track

    def healed(self, track: T, m: Moment, hit_points: int) -> T:
        """The referee has given back hit points."""
        return track

    def close_day(self, track: T, m: Moment) -> T:
        """Dawn, after the meal. `days_without` already counts the day that is closing."""
        return track

    def restore(self, track: T, m: Moment) -> T:
        """Magic (C7)."""
        return self.track()

    def safe_for(self, track: T, m: Moment) -> int | None:
        """Seconds of `m.activity` in which nothing gets worse for someone fed; None has no limit.

        By default that is until anything at all may happen. Knowing better speeds up forecasts.
        """
        if type(self).begin is not Tracker.begin:
            return 0
        return just_before(soonest(self.due(track, m), until_dawn(m.table.now)), m)

    def pushed_for(self, track: T, m: Moment, extra: int) -> int | None:
        """As `safe_for`, at a pace that is pushed `extra` seconds beyond a day's safe work."""
        return self.safe_for(track, m)

    def capacity(self, track: T, m: Moment) -> tuple[int, int] | None:
        """An animal's normal and maximum load, if not its species'."""
        return None

    def bears_stores(self, track: T, m: Moment) -> bool:
        """L2."""
        return True

    def heals_by_rest(self, track: T, m: Moment) -> bool:
        """L6."""
        return True

    def rest_owed(self, track: T, m: Moment) -> int:
        """The least rest that cures all that rest can cure."""
        return 0

    def public(self, track: T) -> T:
        """The track as the players know it. With no secret in it, give `track`."""
        return track

    def odds_are_secret(self, track: T) -> bool:
        """Whether even the odds worked out from `public` would mislead or tell."""
        return False

    def blur(self, track: T, longest_rest: int) -> T:
        """For a forecast: the track without what can change no condition, so that cases merge.

        No unbroken rest to come is longer than `longest_rest`. With nothing to drop, give `track`.
        """
        return track


class GroupTrack(Track):
    """What a rule keeps for a group as a whole. A group that splits off takes a copy."""

    affects_members: ClassVar[bool] = True  # False if no tracker reads it, to speed up forecasts

    def rejoined(self, other: Self) -> Self:
        """What the first group keeps when another comes back to it."""
        return self

    def open_day(self, table: Table, group: int) -> None:
        """Dawn, once the old day has closed."""


def soonest(*spans: int | None) -> int | None:
    return min((span for span in spans if span is not None), default=None)


def just_before(seconds: int | None, m: Moment) -> int | None:
    """What falls due as a span ends makes the last safe tap a round shorter."""
    return None if seconds is None else max(0, seconds - m.table.round_seconds)
