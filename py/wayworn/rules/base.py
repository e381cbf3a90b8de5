"""What a rule set gives the engine: trackers for time, and actions for the referee's taps."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import starmap
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from wayworn import events
from wayworn.changes import stated, word_for
from wayworn.clock import RoundSeconds, until_dawn
from wayworn.model import Count, Options, Step, Track
from wayworn.party.activity import Activity
from wayworn.party.scene import Scene
from wayworn.party.standing import Condition, Standing
from wayworn.rules.moment import Moment, Table
from wayworn.rulings import Refusal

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


class Effort(NamedTuple):
    """What an action asks of a group. Actions of equal effort carry equal risks."""

    seconds: int
    group: int
    activity: Activity
    scene: Scene | None = None  # None is where they are
    overspent: bool = False  # some of it may be beyond the day's allowance
    pacers: frozenset[int] = frozenset()  # those without whom it would run differently


class Action(Step):
    """Something that the referee does under one rule set."""

    sets_out: ClassVar[bool] = False  # refused while a hex or a leg is unfinished (C11)
    concludes: ClassVar[bool] = False  # the time before it: so it precedes a day's close (C3)
    affects_members: ClassVar[bool] = True  # False if it only queues steps or changes the group

    @abstractmethod
    def perform(self, table: Table) -> None: ...

    def effort(self, table: Table) -> Effort | None:
        """To price its button quickly. With None, the whole party is played through it."""
        return None

    def resume(self, table: Table, steps: Sequence[Step]) -> None:
        """Raises `Refusal` if `steps`, which hold this one, can no longer be gone on with."""

    def give_up(self, table: Table, steps: Sequence[Step]) -> None:
        """The referee drops `steps`, which hold this one."""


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
        if not given:
            raise Refusal("C7", f"Nothing was changed for {m.member.name}.")
        m.say(events.C7_OVERRULED, changes=", ".join(starmap(self.worded, given.items())))

    def worded(self, field: str, value: Any) -> str:
        return stated(word_for(self, field), value)


@dataclass(frozen=True)
class RuleSet:
    name: str
    title: str
    trackers: tuple[Tracker, ...]  # type: ignore[type-arg]
    options: type[Options] | None
    actions: tuple[type[Action], ...]
    group_tracks: tuple[type[GroupTrack], ...] = ()
    round_seconds: RoundSeconds | None = None
    excludes: frozenset[str] = frozenset()
    meters_travel: bool = False
    has_turns: bool = True
    fells_fighters: bool = False  # any fight that goes on long enough leaves them down


def soonest(*spans: int | None) -> int | None:
    return min((span for span in spans if span is not None), default=None)


def just_before(seconds: int | None, m: Moment) -> int | None:
    """What falls due as a span ends makes the last safe tap a round shorter."""
    return None if seconds is None else max(0, seconds - m.table.round_seconds)
