"""The whole state of a campaign: all that is saved, apart from its journal."""

from secrets import token_hex
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from wayworn.core.model import MOST_SECONDS, Count, Frozen, Name, Seconds, Step
from wayworn.dice import Call, Thrown
from wayworn.party.activity import Activity
from wayworn.party.group import Group
from wayworn.party.member import MOST_MEMBERS, Member
from wayworn.party.supplies import Flame, Store, Stores
from wayworn.rules.api.tracker import Obstacle
from wayworn.settings import Settings
from wayworn.world.encounters import MOST_TABLES, Encounter, EncounterTable
from wayworn.world.map import Map
from wayworn.world.scene import Site
from wayworn.world.weather import FAIR, Weather

MOST_GROUPS = 12
MOST_TIMERS = 30
MOST_SITES = 1000


class Chore(Step):
    """A step of the engine's own. After `hold` comes work that an earlier tap left unfinished."""

    kind: Literal["chore"] = "chore"
    job: Literal["settle", "progress", "wandering", "close-day", "stow", "hold"]


SETTLE, WANDERING = Chore(job="settle"), Chore(job="wandering")
PROGRESS, CLOSE_DAY, HOLD = Chore(job="progress"), Chore(job="close-day"), Chore(job="hold")
STOW = Chore(job="stow")


class Feed(Step):
    """A full ration at once (C6). It is a step because a starved animal rolls for its recovery."""

    kind: Literal["feed"] = "feed"
    group: Count = 0
    who: Count | None = None  # None feeds the whole group


class Follow(Step):
    """A group travels at its chosen pace (J3). It decides afresh whenever it comes up."""

    kind: Literal["follow"] = "follow"
    group: Count = 0
    until: Literal["dusk", "leg", "end"] = "end"
    legs_after: Count | None = None  # those that will be left; None until it has begun
    nights: Count = 0  # running, without getting anywhere


class CheckEncounter(Step):
    kind: Literal["check-encounter"] = "check-encounter"
    group: Count = 0


class SumUpStay(Step):
    """The one line that tells of days spent healing (L6)."""

    kind: Literal["sum-up-stay"] = "sum-up-stay"
    group: Count
    began: Seconds
    wounds: tuple[tuple[Count, Count], ...]  # each member's, at the start


class TakeUp(Step):
    """A group goes back to an activity, once the steps before this one are done."""

    kind: Literal["take-up"] = "take-up"
    group: Count
    activity: Activity


class Timer(Frozen):
    name: Name
    left: Annotated[int, Field(ge=1, le=MOST_SECONDS)]
    light: bool = False
    lit_as: Flame | None = None  # so that another can be offered when it goes out
    running: bool = True
    endless: bool = False
    bearer: Count | None = None
    group: Count = 0  # that has it, unless a bearer takes it elsewhere

    @property
    def counts_down(self) -> bool:
        return self.running and not self.endless


class Paused(Frozen):
    kind: Literal["paused"] = "paused"
    set_aside: bool = False  # other taps have come between


class Blocked(Frozen):
    """Members who cannot go on (C5), or who are about to die."""

    kind: Literal["hindered", "peril"]
    obstacles: tuple[tuple[Count, Obstacle], ...]


class Shortage(Frozen):
    kind: Literal["shortage"] = "shortage"
    stores: tuple[Store, ...]


class DiceOwed(Frozen):
    kind: Literal["dice"] = "dice"
    calls: tuple[Call, ...]
    given: tuple[Thrown, ...] = ()  # earlier rolls of the same step


Halt = Annotated[Paused | Blocked | Shortage | DiceOwed, Field(discriminator="kind")]


class Campaign(Frozen):
    name: Name
    settings: Settings
    seed: Annotated[str, Field(max_length=64)] = Field(default_factory=lambda: token_hex(12))
    dice_position: Count = 0
    now: Seconds = 0
    groups: Annotated[tuple[Group, ...], Field(min_length=1, max_length=MOST_GROUPS)] = (Group(),)
    members: Annotated[tuple[Member, ...], Field(max_length=MOST_MEMBERS)] = ()
    next_id: Count = 1  # of members and of groups
    stores: Stores = Stores()
    timers: Annotated[tuple[Timer, ...], Field(max_length=MOST_TIMERS)] = ()
    weather: Weather = FAIR
    map: Map = Map.model_construct()
    # Named places that are no hex, the latest visit last.
    sites: Annotated[tuple[Site, ...], Field(max_length=MOST_SITES)] = ()
    encounter_tables: Annotated[tuple[EncounterTable, ...], Field(max_length=MOST_TABLES)] = ()
    encounters: Annotated[tuple[Encounter, ...], Field(max_length=MOST_GROUPS)] = ()  # on show
    unstowed: Count = 0  # coins that nobody can lift (L2)
    # Who was able to carry when the stores were last stowed, each with any flyer that bore them.
    porters: tuple[tuple[Count, Count | None], ...] = ()

    # A tap that could not finish: why it stopped, and what is left of it.
    halt: Halt | None = None
    agenda: tuple[Step, ...] = ()
    alarm: bool = False  # something grave has happened since the last pause
    heeded: tuple[tuple[Count, str], ...] = ()  # member and rule of this tap's standing answers
    answered: Count = 0  # questions that the latest tap has asked, so that its news stays whole

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        ids, groups = [member.id for member in self.members], {group.id for group in self.groups}
        if len(set(ids)) < len(ids) or max([*ids, *groups]) >= self.next_id:
            raise ValueError("Two members have the same id.")
        if self.groups[0].id != 0 or any(member.group not in groups for member in self.members):
            raise ValueError("A member belongs to a group that does not exist.")
        if bool(self.halt) != bool(self.agenda):
            raise ValueError("An unfinished tap is only half recorded.")
        return self


def new_campaign(name: str, *rules: str) -> Campaign:
    return Campaign(name=name, settings=Settings(rules=rules))
