"""Splits pasted cells, CSV, TSV and Markdown tables into a grid."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from wayworn.importing.preview import MOST_COLUMNS, MOST_LINES, PartyError, too_long
from wayworn.importing.table import HEADER_WITHIN, Grid, header_strength

ALIGNED = " "  # columns lined up with two or more spaces
_END = "\0"  # a last line of its own, unless an open quote swallows it


def grid_of(text: str) -> Grid | None:
    """None unless some separator brings out a header."""
    top = "\n".join(line[:5000] for line in islice(_filled(text), HEADER_WITHIN))
    strengths = {
        mark: header_strength([(place, cells[:MOST_COLUMNS]) for place, cells in _split(top, mark)])
        for mark in ("\t", ";", ",", "|", ALIGNED)
    }
    mark = max(strengths, key=lambda each: strengths[each])
    if not strengths[mark][0]:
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
