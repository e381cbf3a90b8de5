"""Finds the separator that makes a text a table of members."""

from collections.abc import Iterator
from itertools import islice

from wayworn.importing.grid import HEADER_WITHIN, Grid, best_header, header_strength, side_header
from wayworn.importing.grids.markdown import read_markdown
from wayworn.importing.grids.separated import ALIGNED, split, top_of
from wayworn.importing.headers import meaning
from wayworn.importing.preview import LIMITS


def _top(text: str) -> tuple[str, Grid]:
    """The separator that brings out the best header, and the first rows as it splits them."""
    top = "\n".join(top_of(text, HEADER_WITHIN))
    grids = {
        mark: [(place, cells[: LIMITS.columns]) for place, cells in _rows(top, mark, whole=False)]
        for mark in ("\t", ";", ",", "|", ALIGNED)
        if mark != "|" or mark in top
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
    grid = list(islice(_rows(text, mark, whole=True), LIMITS.lines + 1))
    if len(grid) > LIMITS.lines or any(cells[LIMITS.columns :] for _, cells in grid):
        raise LIMITS.passed()
    return grid


def _rows(text: str, mark: str, *, whole: bool) -> Iterator[tuple[str, list[str]]]:
    lines = read_markdown(text) if mark == "|" else split(text, mark, whole=whole)
    return ((line.where, line.cells) for line in lines)
