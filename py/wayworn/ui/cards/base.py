"""What a rule set can put on the screen. Every part is optional."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from htpy import Node

from wayworn.engine.watches import until_watch_of
from wayworn.party.standing import Standing
from wayworn.rules.base import Overrule
from wayworn.rules.moment import Moment
from wayworn.ui.controls import Form
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields

Fact = tuple[str, str]  # a rule's id, and a sentence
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
    meter: Meter | None = None
    dues: list[tuple[int, str]] = field(default_factory=list)  # seconds, and what then happens

    def gauge(self, meter: Meter) -> None:
        """In a mix, the row shows whichever meter is worst."""
        self.meter = min(self.meter or meter, meter, key=_comfort)

    def expects(self, desk: Desk, seconds: int, what: str) -> None:
        self.dues.append((seconds, what))
        self.numbers.append(f"{what} in {desk.span(seconds)}" if seconds else f"{what} now")

    def expects_after_rest(self, desk: Desk, m: Moment, seconds: int, what: str) -> None:
        """Unbroken rest, unless their watch comes first."""
        watch = until_watch_of(desk.campaign, m.who)
        if watch is not None and watch < seconds and not m.member.activity:
            self.numbers.append(f"watch in {desk.span(watch)} breaks the rest")
        elif what == "rested" and m.who in desk.play.cast.hindered:
            # They join in again as soon as they can, which may be sooner.
            self.numbers.append(f"needs {desk.span(seconds)} of rest")
        else:
            self.expects(desk, seconds, what)


def _comfort(meter: Meter) -> tuple[int, float]:
    return ("bad", "worn", "good").index(meter.tone), meter.value / (meter.most or 1)


class Card:
    rules: ClassVar[tuple[str, ...]]
    sheets: ClassVar[tuple[str, ...]]
    overrule: ClassVar[type[Overrule] | None] = None

    def glance(self, desk: Desk, m: Moment, standing: Standing, glance: Glance) -> None:
        """The row."""

    def figures(self, desk: Desk, m: Moment, standing: Standing) -> Iterable[Figure]:
        return ()

    def facts(self, desk: Desk, m: Moment, standing: Standing) -> Iterable[Fact]:
        return ()

    def buttons(self, desk: Desk, m: Moment) -> Node:
        return None

    def damage_buttons(self, m: Moment) -> Node:
        """Inside the form for hit points, whose box is called `amount`."""
        return None

    def remedies(self, desk: Desk, m: Moment, rule: str) -> Node:
        """Taps that would save a member whose life is at stake under this rule."""
        return None

    def panel(self, desk: Desk) -> Node:
        """The rule set's taps for the whole group."""
        return None

    def sheet_fields(self, desk: Desk, form: Form, kind: str) -> dict[str, Node]:
        """For the member's form, by name, so that two rule sets ask for CON only once."""
        return {}

    def rare_fields(self, desk: Desk, form: Form, kind: str) -> dict[str, Node]:
        return {}

    def overrule_values(self, m: Moment) -> Fields:
        return {}

    def check_overrule(self, m: Moment, changed: Fields) -> None:
        """Raises `Wrong` if the form needs something more."""

    def overrule_fields(self, desk: Desk, form: Form) -> Node:
        return None

    def option_fields(self, desk: Desk, form: Form) -> Node:
        return None


def vitals(form: Form) -> dict[str, Node]:
    return {"hp": form.number("max_hp", "Max hp"), "ac": form.signed("ac", "AC")}


def movement(form: Form, label: Callable[[int], str]) -> dict[str, Node]:
    """A list, since books write one rate as 120′, 40′ or 12″."""
    rates = sorted({*range(10, 70, 10), int(form.value("sheet.move"))}, reverse=True)
    return {"move": form.choice("sheet.move", "Move", {feet: label(feet) for feet in rates})}


def constitution(form: Form) -> dict[str, Node]:
    return {"constitution": form.number("sheet.scores.constitution", "CON")}
