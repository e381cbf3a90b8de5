"""All that a rule set puts on the screen. Every part is optional."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from htpy import Node

from wayworn.core.model import Frozen
from wayworn.party.activity import Activity
from wayworn.party.member import Member
from wayworn.rules.api.action import Overrule
from wayworn.rules.api.moment import Moment
from wayworn.ui.kit.card import Card, ForSheets
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields
from wayworn.ui.runtime.app import App

# Under the party, for the whole group; above it, if urgent; beside the news; beside a route's plan.
# "pace" is the row of the way's paces and foraging, if it has either.
TapPlace = Literal["panel", "banner", "news", "plan", "pace"]
# The form for the rule set's `Options`, and those for its `Part` of a scene and of a leg.
BoxPlace = Literal["options", "scene", "leg"]


class SheetForm(ForSheets):
    """Boxes on the member's form, by name, so that two rule sets ask for CON only once."""

    def fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return {}

    def rare_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        """Folded away under "More"."""
        return {}

    def values(self, member: Member) -> Fields:
        """For boxes that hold no one field of the sheet."""
        return {}

    def read_boxes(self, member: Member, fields: Fields) -> None:
        """Replaces those boxes with fields, or raises `Wrong`."""


class OverruleForm(ForSheets):
    """A box for each field of the action, which is sent only those that were changed."""

    action: ClassVar[type[Overrule]]

    def applies(self, m: Moment) -> bool:
        """False while its rule is switched off."""
        return True

    def values(self, m: Moment) -> Fields:
        raise NotImplementedError

    def fields(self, app: App, form: Form) -> Node:
        raise NotImplementedError

    def check(self, m: Moment, changed: Fields) -> None:
        """Raises `Wrong` if the form needs something more."""


@dataclass(frozen=True)
class GameScreen:
    cards: tuple[Card, ...] = ()
    sheet_forms: tuple[SheetForm, ...] = ()
    overrules: tuple[OverruleForm, ...] = ()
    taps: Mapping[TapPlace, Callable[[App], Node]] = field(default_factory=dict)
    boxes: Mapping[BoxPlace, Callable[[App, Form], Node]] = field(default_factory=dict)
    dialogs: tuple[str, ...] = ()  # its package's modules that load after the first paint

    tiring: Activity | None = None  # what the odds are usually asked about
    pastes: str = ""  # what its referees have to paste or open, besides spreadsheets
    # What a tap on the map does, given the label and any known land of a hex next to the party's.
    # With it comes the command to price, if the tap passes time.
    neighbour: Callable[[App, str, str | None], tuple[str, Frozen | None]] | None = None
