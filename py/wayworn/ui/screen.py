"""The state of the screen. It is never saved, so nothing here may bear on a later result."""

from collections.abc import Generator
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

_serials = count(1)


class Notice(NamedTuple):
    text: str
    rule: str = ""
    problem: bool = False


@dataclass
class Sheet:
    """A dialog, with what has been typed into it."""

    name: str
    args: dict[str, str] = field(default_factory=dict)
    draft: dict[str, Any] = field(default_factory=dict)  # only the fields that were touched
    errors: dict[str, str] = field(default_factory=dict)
    held: Any = None  # what it is showing: a preview, a forecast
    job: Generator[float, None, Any] | None = None  # working that out
    progress: float = 0
    serial: int = field(default_factory=lambda: next(_serials))  # the highest is on show
    initial: dict[str, Any] = field(default_factory=dict)  # of each field on show, if untouched
    submitted: frozenset[str] = frozenset()  # the fields that its latest tap sent

    @property
    def has_unsaved_text(self) -> bool:
        return any(self.draft.get(name, was) != was for name, was in self.initial.items())

    def forget_submitted(self) -> None:
        self.draft = {name: self.draft[name] for name in self.draft.keys() - self.submitted}
        self.submitted = frozenset()


@dataclass
class Screen:
    sheets: list[Sheet] = field(default_factory=list)
    halt: Sheet = field(default_factory=lambda: Sheet("halt"))  # the question, if a tap has one
    halt_put_aside: bool = False
    notice: Notice | None = None
    group: int = 0
    opened: int | None = None  # the member whose row is open
    still_fighting: bool = False  # so that a long fight is asked about only once
    push: int = 0  # the pace at which the route is being followed

    def ask_afresh(self) -> None:
        self.halt, self.halt_put_aside = Sheet("halt"), False

    def close_dialogs(self) -> None:
        """Except those with text that has been neither saved nor cancelled."""
        self.sheets[:] = [sheet for sheet in self.sheets if sheet.has_unsaved_text]
