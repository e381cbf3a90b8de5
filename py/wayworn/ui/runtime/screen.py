"""The state of the screen. It is never saved, so nothing here may bear on a later result."""

from collections.abc import Generator
from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

if TYPE_CHECKING:
    from wayworn.ui.map.chart import Chart

T = TypeVar("T")
_serials = count(1)


class Notice(NamedTuple):
    text: str
    rule: str = ""
    problem: bool = False


@dataclass
class Dialog:
    """A dialog, with what has been typed into it."""

    name: str
    args: dict[str, str] = field(default_factory=dict)
    draft: dict[str, Any] = field(default_factory=dict)  # only the fields that were touched
    errors: dict[str, str] = field(default_factory=dict)
    held: object = None  # what it is showing: a preview, a forecast
    job: Generator[float, None, object] | None = None  # working that out
    basis: object = None  # what it was worked out from
    progress: float = 0
    serial: int = field(default_factory=lambda: next(_serials))  # the highest is on show
    initial: dict[str, Any] = field(default_factory=dict)  # of each field on show, if untouched
    submitted: frozenset[str] = frozenset()  # the fields that its latest tap sent

    @property
    def has_unsaved_text(self) -> bool:
        return any(self.draft.get(name, was) != was for name, was in self.initial.items())

    def holding(self, kind: type[T]) -> T | None:
        return self.held if isinstance(self.held, kind) else None

    def holds(self, kind: type[T]) -> T:
        """For a dialog that is opened with something to show."""
        assert isinstance(self.held, kind)
        return self.held

    def forget_submitted(self) -> None:
        self.draft = {name: self.draft[name] for name in self.draft.keys() - self.submitted}
        self.submitted = frozenset()


@dataclass
class Screen:
    dialogs: list[Dialog] = field(default_factory=list)
    halt: Dialog = field(default_factory=lambda: Dialog("halt"))  # the question, if a tap has one
    halt_put_aside: bool = False
    notice: Notice | None = None
    group: int = 0
    opened: int | None = None  # the member whose row is open
    still_fighting: bool = False  # so that a long fight is asked about only once
    recap: bool = False  # of last time, which is on show until time passes
    charts: "dict[str, Chart]" = field(default_factory=dict)  # that the page may ask for tiles of

    def ask_afresh(self) -> None:
        self.halt, self.halt_put_aside = Dialog("halt"), False

    def close_dialogs(self) -> None:
        """Except those with text that has been neither saved nor cancelled."""
        self.dialogs[:] = [dialog for dialog in self.dialogs if dialog.has_unsaved_text]
