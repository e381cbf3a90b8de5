"""What a rule set gives the engine: trackers for time, and actions for the referee's taps."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, TypeVar

from wayworn.clock import RoundSeconds
from wayworn.model import Count, Frozen
from wayworn.party.standing import Condition, Standing
from wayworn.rules.moment import Moment, Table
from wayworn.rulings import Refusal

T = TypeVar("T", bound=Frozen)


class Obstacle(NamedTuple):
    """Why a member cannot do something, or what is about to kill them."""

    rule: str
    reason: str  # follows the member's name: "is exhausted"
    forceable: bool = False
    deadly: bool = False


class Tracker(Generic[T]):
    """Keeps one kind of track. Every hook does nothing unless overridden.

    Tracks count seconds spent, never instants, and stop counting once no rule cares, so that equal
    situations are equal values.
    """

    track: type[T]
    sheets: ClassVar[tuple[str, ...]]  # the kinds of sheet that get this track

    def condition(self, track: T, m: Moment) -> Condition:
        return "fresh"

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

    def fed(self, track: T, m: Moment) -> T:
        """A full ration of food and water has been given."""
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
        """Seconds of `m.activity` that carry no risk at all; None when there is no limit."""
        return None

    def rest_owed(self, track: T, m: Moment) -> int:
        """The least rest that cures all that rest can cure."""
        return 0

    def blur(self, track: T, longest_rest: int) -> T:
        """For a forecast: the track without what can change no condition, so that cases merge.

        No unbroken rest to come is longer than `longest_rest`. With nothing to drop, give `track`.
        """
        return track


class Action(Frozen):
    """Something that the referee does under one rule set."""

    @abstractmethod
    def perform(self, table: Table) -> None: ...


class MemberAction(Action):
    who: Count

    def subject(self, table: Table, kind: type[T], rule: str) -> tuple[Moment, T]:
        """The member's moment and track, or a refusal if the action is not for them."""
        member = table.member(self.who)
        track = table.track(self.who, kind)
        if track is None:
            raise Refusal(rule, f"That rule does not apply to {member.name}.")
        if not member.in_play:
            raise Refusal(rule, f"{member.name} is {'dead' if member.dead else 'away'}.")
        return table.moment(self.who), track


class Overrule(MemberAction):
    """The referee sets values on a track (C7). A field left as None is left alone."""

    def note(self, m: Moment) -> None:
        given = self.model_dump(exclude={"kind", "who"}, exclude_none=True)
        words = {name: ("no", "yes")[v] if isinstance(v, bool) else v for name, v in given.items()}
        changes = ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in words.items())
        m.say("C7.overruled", changes=changes)


@dataclass(frozen=True)
class RuleSet:
    name: str
    title: str
    trackers: tuple[Tracker, ...]  # type: ignore[type-arg]
    options: type[Frozen] | None
    actions: tuple[type[Action], ...]
    wording: Mapping[str, str]
    round_seconds: RoundSeconds | None = None
    excludes: frozenset[str] = frozenset()
    meters_travel: bool = False
    has_turns: bool = True


def soonest(*spans: int | None) -> int | None:
    return min((span for span in spans if span is not None), default=None)
