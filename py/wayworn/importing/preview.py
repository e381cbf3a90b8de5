"""What a reader finds, and what the referee is shown of it."""

from dataclasses import dataclass, field
from typing import Literal

from wayworn.importing.grids import Limits

Kind = Literal["character", "monster", "animal", "flyer"]
Rules = tuple[str, ...]

LIMITS = Limits()
LONGEST_CELL = 5000


@dataclass(frozen=True)
class Row:
    kind: Kind
    cells: dict[str, str]  # in the order to show them
    where: str = ""  # "Line 4"
    notes: dict[str, str] = field(default_factory=dict)  # by cell; "row" is about the whole row
    defaulted: tuple[str, ...] = ()  # cells that the source left empty
    errors: dict[str, str] = field(default_factory=dict)  # by cell
    unused: dict[str, str] = field(default_factory=dict)  # given, but not a cell of this kind
    as_other_kinds: tuple["Row", ...] = ()  # so that changing the kind back loses nothing

    @property
    def count(self) -> int:
        return 1 if "count" in self.errors else int(self.cells["count"])


@dataclass(frozen=True)
class Preview:
    rows: tuple[Row, ...] = ()
    skipped: tuple[str, ...] = ()

    def __add__(self, other: "Preview") -> "Preview":
        return Preview(self.rows + other.rows, self.skipped + other.skipped)
