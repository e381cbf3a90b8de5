"""Splits pasted cells, CSV, TSV and Markdown tables into a grid."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from wayworn.importing.grid import HEADER_WITHIN, Grid, best_header, header_strength, side_header
from wayworn.importing.headers import meaning
from wayworn.importing.preview import MOST_COLUMNS, MOST_LINES, too_long
from wayworn.rules.api.importing.found import PartyError

ALIGNED = " "  # columns lined up with two or more spaces
_END = "\0"  # a last line of its own, unless an open quote swallows it


def _top(text: str) -> tuple[str, Grid]:
    """The separator that brings out the best header, and the first rows as it splits them."""
    top = "\n".join(line[:4000] for line in islice(_filled(text), HEADER_WITHIN))
    grids = {
        mark: [(place, cells[:MOST_COLUMNS]) for place, cells in _split(top, mark)]
        for mark in ("\t", ";", ",", "|", ALIGNED)
    }
    return max(grids.items(), key=lambda pair: header_strength(pair[1]))


def is_plainly_a_table(text: str) -> bool:
    """Its notes may quote a stat line. A stat block may set its own labels in cells."""
    grid = _top(text)[1]
    if side := side_header(grid):
        return "name" in map(meaning, side) or all(cells[2:] for _, cells in grid[-2:])
    strength, index = best_header(grid)
    return strength > 1 and any(meaning(cell) in ("name", "class", "hp") for cell in grid[index][1])


def grid_of(text: str) -> Grid | None:
    """None unless some separator brings out a header."""
    mark, top = _top(text)
    if not header_strength(top)[0]:
        return None
    grid = list(islice(_split(f"{text}\n{_END}", mark), MOST_LINES + 2))
    if len(grid) > MOST_LINES + 1 or any(len(cells) > MOST_COLUMNS for _, cells in grid):
        raise too_long()
    where, last = grid.pop()
    if last != [_END]:
        raise PartyError(
            f'{where} opens a quotation mark (") that never closes. Remove or close it.'
        )
    return grid


def _filled(text: str) -> Iterator[str]:
    return (line for line in text.split("\n") if line.strip(" \t,;|"))


def _split(text: str, mark: str) -> Iterator[tuple[str, list[str]]]:
    if mark == ALIGNED:
        text, mark = re.sub(" {2,}", "\t", text), "\t"
    reader = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                yield f"Line {line}", [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        raise PartyError(
            f"Line {line} has a cell too long to read. Look for an unclosed quotation mark."
        ) from None
