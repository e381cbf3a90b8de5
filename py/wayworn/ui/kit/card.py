"""What a rule set can put on the screen. Every part is optional."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from htpy import Node

from wayworn.core.model import Frozen
from wayworn.core.rulings import Ruling
from wayworn.engine.watches import until_watch_of
from wayworn.party.activity import Activity
from wayworn.party.member import Member
from wayworn.party.standing import Standing
from wayworn.rules.api.action import Overrule
from wayworn.rules.api.moment import Moment
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.forms import Fields
from wayworn.ui.runtime.app import App

Explanation = tuple[str, str]  # a rule's id, and a sentence
Figure = tuple[str, str]  # a short name, and its value


class Tag(NamedTuple):
    text: str
    tone: str  # good, worn, bad, gone or plain


class Meter(NamedTuple):
    value: float
    most: float
    tone: str = "good"
    line: float | None = None


@dataclass(slots=True)
class Glance:
    """A member's row. Each of their cards adds to it."""

    points: tuple[int, int, str]
    tags: list[Tag] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)
    brief: list[str] = field(default_factory=list)  # those that show even when nothing is wrong
    meter: Meter | None = None
    dues: list[tuple[int, str]] = field(default_factory=list)  # seconds, and what then happens

    def gauge(self, meter: Meter) -> None:
        """In a mix, the row shows whichever meter is worst."""
        self.meter = min(self.meter or meter, meter, key=_comfort)

    def expects(self, app: App, seconds: int, what: str) -> None:
        self.dues.append((seconds, what))
        self.tells(f"{what} in {app.span(seconds)}" if seconds else f"{what} now")

    def tells(self, number: str) -> None:
        self.numbers.append(number)
        self.brief.append(number)

    @property
    def is_troubled(self) -> bool:
        return any(tag.tone in ("worn", "bad") for tag in self.tags)

    def expects_after_rest(self, app: App, m: Moment, seconds: int, what: str) -> None:
        """Unbroken rest, unless their watch comes first."""
        watch = until_watch_of(app.play.group(m.member.group), m.who, app.play.now)
        if watch is not None and watch < seconds and not m.member.activity:
            self.numbers.append(f"watch in {app.span(watch)} breaks the rest")
        elif what == "rested" and m.who in app.play.lineup.hindered:
            # They join in again as soon as they can, which may be sooner.
            self.numbers.append(f"needs {app.span(seconds)} of rest")
        else:
            self.expects(app, seconds, what)


def _comfort(meter: Meter) -> tuple[int, float]:
    return ("bad", "worn", "good").index(meter.tone), meter.value / (meter.most or 1)


class Card:
    sheets: ClassVar[tuple[str, ...]] = ("character",)
    minds_meals: ClassVar[bool] = False  # so a row offers rations even when stores are uncounted
    tiring: ClassVar[Activity | None] = None  # what the odds are usually asked about
    pastes: ClassVar[str] = ""  # what its referees have to paste or open, besides spreadsheets
    overrule: ClassVar[type[Overrule] | None] = None

    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        """The row."""

    def figures(self, app: App, m: Moment, standing: Standing) -> Iterable[Figure]:
        return ()

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterable[Explanation]:
        return ()

    def buttons(self, app: App, m: Moment) -> Node:
        return None

    def change_points(self, m: Moment, by: int) -> Frozen | None:
        """The command, if something other than hit points is lost and regained."""
        return None

    def damage_buttons(self, m: Moment) -> Node:
        """Inside the form for hit points, whose box is called `amount`."""
        return None

    def remedies(self, app: App, m: Moment, rule: str) -> Node:
        """Taps that would save a member whose life is at stake under this rule."""
        return None

    def banner(self, app: App) -> Node:
        """Something urgent, above the party."""
        return None

    def offer(self, app: App, news: list[Ruling]) -> Node:
        """A tap that the latest news invites."""
        return None

    def neighbour(self, app: App, label: str, land: str | None) -> str:
        """What a tap on the map does, for a hex next to the party's. Its land may be unknown."""
        return ""

    def route_fields(self, app: App, form: Form) -> Node:
        """For each leg's own part."""
        return None

    def pace_choices(self, app: App) -> Node:
        """Taps beside the plan, for anything else that it depends on."""
        return None

    def panel(self, app: App) -> Node:
        """The rule set's taps for the whole group."""
        return None

    def sheet_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        """For the member's form, by name, so that two rule sets ask for CON only once."""
        return {}

    def sheet_values(self, member: Member) -> Fields:
        """For boxes that hold no one field of the sheet."""
        return {}

    def read_boxes(self, member: Member, fields: Fields) -> None:
        """Replaces those boxes with fields, or raises `Wrong`."""

    def scene_fields(self, app: App, form: Form) -> Node:
        return None

    def rare_fields(self, app: App, form: Form, kind: str) -> dict[str, Node]:
        return {}

    def overrule_values(self, m: Moment) -> Fields:
        return {}

    def check_overrule(self, m: Moment, changed: Fields) -> None:
        """Raises `Wrong` if the form needs something more."""

    def overrule_fields(self, app: App, form: Form) -> Node:
        return None

    def option_fields(self, app: App, form: Form) -> Node:
        return None
