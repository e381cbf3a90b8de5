"""What the referee can do under a rule set."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar

from wayworn.core.changes import stated, word_for
from wayworn.core.model import Count, Step, Track
from wayworn.core.rulings import Event, Refusal
from wayworn.party.activity import Activity
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Table
from wayworn.world.scene import Scene

T = TypeVar("T", bound=Track)
C7_OVERRULED = Event("C7.overruled", "{who} is overruled: {changes}.")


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

    def note(self, m: Moment, **held: Any) -> None:
        """`held` is what became of each value that the rules may cut down or drop."""
        given = self.model_dump(exclude={"kind", "who"}, exclude_none=True)
        if not given:
            raise Refusal("C7", "Nothing was changed.")
        said = []
        for field, asked in given.items():
            kept = held.get(field, asked)
            said.append(self.worded(field, kept) + f" (it cannot be {asked} now)" * (kept != asked))
        m.say(C7_OVERRULED, changes=", ".join(said))

    def worded(self, field: str, value: Any) -> str:
        return stated(word_for(self, field), value)
