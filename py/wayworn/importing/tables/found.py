"""A table as it is written, and as it was understood."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wayworn.importing.grids import Line
from wayworn.world.encounters import Entry
from wayworn.world.tables import Rolls


class Row(NamedTuple):
    line: Line
    roll: str  # or its weight; empty in a plain list
    text: str
    number: str = ""
    note: str = ""


@dataclass
class Draft:
    """One table's rows, before anything has been checked."""

    rows: list[Row]
    above: list[Line] = field(
        default_factory=list
    )  # any of which may be its title or name its dice
    column: str = ""  # the heading over its entries, or over its rolls if they share the entries
    dice: str = ""  # the heading over its rolls
    weighted: bool = False
    under: str = ""  # the heading over its own, as "Forest" is over "Day" and "Night"
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class FoundTable:
    title: str
    column: str
    text: str  # in plain lines, to be corrected
    rolls: Rolls | None = None  # None if it has a problem
    entries: tuple[Entry, ...] = ()
    notes: tuple[str, ...] = ()  # what had to be supposed
    problem: str = ""
    under: str = ""


class Tables(NamedTuple):
    tables: tuple[FoundTable, ...]
    left_out: tuple[str, ...]
