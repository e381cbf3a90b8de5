"""Parts a whole text into its tables, and what lies between them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, takewhile, zip_longest

from wayworn.importing.grids import Line
from wayworn.importing.seasons import seasons_in
from wayworn.importing.tables import headings, prose
from wayworn.importing.tables.fitting import weight_of
from wayworn.importing.tables.notation import (
    Span,
    climbs,
    dice_named,
    follows,
    is_a_run,
    numbered,
    spans_of,
)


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
        elif last and last.body and not loose and _is_wrapped(line, last.body[-1]):
            *cells, end = last.body[-1].cells
            last.body[-1] = last.body[-1]._replace(cells=[*cells, f"{end} {line.text}"])
        elif _is_a_header(line, last, fresh=bool(loose) or line.opens):
            sections.append(Section(loose, line))
            loose = []
        elif last and (
            not last.body or _goes_on(last, line, loose, apart=bool(loose) or line.opens)
        ):
            last.body.append(line)
            others, loose = others + loose, []
        else:
            sections.append(Section(loose, None, [line]))
            loose = []
    sections = _tidied(sections, loose)
    if not sections:
        return _lists(lines)
    sections = [part for section in sections for part in _by_first_cell(section)]
    return _with_named_lists(sections, loose), others + loose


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


def _is_wrapped(line: Line, above: Line) -> bool:
    alone = not any(line.cells[:-1]) and len(line.cells) == len(above.cells) == 2
    return alone and line.text[0].islower() and bool(spans_of(above.cells[0]))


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


def _goes_on(section: Section, line: Line, between: list[Line], *, apart: bool) -> bool:
    """Rolls that start again after a gap, or stand under other dice, are another table's."""
    pairs = zip(map(spans_of, section.body[0].cells), map(spans_of, line.cells), strict=False)
    lows = next(((top[0].low, own[0].low) for top, own in pairs if top and own), None)
    if not (apart and lows):
        return True
    first, low = lows
    if any(one.kind == "heading" and dice_named(one.text) for one in between):
        return False
    return low > max(first, 1) or low == 0 < first


def _by_first_cell(section: Section) -> list[Section]:
    """Tables in one set of columns, where a first cell such as "Forest" says whose each row is."""
    parts: list[Section] = []
    for line in section.body:
        name, *cells = ["", *line.cells] if spans_of(line.cells[0]) else line.cells
        if name and (not parts or name != parts[-1].above[-1].text):
            title = Line(line.where, [name], "heading")
            parts.append(Section([title] if parts else [*section.above, title]))
        if not (parts and cells[1:] and any(map(_is_figure, cells))):
            return [section]
        parts[-1].body.append(line._replace(cells=cells))
    starts = {_low(part.body[0]) for part in parts}
    weighted = section.header and any(map(headings.is_of_weights, section.header.cells))
    named = all(part.body[1:] and any(map(str.isalpha, part.above[-1].text)) for part in parts)
    if not named or not (weighted or starts <= {1, 2, 3, 11}):
        return [section]
    header = section.header and section.header._replace(cells=section.header.cells[1:])
    for part in parts:
        fits = header and len(header.cells) >= len(part.body[0].cells)
        part.header = header if fits else None
    return parts


def _with_named_lists(sections: list[Section], after: list[Line]) -> list[Section]:
    """Beside tables with rolls, bullets are a table only under a heading such as "Night"."""
    every = []
    for loose, section in [*((one.above, one) for one in sections), (after, None)]:
        for title in [line for line in loose if line.kind == "heading"]:
            at = loose.index(title)
            below = list(
                takewhile(lambda line: line.level > 0 and line.kind != "heading", loose[at + 1 :])
            )
            is_named = headings.is_a_place_or_time(title.text) and not seasons_in(title.text)
            if is_named and below[1:] and not (section and loose[-1] is below[-1]):
                _, entries, others = prose.listed(below)
                every.append(Section([title], None, entries, is_list=True))
                loose[at : at + 1 + len(below)] = others
        every += [section] if section else []
    return every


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
        if (
            last
            and repeats
            and numbers
            and _goes_on(last, section.body[0], section.above, apart=True)
        ):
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
