"""A rule set: all that the rest of Wayworn knows of one. Only a name and a title are required."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from wayworn.core.clock import RoundSeconds
from wayworn.core.model import Options
from wayworn.party.bestiary import Bestiary
from wayworn.party.loads import Limits
from wayworn.party.member import Member
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.pacer import Pacer
from wayworn.rules.api.rulebook import Rule
from wayworn.rules.api.tracker import GroupTrack, Tracker
from wayworn.world.lands import LandColumns

if TYPE_CHECKING:
    from wayworn.rules.api.importing.columns import Layout
    from wayworn.rules.api.importing.found import Found


class Game(NamedTuple):
    """A choice on the first screen."""

    place: int  # in that list
    key: str
    title: str
    blurb: str
    rules: tuple[str, ...]
    sample_name: str
    sample_stores: Mapping[str, float] | None = None


@dataclass(frozen=True)
class RuleSet:
    name: str
    title: str
    trackers: tuple[Tracker[Any], ...] = ()
    options: type[Options] | None = None
    actions: tuple[type[Action], ...] = ()
    group_tracks: tuple[type[GroupTrack], ...] = ()
    excludes: frozenset[str] = frozenset()
    land_columns: type[LandColumns] | None = None
    forages: bool = False  # by the lands' chances in 6 to forage and hunt, so the form shows them

    round_seconds: RoundSeconds | None = None
    has_turns: bool = True
    pacer: Pacer | None = None
    meters_travel: bool = False
    old_school: bool = True  # getting lost and encounters suit it, and L1, L2 and L6 apply
    load_limits: Callable[[Moment], Limits] | None = None  # in a mix, the first that has any
    load_encumbers: bool = False
    healing_die: int | None = None  # likewise; otherwise a day's rest heals 1
    fells_fighters: bool = False  # any fight that goes on long enough leaves them down
    any_encumbrance_strains: bool = False  # on the march; otherwise only a severe one does (C4)

    game: Game | None = None
    # The rest are functions, so that `lazily` can keep them out of start-up.
    rulebook: Callable[[], Sequence[Rule]] = tuple
    sample: Callable[[list[Member]], list[Member]] = list  # adds to what other rule sets gave
    bestiary: Callable[[], Bestiary] | None = None
    columns: "Callable[[str, Layout], Layout]" = lambda kind, layout: layout
    # Takes the text, and whether the campaign uses this rule set.
    read_json: "Callable[[str, bool], Iterable[Found]] | None" = None


def lazily(package: str, function: str) -> Callable[..., Any]:
    """A function such as "sample.party", whose module is imported when it is first called."""
    module, _, name = f"{package}.{function}".rpartition(".")

    def call(*args: Any) -> Any:
        return getattr(import_module(module), name)(*args)

    return call
