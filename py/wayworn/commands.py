"""What the referee can ask for under any rules. Each rule set adds actions of its own."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.campaign import Timer
from wayworn.core.clock import Unit
from wayworn.core.model import Count, Frozen, Label, Name, Prose, Signed
from wayworn.party.activity import Activity, Coping
from wayworn.party.camp import Rota
from wayworn.party.member import MOST_MEMBERS, Member
from wayworn.party.supplies import Flame, Stores
from wayworn.settings import Settings
from wayworn.world.encounters import MOST_TABLES, EncounterTable
from wayworn.world.route import MOST_PUSH, Route
from wayworn.world.scene import Scene
from wayworn.world.weather import Weather

# Time


class Pass(Frozen):
    count: Annotated[int, Field(ge=1, le=9_999_999)]
    unit: Unit
    activity: Activity | None = None  # taken up first, by this group
    group: Count = 0


class Breather(Frozen):
    """A turn of rest, and then back to what they were doing, unless that was fighting."""

    group: Count = 0


class RestUntilRecovered(Frozen):
    group: Count = 0
    who: Count | None = None


class SetClock(Frozen):
    """Moves the hands; no time passes for anyone."""

    day: Annotated[int, Field(ge=1, le=99_999)]
    hour: Annotated[int, Field(ge=0, le=23)]
    minute: Annotated[int, Field(ge=0, le=59)]


# Answers to a halt


class GoOn(Frozen):
    """Resumes what is left, accepting any warning on show."""


class Stop(Frozen):
    """Gives up what is left."""


class Cope(Frozen):
    """C5. It resumes a tap that was waiting for this answer."""

    answers: tuple[tuple[Count, Coping | None], ...]


class GoWithout(Frozen):
    food: tuple[Count, ...] = ()
    water: tuple[Count, ...] = ()


class EnterRolls(Frozen):
    """One entry for each roll owed: its total, or its faces. The app rolls those left as None."""

    rolls: tuple[tuple[int, ...] | None, ...]


# Members


class AddMembers(Frozen):
    members: Annotated[tuple[Member, ...], Field(min_length=1, max_length=MOST_MEMBERS)]
    count: Annotated[int, Field(ge=1, le=MOST_MEMBERS)] = 1  # of each, numbered when several


class EditMember(Frozen):
    member: Member


class Duplicate(Frozen):
    who: Count


class Reorder(Frozen):
    who: Count
    by: Signed


class Remove(Frozen):
    members: Annotated[tuple[Count, ...], Field(min_length=1)]


class LoseWithLoad(Frozen):
    """A member is removed or dies, and their share of the stores is lost too (L2)."""

    who: Count
    dead: bool = False


class ChangeHitPoints(Frozen):
    who: Count
    by: Annotated[int, Field(ge=-9999, le=9999)]


class Restore(Frozen):
    """By magic (C7). It mends what the rules did, and leaves wounds from elsewhere."""

    who: Count


class SetOwnActivity(Frozen):
    members: tuple[Count, ...]
    activity: Activity | None


class Rotate(Frozen):
    """Pulls fighters out to rest until the fight ends, however it ends."""

    members: tuple[Count, ...]


# The party


class SetActivity(Frozen):
    activity: Activity
    group: Count = 0


class EndFight(Frozen):
    group: Count = 0


class Mount(Frozen):
    mounted: bool
    group: Count = 0


class SetScene(Frozen):
    scene: Scene
    group: Count = 0


class SetStores(Frozen):
    stores: Stores


class SetRota(Frozen):
    rota: Rota
    group: Count = 0


class Split(Frozen):
    name: Name
    members: Annotated[tuple[Count, ...], Field(min_length=1)]
    # "follow": the stores go if the animals that leave bear most of them (L2).
    carriage: Literal["stay", "go", "follow"] = "stay"


class Rejoin(Frozen):
    group: Count


class StartTimer(Frozen):
    timer: Timer


class ToggleTimer(Frozen):
    index: Count


class RemoveTimer(Frozen):
    index: Count


class Light(Frozen):
    """L5."""

    what: Flame = "torch"
    bearer: Count | Literal["last", "nobody"] = "last"
    group: Count = 0


# The journey


class SetRoute(Frozen):
    route: Route
    group: Count = 0


class SetPace(Frozen):
    """None leaves a thing as it is."""

    group: Count = 0
    push: Annotated[int, Field(ge=0, le=MOST_PUSH)] | None = None
    pace: Label | None = None
    foraging: bool | None = None
    by_air: bool | None = None
    guided: bool | None = None


class FindTheWay(Frozen):
    """J5."""

    group: Count = 0


class SetWeather(Frozen):
    weather: Weather


class NoteSite(Frozen):
    name: Name
    notes: Prose
    notes_shown: bool = False


class SetEncounterTables(Frozen):
    tables: Annotated[tuple[EncounterTable, ...], Field(max_length=MOST_TABLES)]


class PutAwayEncounters(Frozen):
    card: Count | None = None  # its place among those on show; None is all of them


class Stay(Frozen):
    """Days of rest in a town (L6)."""

    days: Annotated[int, Field(ge=1, le=365)]
    group: Count = 0


class Note(Frozen):
    text: Annotated[Prose, Field(min_length=1)]
    secret: bool = False


class Configure(Frozen):
    name: Name
    settings: Settings
