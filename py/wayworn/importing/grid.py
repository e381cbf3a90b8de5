"""Finds the tables in a grid of cells: stacked, side by side, or running across."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from wayworn.importing import headers
from wayworn.importing.headers import THING, meaning
from wayworn.rules.api.importing.found import quoted

Grid = list[tuple[str, list[str]]]  # the rows that are not blank, each with its place
HEADER_WITHIN = 30  # rows


class CellTable(NamedTuple):
    where: str  # its header
    title: str
    header: list[str]
    rows: Grid


def _meanings(cells: list[str]) -> set[str]:
    return {key for cell in headers.completed(cells) if cell and (key := meaning(cell))}


def _strength(cells: list[str]) -> int:
    """How many different headings these cells name. One alone counts only if it is the name."""
    keys = _meanings(cells)
    return len(keys) if len(keys) > 1 or "name" in keys else 0


def _is_header(cells: list[str]) -> bool:
    if any(cell[:1].isdigit() for cell in cells):
        return False
    known, filled = _strength(cells), [cell for cell in cells if cell]
    opens_a_list = len(filled) > 1 and (filled[0].lower() == "name" or meaning(filled[0]) == THING)
    return opens_a_list or known > 3 or 2 * known > len(filled)


def _turned(grid: Grid) -> Grid:
    lines = zip_longest(*(cells for _, cells in grid), fillvalue="")
    return [(f"Column {n}", list(cells)) for n, cells in enumerate(lines, 1) if any(cells)]


def best_header(grid: Grid) -> tuple[int, int]:
    """Its strength, and its index."""
    strengths = [_strength(cells) for _, cells in grid[:HEADER_WITHIN]] or [0]
    return max(strengths), strengths.index(max(strengths))


def side_header(grid: Grid) -> list[str]:
    """The first column, if it is a better header than any row."""
    turned = _turned(grid[:HEADER_WITHIN])
    return turned[0][1] if turned[1:] and _strength(turned[0][1]) > best_header(grid)[0] else []


def header_strength(grid: Grid) -> tuple[int, int]:
    """Then the header's width, which settles a tie between separators."""
    strength, index = best_header(grid)
    return max(strength, _strength(side_header(grid))), len(grid[index][1]) if grid else 0


def tables_in(grid: Grid, title: str = "") -> Iterator[CellTable | str]:
    """Each table, and why any other line is skipped."""
    if side_header(grid):
        grid = _turned(grid)
    for block in _blocks(grid):
        for found in _stacked(block, title):
            yield from [found] if isinstance(found, str) else _side_by_side(found)


def _columns(grid: Grid, start: int, end: int | None) -> Grid:
    return [(where, cells[start:end]) for where, cells in grid if any(cells[start:end])]


def _blocks(grid: Grid) -> list[Grid]:
    """Parted at each empty column that has another table's header beyond it, on a later row."""
    used = sorted({n for _, cells in grid for n, cell in enumerate(cells) if cell})
    starts = [used[0], *(right for left, right in pairwise(used) if right > left + 1)]
    cuts = [used[0]]
    for start, end in pairwise([*starts[1:], used[-1] + 1]):
        left, right = _columns(grid, cuts[-1], start), _columns(grid, start, end)
        ours, theirs = (part[best_header(part)[1]][1] for part in (left, right))
        if best_header(left)[0] and _is_header(theirs) and _stands_alone(theirs, ours):
            cuts.append(start)
    return [_columns(grid, start, end) for start, end in pairwise([*cuts, used[-1] + 1])]


def _stands_alone(header: list[str], beside: list[str]) -> bool:
    """Otherwise the empty column is only a spacer within one table."""
    own, others = _meanings(header), _meanings(beside)
    return bool(own & others - {THING}) or THING in map(meaning, (header[0], beside[0]))


def _stacked(grid: Grid, title: str) -> Iterator[CellTable | str]:
    """A later header starts another table: the animals under the characters, say."""
    best = best_header(grid)[1]
    above = (n for n in range(best) if _is_header(grid[n][1]) and sum(map(bool, grid[n][1])) > 1)
    first = next(above, best)
    starts = [first, *(n for n in range(first + 1, len(grid)) if _is_header(grid[n][1]))]
    loose = grid[:first]
    for start, end in pairwise([*starts, len(grid)]):
        for where, cells in loose:
            yield f"{where}: {quoted(' '.join(cells))} is above the header."
        own_title = " ".join(loose[-1][1]).strip() if loose else ""
        (where, header), *rows = grid[start:end]
        if rows and _completes(header, rows[0][1]):
            header = _in_one_row(header, rows.pop(0)[1])
        rows = [row for row in rows if not re.fullmatch("[-:=+ ]+", "".join(row[1]))]
        next_is_titled = end < len(grid) and rows[1:] and len(header) > 1 and _is_lone(rows[-1][1])
        loose = [rows.pop()] if next_is_titled else []
        yield CellTable(where, f"{title} {own_title}".strip(), header, rows)


def _completes(header: list[str], cells: list[str]) -> bool:
    """A second row of headings, such as 'Current' and 'Max'. Under Name, Max is somebody."""
    named = any(cell and meaning(top) == "name" for top, cell in zip(header, cells, strict=False))
    return not (named or cells[0]) and all(headers.is_half(cell) for cell in cells if cell)


def _is_lone(cells: list[str]) -> bool:
    return sum(map(bool, cells)) == 1


def _in_one_row(upper: list[str], lower: list[str]) -> list[str]:
    """'HP' merged across 'Current' and 'Max'."""
    header, spanning = [], ""
    for top, bottom in zip_longest(upper, lower, fillvalue=""):
        spanning = top or spanning
        header.append(f"{bottom} {spanning}" if bottom else top)
    return header


def _side_by_side(table: CellTable) -> Iterator[CellTable]:
    """Tables under one header row, where no column is empty all the way down between them."""
    header, cuts = table.header, [0]
    for at, heading in enumerate(header):
        left = header[cuts[-1] : at]
        if heading and _strength(left) > 1:
            right = header[at : [*header, ""].index("", at)]
            named_again = meaning(heading) == "name" and "name" in _meanings(left)
            if _stands_alone(right, left) if not left[-1] else named_again and _strength(right) > 1:
                cuts.append(at)
    for start, end in zip(cuts, [*cuts[1:], None], strict=True):
        yield table._replace(header=header[start:end], rows=_columns(table.rows, start, end))
