"""How a rule set shows a member: their row, and what opens under it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from htpy import Node

from wayworn.core.clock import TURN
from wayworn.engine.watches import until_watch_of
from wayworn.party.standing import Standing
from wayworn.rules.api.moment import Moment
from wayworn.ui.runtime.app import App

Explanation = tuple[str, str]  # a rule's id, and a sentence
Figure = tuple[str, str]  # a short name, and its value


class Tag(NamedTuple):
    text: str
    tone: str  # good, worn, bad, gone or plain


class Meter(NamedTuple):
    of: str  # what it measures, in a word or two
    value: float  # the more the better
    most: float
    tone: str = "good"
    line: float | None = None
    builds_up: bool = False  # it is drawn as what has been used, not as what is left


class Due(NamedTuple):
    seconds: int
    what: str
    deadly: bool = False  # so the top of the screen tells of it, even if other things come sooner


@dataclass(slots=True)
class Glance:
    """A member's row. Each of their cards adds to it."""

    points: tuple[int, int, str]
    tags: list[Tag] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)
    brief: list[str] = field(default_factory=list)  # those that show even when nothing is wrong
    meter: Meter | None = None
    points_dialog: str = "points"
    dues: list[Due] = field(default_factory=list)
    by_rounds: bool = False  # each round matters to them, though there may be no fight

    def gauge(self, meter: Meter) -> None:
        """In a mix, the row shows whichever meter is worst."""
        self.meter = min(self.meter or meter, meter, key=_comfort)

    def expects(self, app: App, seconds: int, what: str, *, deadly: bool = False) -> None:
        self.dues.append(Due(seconds, what, deadly))
        self.by_rounds |= deadly and seconds < TURN
        self.tells(f"{what} in {app.span(seconds)}" if seconds else f"{what} now")

    def tells(self, number: str) -> None:
        self.numbers.append(number)
        self.brief.append(number)

    @property
    def is_troubled(self) -> bool:
        return any(tag.tone in ("worn", "bad") for tag in self.tags)

    def expects_after_rest(self, app: App, m: Moment, seconds: int, stage: str = "") -> None:
        """Unbroken rest, unless their watch comes first. A `stage` falls short of being rested."""
        watch = until_watch_of(app.play.group(m.member.group), m.who, app.play.now)
        if watch is not None and watch < seconds and not m.member.activity:
            self.numbers.append(f"watch in {app.span(watch)} breaks the rest")
        elif not stage and m.who in app.play.lineup.hindered:
            # They join in again as soon as they can, which may be sooner.
            self.numbers.append(f"needs {app.span(seconds)} of rest")
        elif m.member.is_beast and not self.is_troubled:
            self.numbers.append(f"its hours of work clear in {app.span(seconds)}")
        else:
            self.expects(app, seconds, stage or "rested")


def _comfort(meter: Meter) -> tuple[int, float]:
    return ("bad", "worn", "good").index(meter.tone), meter.value / (meter.most or 1)


class ForSheets:
    sheets: ClassVar[tuple[str, ...]] = ("character",)


class Card(ForSheets):
    """Every hook is optional."""

    minds_meals: ClassVar[bool] = False  # so a row offers rations even when stores are uncounted
    points_dialog: ClassVar[str] = ""  # its own, in place of the one for hit points

    def glance(self, app: App, m: Moment, standing: Standing, glance: Glance) -> None:
        """The row."""

    def figures(self, app: App, m: Moment, standing: Standing) -> Iterable[Figure]:
        return ()

    def facts(self, app: App, m: Moment, standing: Standing) -> Iterable[Explanation]:
        return ()

    def buttons(self, app: App, m: Moment) -> Node:
        return None

    def remedies(self, app: App, m: Moment, rule: str) -> Node:
        """Taps that would save a member whose life is at stake under this rule."""
        return None
