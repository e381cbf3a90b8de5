"""Finds the members in a grid of cells, whether each has a row or a column."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from wayworn.importing import headers
from wayworn.importing.preview import Entry, Found, Rules, quoted
from wayworn.importing.rows import is_empty

Grid = list[tuple[str, list[str]]]  # the rows that are not blank, each with its place
HEADER_WITHIN = 30  # rows
_SUMS = re.compile(r"(?:grand |party |sub)?(?:totals?|sum|average|avg|mean):?", re.IGNORECASE)


def _strength(cells: list[str]) -> int:
    """How many different headers these cells name. One alone counts only if it is the name."""
    keys = {headers.meaning(cell) for cell in cells if cell} - {None}
    return len(keys) if len(keys) > 1 or "name" in keys else 0


def _is_header(cells: list[str]) -> bool:
    known = _strength(cells)
    enough = known > 3 or 2 * known > sum(map(bool, cells))
    return enough and not any(cell[:1].isdigit() for cell in cells)


def _turned(grid: Grid) -> Grid:
    lines = zip_longest(*(cells for _, cells in grid), fillvalue="")
    return [(f"Column {n}", list(cells)) for n, cells in enumerate(lines, 1) if any(cells)]


def _header(grid: Grid) -> tuple[int, int]:
    """The best header's strength, and its index."""
    strengths = [_strength(cells) for _, cells in grid[:HEADER_WITHIN]] or [0]
    return max(strengths), strengths.index(max(strengths))


def _sideways(grid: Grid) -> int:
    turned = _turned(grid[:HEADER_WITHIN])
    return _header(turned[:1])[0] if turned[1:] else 0


def header_strength(grid: Grid) -> tuple[int, int]:
    """Then the header's width, which settles a tie between separators."""
    strength, index = _header(grid)
    return max(strength, _sideways(grid)), len(grid[index][1]) if grid else 0


def read_table(grid: Grid, rules: Rules) -> Iterator[Found]:
    if _sideways(grid) > _header(grid)[0]:
        grid = _turned(grid)
    margin = min(next(n for n, cell in enumerate(cells) if cell) for _, cells in grid)
    grid = [(where, cells[margin:]) for where, cells in grid]
    best = _header(grid)[1]
    start = next(
        (n for n in range(best) if _is_header(grid[n][1]) and _strength(grid[n][1]) > 1), best
    )
    for where, cells in grid[:start]:
        yield f"{where}: {quoted(' '.join(cells))} is above the header."
    header: list[str] = []
    keys: dict[int, str] = {}
    section: list[Entry] = []
    for where, cells in grid[start:]:
        filled = [cell for cell in cells if cell]
        # A later header starts another table: the animals under the characters, say.
        if not header or _is_header(cells):
            yield from _with_one_scale(section)
            header, section = cells, []
            keys, skipped = _keys(header, rules)
            yield from skipped
        elif not all(re.fullmatch("[-:=+ ]+", cell) for cell in filled):
            found = _entry(where, cells, header, keys)
            if isinstance(found, Entry):
                section.append(found)
            else:
                yield found
    yield from _with_one_scale(section)


def _keys(header: list[str], rules: Rules) -> tuple[dict[int, str], list[str]]:
    meanings = [headers.meaning(cell) for cell in header]
    keys: dict[int, str] = {}
    unused, skipped = [], []
    # The corner cell is often blank, or says "Player" or "Who".
    spare = meanings[:1] if "species" in meanings else meanings
    if "name" not in meanings and None in spare:
        index = spare.index(None)
        meanings[index] = "name"
        skipped.append(f"No column is headed Name, so names come from column {index + 1}.")
    for index, meaning in enumerate(meanings):
        key = headers.under(rules, meaning) if meaning else None
        if key in keys.values():
            skipped.append(f"Column {quoted(header[index])} repeats an earlier one, which is used.")
        elif key:
            keys[index] = key
        elif header[index]:
            unused.append(quoted(header[index]))
    if unused:
        skipped.append(f"Columns that these rules do not use: {', '.join(unused)}.")
    return keys, skipped


def _entry(where: str, cells: list[str], header: list[str], keys: dict[int, str]) -> Found:
    texts = headers.merged({keys[n]: cell for n, cell in enumerate(cells) if n in keys})
    filled = [cell for cell in cells if cell]
    if _SUMS.fullmatch(filled[0]) or not texts:
        return f"{where}: {quoted(' '.join(filled))} is not a member."
    entry = Entry(where, texts)
    if len(filled) == 1 and len(keys) > 1:
        if len(filled[0]) > 60 or filled[0].endswith(":") or filled[0].startswith("#"):
            return f"{where}: {quoted(filled[0])} is not a member."
        entry.notes["row"] = "Nothing else is given. Leave it out if it is a heading or a remark."
    stray = [
        quoted(cell)
        for n, cell in enumerate(cells)
        if n not in keys and not is_empty(cell) and (n >= len(header) or not header[n])
    ]
    if stray:
        entry.notes["row"] = (
            f"No header for {', '.join(stray[:3])}. Check that no cell has slipped."
        )
    return entry


def _with_one_scale(section: list[Entry]) -> list[Entry]:
    """A lone 30 is 30' a round, but among 120s and 90s it is 30' a turn."""
    moves = [entry.texts.get("move", "").rstrip("'’′") for entry in section]
    if {"90", "120"} & set(moves) and not {"20", "40"} & set(moves):
        for entry, move in zip(section, moves, strict=True):
            if move == "30":
                entry.texts["move"] = "30' (10')"
                entry.notes["move"] = "30 was taken as feet a turn, like the others."
    return section
