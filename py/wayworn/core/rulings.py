"""What the rules decided, as data. `journal` puts it into words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from wayworn.dice import Roll

Fact = int | float | str

# routine: news only when nothing else happened. minor and plain: news if there is room.
# notable: always news. warning: pauses the clock too. grave: and a tap that risks it says so.
Gravity = Literal["routine", "minor", "plain", "notable", "warning", "grave"]
Lasts = Literal["the moment", "the day", "for good"]


class Harm(NamedTuple):
    words: str  # to follow a name and a chance: "Brenna 30% fatigued"
    rank: int  # on the scale of `party.standing.RANKS`
    is_verb: bool = False  # so the chance comes first: "30% that Brenna gains Fatigue"


@dataclass(frozen=True)
class Event:
    """A kind of ruling. Journals hold only its id, so its words can improve afterwards."""

    id: str  # the rule's id, a dot, and what happened: "A2.failed"
    words: str
    gravity: Gravity = "plain"
    gist: str = ""  # to follow several names: "Odo, Mira and Wick: fatigued"
    # To follow the name of a group that has split off, which may be singular or plural.
    apart: str = ""
    about: str = ""  # a later event about the same thing makes this one old news
    harm: Harm | None = None  # unless a worse condition says it all
    secret: bool = False
    secret_rolls: bool = False  # its dice, or their absence, would give a secret away
    at_limit: bool = False  # a steady pace stops here anyway, and so need not pause
    moves: bool = False  # it reaches the place in its fact `place` or `label`
    travel: bool = False  # it belongs in the travel log
    memorable: bool = False  # a day's line puts it beside what is grave
    # How long its figures hold: a span still to run, or what is left today. Later news dates it.
    lasts: Lasts = "for good"
    phrase: Callable[[Any], str] = str  # words for a fact that is written `{fact:phrase}`

    def __post_init__(self) -> None:
        if EVENTS.setdefault(self.id, self) is not self:
            raise ValueError(f"There are two events called {self.id}.")

    @property
    def pauses(self) -> bool:
        return self.gravity in ("warning", "grave")


EVENTS: dict[str, Event] = {}


class Ruling(NamedTuple):
    at: int
    event: str
    who: str  # the name as it was then; empty for the party
    rolls: tuple[Roll, ...]
    facts: dict[str, Fact]  # one whose name starts with "secret_" is for the referee alone
    grave: bool = False  # it paused the clock
    secret: bool = False  # for the referee's eyes only
    member: int | None = None  # an id, since two members may share a name

    @property
    def rule(self) -> str:
        return self.event.partition(".")[0]

    @property
    def kind(self) -> Event:
        return EVENTS.get(self.event, UNKNOWN)


UNKNOWN = Event("C7.unknown", "Something that this version of Wayworn has no words for.")


class Refusal(Exception):
    """A command that the rules do not allow. Nothing has changed."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(f"{reason} ({rule})")
        self.rule = rule
        self.reason = reason
