"""Parts a whole text into its tables, and what lies between them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, zip_longest

from wayworn.importing.grids import Line
from wayworn.importing.tables import headings, prose
from wayworn.importing.tables.fitting import weight_of
from wayworn.importing.tables.notation import Span, climbs, follows, is_a_run, numbered, spans_of


@dataclass
class Section:
    above: list[Line]
    header: Line | None = None
    body: list[Line] = field(default_factory=list)
    is_list: bool = False


def sections_in(lines: list[Line]) -> tuple[list[Section], list[Line]]:
    """With the lines that come after them, or among their rows, and are no part of any."""
    sections: list[Section] = []
    loose: list[Line] = []
    others: list[Line] = []
    for line in _with_neighbours(list(_in_rows(lines))):
        last = sections[-1] if sections else None
        if line.kind not in ("row", "header"):
            loose.append(line)
        elif _is_a_header(line, last, fresh=bool(loose) or line.opens):
            sections.append(Section(loose, line))
            loose = []
        elif last and (not last.body or _goes_on(last, line, apart=bool(loose) or line.opens)):
            last.body.append(line)
            others, loose = others + loose, []
        else:
            sections.append(Section(loose, None, [line]))
            loose = []
    sections = _tidied(sections, loose)
    if not sections:
        return _lists(lines)
    return sections, others + loose


def _in_rows(lines: list[Line]) -> Iterator[Line]:
    for kind, run in groupby(lines, lambda line: line.kind in ("text", "item")):
        alike = list(run)
        if not kind:
            yield from map(_opened_out, alike)
        elif len(alike) < 3 and any(line.kind == "row" for line in lines):
            # Among rows of cells, a few may have been typed with a space.
            yield from (_opened_out(line) if numbered(line.text) else line for line in alike)
        else:
            yield from prose.in_rows(alike)


def _with_neighbours(lines: list[Line]) -> list[Line]:
    """A numbered line by itself, under a subheading, belongs to rows whose rolls it adjoins."""
    for order, step in ((range(len(lines)), 1), (range(len(lines))[::-1], -1)):
        beside: tuple[Span, ...] = ()
        for at in order:
            line = lines[at]
            own = numbered(line.text) if line.kind in ("text", "item") else None
            if own and beside:
                low, high = (beside, spans_of(own.roll))[::step]
                if follows(low[-1].high, high[0].low):
                    lines[at] = line._replace(cells=[own.roll, own.text], kind="row")
            if lines[at].kind in ("row", "header"):
                beside = spans_of(lines[at].cells[0])
    return lines


def _opened_out(line: Line) -> Line:
    """ "1 Wolves" beside "4 An ogre" is two rolls and two entries."""
    found = [numbered(cell) for cell in line.cells]
    if line.kind in ("heading", "header", "aside") or not found[0]:
        return line
    if any(spans_of(cell) for cell in line.cells):
        return line
    pairs = zip(found, line.cells, strict=True)
    cells = [part for own, cell in pairs for part in ((own.roll, own.text) if own else (cell,))]
    return line._replace(cells=cells, kind="row")


def _is_figure(cell: str) -> bool:
    return bool(spans_of(cell)) or weight_of(cell) is not None


def _is_a_header(line: Line, last: Section | None, *, fresh: bool) -> bool:
    first = next(filter(None, line.cells))
    if line.kind == "header":
        return not spans_of(first)
    if headings.is_of_rolls(first) and not (
        last and last.body and _is_figure(line.cells[-1]) and not fresh
    ):
        return True
    if any(map(_is_figure, line.cells)):
        return False
    if last and last.header and not last.body:
        return False
    return not last or fresh or line.cells == (last.header and last.header.cells)


def _low(line: Line) -> int | None:
    return next((spans_of(cell)[0].low for cell in line.cells if spans_of(cell)), None)


def _goes_on(section: Section, line: Line, *, apart: bool) -> bool:
    """Rolls that start again, after a gap or some words, are another table's."""
    first, low = _low(section.body[0]), _low(line)
    if not apart or first is None or low is None:
        return True
    return low > max(first, 1) or follows(_low(section.body[-1]) or 0, low) or low == 0 < first


def _tidied(sections: list[Section], after: list[Line]) -> list[Section]:
    kept: list[Section] = []
    carried: list[Line] = []
    for section in map(_turned, sections):
        header, last = section.header, kept[-1] if kept else None
        section.above[:0], carried = carried, []
        if header and not section.body:
            carried = [*section.above, header._replace(kind="text")]
            continue
        numbers = any(_is_figure(cell) for line in section.body for cell in line.cells)
        if (
            header
            and header.kind != "header"
            and not numbers
            and not headings.is_a_header(header.cells)
        ):
            section.header, section.body = None, [header, *section.body]
        # A table that runs over a page repeats its header.
        repeats = last and header and last.header and last.header.cells == header.cells
        if last and repeats and numbers and _goes_on(last, section.body[0], apart=True):
            last.body += section.body
            carried = section.above
        else:
            kept.append(section)
    after[:0] = carried
    return kept


def _turned(section: Section) -> Section:
    """If its rolls run across the top, and not down a side."""
    rows = [*filter(None, [section.header]), *section.body]
    across = [cell for cell in rows[0].cells[1:] if cell]
    down = any(spans_of(row.cells[0]) or spans_of(row.cells[-1]) for row in rows[1:])
    if down or not rows[1:] or not (all(map(spans_of, across)) and across[1:]):
        return section
    if not (is_a_run(across) and climbs(across)):
        return section
    columns = zip_longest(*(row.cells for row in rows), fillvalue="")
    lines = [
        Line(f"{rows[0].where}, column {n}", list(cells)) for n, cells in enumerate(columns, 1)
    ]
    headed = not spans_of(rows[0].cells[0])
    return Section(section.above, lines[0] if headed else None, lines[headed:])


def _lists(lines: list[Line]) -> tuple[list[Section], list[Line]]:
    """With no rolls anywhere, what stands under each heading is a list."""
    sections, others, above = [], [], list[Line]()
    bulleted = any(line.kind == "item" for line in lines)
    for is_text, run in groupby(lines, lambda line: line.kind in ("text", "item")):
        alike = list(run)
        if not is_text or (bulleted and all(line.kind != "item" for line in alike)):
            above += alike
            continue
        titles, entries, rest = prose.listed(alike)
        others += rest
        above += titles
        if entries:
            sections.append(Section(above, None, entries, is_list=True))
            above = []
    return sections, others + above
