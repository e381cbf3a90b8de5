"""Hexes by column and row: their labels, and how they fit together (M1)."""

import re
from functools import cache
from math import sqrt
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from wayworn.core.model import Frozen

LAST = 999  # column or row
Index = Annotated[int, Field(ge=0, le=LAST)]
# Which are shifted by half a hex: columns downwards, and rows to the right.
Layout = Literal["even-columns", "odd-columns", "even-rows", "odd-rows"]
Steps = tuple[tuple[int, int], ...]

_HIGH: Steps = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1))
_LOW: Steps = ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))
_LEFT: Steps = ((0, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_RIGHT: Steps = ((1, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (0, -1))
# Which of column and row decides, and then the steps from an even one and from an odd one.
STEPS: dict[Layout, tuple[int, tuple[Steps, Steps]]] = {
    "even-columns": (0, (_LOW, _HIGH)),
    "odd-columns": (0, (_HIGH, _LOW)),
    "even-rows": (1, (_RIGHT, _LEFT)),
    "odd-rows": (1, (_LEFT, _RIGHT)),
}
_COMPASS = (
    ("north", "north-east", "south-east", "south", "south-west", "north-west"),
    ("north-east", "east", "south-east", "south-west", "west", "north-west"),
)


class Hex(NamedTuple):
    """They sort as their labels do."""

    column: Index
    row: Index

    def neighbours(self, layout: Layout) -> list["Hex"]:
        """On the map or not: clockwise, from north in columns and from north-east in rows."""
        axis, steps = STEPS[layout]
        column, row = self
        return [Hex(column + across, row + down) for across, down in steps[self[axis] % 2]]

    def side_towards(self, other: "Hex", layout: Layout) -> int | None:
        near = self.neighbours(layout)
        return near.index(other) if other in near else None

    def centre(self, layout: Layout) -> tuple[float, float]:
        """Rightwards and downwards, with neighbours 1 apart."""
        line, halves = self._on_its_line(layout)
        across, along = line * sqrt(3) / 2, halves / 2
        return (along, across) if STEPS[layout][0] else (across, along)

    def distance(self, other: "Hex", layout: Layout) -> int:
        """In steps."""
        (line, halves), (to_line, to_halves) = self._on_its_line(layout), other._on_its_line(layout)
        lines = abs(line - to_line)
        return lines + max(0, abs(halves - to_halves) - lines) // 2

    def _on_its_line(self, layout: Layout) -> tuple[int, int]:
        axis = STEPS[layout][0]
        shifted = self[axis] % 2 == layout.startswith("odd")
        return self[axis], 2 * self[1 - axis] + shifted


def compass(side: int, layout: Layout) -> str:
    return _COMPASS[STEPS[layout][0]][side]


class Bounds(NamedTuple):
    first: Hex
    last: Hex

    @property
    def rows(self) -> int:
        return self.last.row - self.first.row + 1

    @property
    def size(self) -> int:
        return (self.last.column - self.first.column + 1) * self.rows

    def holds(self, at: Hex) -> bool:
        first, last = self
        return first[0] <= at[0] <= last[0] and first[1] <= at[1] <= last[1]

    def hexes(self) -> list[Hex]:
        """In the order of their labels."""
        rows = range(self.first.row, self.last.row + 1)
        columns = range(self.first.column, self.last.column + 1)
        return [Hex(column, row) for column in columns for row in rows]


def bounds_of(hexes: list[Hex]) -> Bounds | None:
    if not hexes:
        return None
    columns, rows = zip(*hexes, strict=True)
    return Bounds(Hex(min(columns), min(rows)), Hex(max(columns), max(rows)))


class Labels(Frozen):
    """How a map writes its labels: 0605, 06.05 or F5."""

    letters: bool = False  # for the column, from A for 1
    between: Literal["", ".", ",", "-"] = ""
    digits: Annotated[int, Field(ge=1, le=3)] = 2  # at least

    def of(self, at: Hex) -> str:
        column = _letters(at.column) if self.letters else f"{at.column:0{self.digits}}"
        return f"{column}{self.between}{at.row:0{self.digits}}"

    def read(self, text: str) -> tuple[Hex, str] | None:
        """A label written this way, and any name after it: "0605 Old tower"."""
        found = read_label(text)
        if not found or self.of(found.at) != text[: len(text) - len(found.rest)].upper():
            return None
        return found.at, found.rest.strip(" -:,.")


class Labelled(NamedTuple):
    at: Hex
    labels: Labels
    rest: str


_FORMS = re.compile(
    r"(?:([0-9]{1,3})([.,-])([0-9]{1,3})|([0-9]{3})()([0-9]{3})|([0-9]{2})()([0-9]{2})"
    r"|([A-Za-z]{1,2})([.-]?)([0-9]{1,3}))\b"
)


@cache
def _style(letters: bool, between: str, digits: int) -> Labels:
    """A key has thousands of labels, nearly all written alike."""
    return Labels.model_validate({"letters": letters, "between": between, "digits": digits})


def read_label(text: str) -> Labelled | None:
    """The label that the text starts with, however it is written."""
    if not (found := _FORMS.match(text)):
        return None
    column, between, row = (part for part in found.groups() if part is not None)
    letters = column.isalpha()
    digits = len(row) if letters else min(len(column), len(row))
    style = _style(letters, between, 1 if letters and row[0] != "0" else digits)
    at = Hex(_number(column) if letters else int(column), int(row))
    return Labelled(at, style, text[found.end() :])


def _number(letters: str) -> int:
    return sum((ord(one) - 64) * 26**n for n, one in enumerate(reversed(letters.upper())))


def _letters(number: int) -> str:
    return _letters((number - 1) // 26) + chr(65 + (number - 1) % 26) if number > 0 else ""


def labels_in(text: str) -> list[str]:
    """Those of a list such as "0605 → 0606", "A1 A2" or "1014, 1015 Ruins", with their names."""
    text, label = " ".join(text.split()), r"\b(?:[0-9]{1,3}\.?[0-9]{2,3}|[A-Za-z]{1,2}[0-9]{1,3})\b"
    if re.fullmatch(rf"{label} ?(?:[-–]|\.\.\.?|to) ?{label}", text):
        raise ValueError("That may be two hexes or all between them. List each, with commas.")
    between = r"\s*(?:[-–—=]*>|[→⇒➔➜,;/|–—-]|\b(?:then|to|and)\b)\s*"
    labels: list[str] = []
    # After a name, only punctuation begins another hex: "0605 Tower of 1066" is one.
    for part in re.split(rf"\s*(?:[-–—=]+>|[→⇒➔➜])\s*|(?:{between}){{1,2}}(?={label})", text):
        run = re.match(rf"(?:{label} )+(?={label})", part)
        labels += [*run[0].split(), part[run.end() :]] if run else [part]
    # "Ruins, 1015" is a name and its hex.
    if sum(bool(re.match(label, each)) for each in labels) < 2 and not re.search("[>→⇒➔➜]", text):
        return [text]
    return [each.strip(" ,;") for each in labels if each]
