"""What a rule set keeps count of as time passes, for a member or for a group."""

from collections.abc import Iterable
from typing import ClassVar, Generic, NamedTuple, Self, TypeVar

from wayworn.core.model import Track
from wayworn.party.standing import Condition, Standing
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Table

T = TypeVar("T", bound=Track)


class Obstacle(NamedTuple):
    """Why a member cannot do something, or what is about to kill them."""

    rule: str
    reason: str  # follows the member's name: "is exhausted"
    forceable: bool = False
    deadly: bool = False
    # No real danger, but one that players cannot rule out. Shown only while secrets are hidden.
    decoy: bool = False


class LieIn(NamedTuple):
    """Why a camp should run on past the morning."""

    seconds: int
    what: str  # follows "to finish": "a long rest"


class Tracker(Generic[T]):
    """Keeps one kind of track. Every hook does nothing unless overridden.

    Tracks count seconds spent, never instants, and stop counting once no rule cares, so that equal
    situations are equal values.
    """

    track: type[T]
    sheets: ClassVar[tuple[str, ...]]  # the kinds of sheet that get this track
    own_points: ClassVar[str] = ""  # counted in place of hit points; then `struck` takes the damage
    limits_work: ClassVar[bool] = True  # or else work has no bearing on how long it is `safe_for`

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.begin is not Tracker.begin and cls.safe_for is Tracker.safe_for:
            raise TypeError(f"{cls.__name__} has `begin`, so it must say what it is `safe_for`.")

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

    def may_lie_in(self, track: T, m: Moment) -> bool:
        """Whether `lie_in` could come to anything tonight, so that Camp must work out its end.

        Giving it only saves that work.
        """
        return type(self).lie_in is not Tracker.lie_in

    def lie_in(self, track: T, m: Moment, overslept: int) -> LieIn | None:
        """A camp until morning is about to end, having run on for so many seconds already."""
        return None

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

        By default that is until anything at all is due. A steady day's march stops short of it.
        """
        return just_before(soonest(self.due(track, m), m.until_dawn), m)

    def rest_owed(self, track: T, m: Moment) -> int:
        """The least rest that cures all that rest can cure."""
        return 0


class GroupTrack(Track):
    """What actions keep for a group as a whole. A group that splits off takes a copy."""

    def rejoined(self, other: Self) -> Self:
        """What the first group keeps when another comes back to it."""
        return self

    def open_day(self, table: Table, group: int) -> None:
        """Dawn, once the old day has closed."""


def soonest(*spans: int | None) -> int | None:
    return min((span for span in spans if span is not None), default=None)


def just_before(seconds: int | None, m: Moment) -> int | None:
    """What falls due as a span ends makes the last safe tap a round shorter."""
    return None if seconds is None else max(0, seconds - m.round_seconds)
