"""Cells that are parted by tabs, commas, semicolons or runs of spaces."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from wayworn.importing.grids.lines import Line
from wayworn.rules.api.importing.found import ReadError

ALIGNED = " "  # columns lined up with two or more spaces
SAMPLE = 60  # lines
_END = "\0"  # a last line of its own, unless an open quote swallows it
# A subject's opinion of the first rows as one separator splits them: for it, against it, or 0.
Vote = Callable[[list[list[str]]], int]


def top_of(text: str, count: int = SAMPLE) -> list[str]:
    filled = (found[0] for found in re.finditer(".+", text) if found[0].strip(" \t,;|"))
    return [line[:4000] for line in islice(filled, count)]


def separator_in(text: str, vote: Vote) -> str | None:
    """None for prose, lists and Markdown. Prose has commas too, but with a space after each."""
    top = top_of(text)
    if sum("|" in line for line in top) > max(1, sum("\t" in line.strip() for line in top)):
        return None
    tabbed = sum(bool(re.search(r"[^\t]\t", re.sub(r"^\s*[-*+•]\t(?!.*\t)", "", s))) for s in top)
    if tabbed and 2 * tabbed >= len(top):
        return "\t"
    # Under headings that are parted by commas, a semicolon is within a cell.
    commas_first = bool(top) and top[0].count(",") > 1 and ";" not in top[0]
    for mark in (",", ";", ALIGNED) if commas_first else (";", ",", ALIGNED):
        rows = [line.cells for line in split("\n".join(top), mark, whole=False)]
        parted = [len(cells) for cells in rows if cells[1:]]
        if mark == ALIGNED:
            plain = 3 * max(Counter(parted).values(), default=0) >= 2 * len(rows) > 2
        else:
            tight = re.compile(rf'{mark}(?:[^ 0-9]|[0-9](?![0-9]{{2}} )| ")|{mark}{mark}$')
            plain = 5 * sum(bool(tight.search(line)) for line in top) >= 3 * min(
                len(top), len(rows)
            )
        opinion = vote(rows) if parted else -1
        if opinion > 0 or (plain and opinion == 0):
            return mark
    return None


def split(text: str, mark: str, *, whole: bool = True) -> Iterator[Line]:
    """Unless it is the `whole` text, it may stop in the middle of a quoted cell."""
    if mark == ALIGNED:
        text, mark = re.sub(r"(?<=\S)(?:(?<![^\d][.!?]) {2,}| {3,})", "\t", text), "\t"
    # A spreadsheet's quotes always pair up. Any others in pasted cells are someone's words.
    quote = None if mark == "\t" and not _is_well_quoted(text) else '"'
    source = io.StringIO(f"{text}\n{_END}")
    reader = csv.reader(source, delimiter=mark, skipinitialspace=True, quotechar=quote)
    number, opens = 1, True
    try:
        for cells in reader:
            if cells and cells[-1].endswith(_END):
                if whole and cells != [_END]:
                    raise ReadError(
                        f'Line {number} opens a quotation mark (") that never closes. '
                        "Remove or close it."
                    )
                cells[-1] = cells[-1].removesuffix(_END)
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                yield Line(f"Line {number}", [cell.strip() for cell in cells], opens=opens)
            number, opens = reader.line_num + 1, not cells
    except csv.Error:
        raise ReadError(
            f"Line {number} has a cell too long to read. Look for an unclosed quotation mark."
        ) from None


def _is_well_quoted(text: str) -> bool:
    try:
        for _ in csv.reader(io.StringIO(text), delimiter="\t", strict=True):
            pass
    except csv.Error:
        return False
    return True
