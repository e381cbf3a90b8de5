"""One step of undo or redo, as it is stored.

It is a diff from the state beside it. A diff from an older format cannot be applied to a migrated
state, so such a step is rewritten, when it comes to the top of its pile, to hold its state whole.
"""

from typing import NamedTuple

from pydantic_core import from_json, to_json

from wayworn.core.packing import pack, unpack
from wayworn.saves.diffs import Diff, diff, patched


class UndoStep(NamedTuple):
    changes: Diff
    line: str  # the tap that a redo puts back
    older: int | None = None  # its format, if it is whole: then the diff is from no lines at all

    def text(self) -> str:
        return pack(to_json(self if self.older else self[:2]).decode(), level=6)

    def lines(self, beside: list[str]) -> list[str]:
        return patched([] if self.older else beside, self.changes)

    def made_whole(self, beside: list[str], version: int) -> "UndoStep":
        return self if self.older else UndoStep(diff([], self.lines(beside)), self.line, version)


def read_step(text: str) -> UndoStep:
    return UndoStep(*from_json(unpack(text)))
