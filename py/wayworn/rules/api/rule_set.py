"""A rule set: all that the rest of Wayworn knows of one. Only a name and a title are required."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from wayworn.core.clock import RoundSeconds
from wayworn.core.model import Options
from wayworn.party.bestiary import Bestiary
from wayworn.party.member import Member
from wayworn.rules.api.action import Action
from wayworn.rules.api.loads import Loads
from wayworn.rules.api.rulebook import Rule
from wayworn.rules.api.tracker import GroupTrack, Tracker
from wayworn.rules.api.way import Way
from wayworn.world.lands import LandColumns

if TYPE_CHECKING:
    from wayworn.rules.api.importing.columns import Layout
    from wayworn.rules.api.importing.found import Found
    from wayworn.rules.api.samples import Adventure


class Game(NamedTuple):
    """A choice on the first screen."""

    place: int  # in that list
    key: str
    title: str
    blurb: str
    rules: tuple[str, ...]
    sample_name: str
    adventure: "Callable[[], Adventure]"  # of its sample
    house_rule: bool = False  # so it is a tap further away
    first_sample: bool = False  # the one to try


@dataclass(frozen=True)
class RuleSet:
    name: str
    title: str
    trackers: tuple[Tracker[Any], ...] = ()
    options: type[Options] | None = None
    starts_with: Callable[[], Options] | None = None  # in a new campaign, if not their defaults
    actions: tuple[type[Action], ...] = ()
    group_tracks: tuple[type[GroupTrack], ...] = ()
    excludes: frozenset[str] = frozenset()
    stands_alone: bool = False  # it excludes every other
    land_columns: type[LandColumns] | None = None
    forages: bool = False  # by the lands' chances in 6 to forage and hunt, so the form shows them

    round_seconds: RoundSeconds | None = None
    has_turns: bool = True
    usual_move: int | None = None  # in feet, of a new character, if not the sheet's
    way: Way | None = None  # a mix has at most one; with none, it travels by J3's miles
    loads: Loads | None = None  # in place of the way's
    healing_die: int | None = None  # for L6, which 0 turns off; otherwise a day's rest heals 1
    starts_without: frozenset[str] = frozenset()  # those of `settings.SWITCHES`, in a new campaign
    fells_fighters: bool = False  # any fight that goes on long enough leaves them down

    game: Game | None = None
    # The rest are functions, so that `lazily` can keep them out of start-up.
    rulebook: Callable[[], Sequence[Rule]] = tuple
    reword: Callable[[Rule], Rule] | None = None  # a common rule, as this game plays it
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
