"""From whatever was opened to its lines."""

import re
from collections.abc import Iterator

from wayworn.importing.grids.files import Contents, Json
from wayworn.importing.grids.lines import Limits, Line, Worksheet
from wayworn.importing.grids.markdown import read_markdown, unmarked
from wayworn.importing.grids.separated import Vote, separator_in, split
from wayworn.rules.api.importing.found import ReadError


def read_grid(contents: Contents, limits: Limits, vote: Vote = lambda rows: 0) -> Iterator[Line]:
    """Lazily, so that a long source can show progress. Any line may raise `ReadError`.

    A subject that knows its own headers can `vote` on whether "a, b" is two cells or a phrase.
    """
    if isinstance(contents, Json):
        raise ReadError("This is JSON, of a kind that is not read here. Paste it as plain lines.")
    if not isinstance(contents, str):
        yield from _of_sheets(contents)
        return
    mark = separator_in(contents, vote)
    lines = map(_of_cells, split(contents, mark)) if mark else read_markdown(contents)
    for count, line in enumerate(lines, 1):
        if count > limits.lines or len(line.cells) > limits.columns:
            raise limits.passed()
        if any(line.cells):
            yield line


def _of_cells(line: Line) -> Line:
    cells = [unmarked(cell) for cell in line.cells]
    if re.fullmatch(r"[-=_─ ]{3,}", "".join(cells)):
        return line._replace(cells=[])
    if cells[1:]:
        return line._replace(cells=cells)
    if heading := re.fullmatch(r"(#{1,6}) (.+)", cells[0]):
        return line._replace(cells=[heading[2]], kind="heading", level=len(heading[1]))
    return line._replace(cells=cells, kind="text")


def _of_sheets(sheets: list[Worksheet]) -> Iterator[Line]:
    for number, sheet in enumerate(sheets, 1):
        yield from (Line("", [words], "aside") for words in sheet.unread)
        if sheet.lines and sheets[1:]:
            yield Line(f"The name of sheet {number}", [sheet.name], "heading", 1, opens=True)
        yield from (line if line.cells[1:] else line._replace(kind="text") for line in sheet.lines)
