"""Finds the tables in rows of cells: which columns are rolls, weights, entries or notes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, zip_longest

from wayworn.importing.grids import Line
from wayworn.importing.tables import headings
from wayworn.importing.tables.fitting import weight_of
from wayworn.importing.tables.found import Draft, Row
from wayworn.importing.tables.notation import climbs, dice_named, is_a_run, spans_of, steps_in
from wayworn.importing.tables.written import AS_IT_STANDS
from wayworn.world.tables import MOST_ENTRIES

DASH = re.compile(r"[-–—]*|n/a", re.IGNORECASE)
_DITTO = ('"', "“", "”", "〃", "''")


@dataclass(eq=False)
class Column:
    heading: str
    cells: list[str]
    place: int

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if not DASH.fullmatch(cell)]

    @cached_property
    def holds_counts(self) -> bool:
        count = r"[0-9]{0,3}d?[0-9]{1,3}(?: ?[-–+x×] ?[0-9]{1,3})?"
        plainly = not self.heading and all(re.fullmatch(count, one) for one in self.filled)
        return headings.is_of_counts(self.heading) or (plainly and bool(self.filled))


def drafts_in(header: Line | None, body: list[Line]) -> Iterator[Draft]:
    if body[MOST_ENTRIES:]:
        raise body[MOST_ENTRIES].refusal(f"A table has at most {MOST_ENTRIES} entries.")
    lines = zip_longest(header.cells if header else [], *(row.cells for row in body), fillvalue="")
    every = [Column(top, cells, at) for at, (top, *cells) in enumerate(lines)]
    columns = _with_ranges([column for column in every if any(column.cells)])
    if header:
        _refuse_a_chain(header, columns)
    rolls = [column for column in columns if _holds_rolls(column, column is columns[0])]
    if rolls[1:] and rolls[0] is columns[0] and rolls[-1] is columns[-1] and not rolls[-1].heading:
        del rolls[-1]  # With no entries after it, it is the number appearing.
    if weights := [] if rolls else [one for one in columns if _holds_weights(one, columns)]:
        rolls = weights
    texts = [column for column in columns if column not in rolls]
    if not texts:
        raise body[0].refusal("These are only numbers. Put an entry beside each roll.")
    if not rolls:
        yield from _without_rolls(texts, body)
    elif rolls[1:] and not any(rolls[0].place < one.place < rolls[-1].place for one in texts):
        yield from _sharing_entries(rolls, texts, body, weighted=bool(weights))
    else:
        yield from _side_by_side(rolls, texts, body, weighted=bool(weights))


def _with_ranges(columns: list[Column]) -> list[Column]:
    """A column of lowest rolls beside one of highest is one column of ranges."""
    for at, (low, high) in enumerate(pairwise(columns)):
        pairs = zip(low.cells, high.cells, strict=True)
        ranges = [f"{one}-{other or one}" for one, other in pairs]
        named = re.match(r"(?i)min|from|low", low.heading) and re.match(
            r"(?i)max|to\b|high", high.heading
        )
        runs = not high.heading and all(high.cells) and steps_in(ranges) == len(ranges) - 1 > 0
        if named or (runs and low.cells != high.cells and climbs(ranges)):
            return [*columns[:at], Column("Roll", ranges, low.place), *columns[at + 2 :]]
    return columns


def _refuse_a_chain(header: Line, columns: list[Column]) -> None:
    across = {column.heading.casefold() for column in columns[1:]}
    down = {cell.casefold() for cell in columns[0].cells}
    of_yesterday = re.search(r"(?i)\b(?:yesterday|previous)", header.text)
    if of_yesterday or (len(across & down) > 1 and not spans_of(columns[0].cells[0])):
        raise header.refusal(
            "This table depends on what was rolled the day before, and each day is rolled afresh "
            "here. Give one table, with a roll for each entry."
        )


def _holds_rolls(column: Column, is_first: bool) -> bool:
    rolls = [cell for cell in column.filled if spans_of(cell)]
    heading, ranged = column.heading, not all(weight_of(roll) is not None for roll in rolls)
    if not rolls or 2 * len(rolls) < len(column.filled):
        return False
    if headings.is_of_rolls(heading) or (dice_named(heading) and not headings.is_of_notes(heading)):
        return True
    from_one = min(spans_of(roll)[0].low for roll in rolls) <= 3
    if headings.is_of_weights(heading) or all(roll.endswith("%") for roll in rolls):
        return ranged
    if headings.is_of_counts(heading) or headings.is_of_notes(heading):
        return is_first and from_one and is_a_run(rolls) and climbs(rolls)
    if is_first:
        return ranged or climbs(rolls) or is_a_run(rolls)
    if heading == AS_IT_STANDS:
        return False
    placed = headings.is_a_place_or_time(heading)
    return (ranged and placed) or (climbs(rolls) and (is_a_run(rolls) or ranged or not rolls[1:]))


def _holds_weights(column: Column, columns: list[Column]) -> bool:
    if headings.is_of_weights(column.heading):
        return any(weight_of(cell) is not None for cell in column.filled)
    alone = not column.heading and len(columns) == 2
    named = headings.is_a_place_or_time(column.heading) or all("%" in one for one in column.filled)
    return bool(column.filled) and (alone or named) and None not in map(weight_of, column.filled)


def _parted(texts: list[Column]) -> list[list[Column]]:
    """Each column of entries, followed by those that only add to it."""
    plain = [one for one in texts if headings.is_of_entries(one.heading)]
    first = min(plain, key=lambda one: one.heading.lower() == "type", default=None)
    first = first or next((one for one in texts if not _adds(one, one)), texts[0])
    groups = [[first, *(one for one in texts if one.place < first.place and _adds(one, first))]]
    for column in texts:
        if column not in groups[0]:
            if _adds(column, groups[-1][0]):
                groups[-1].append(column)
            else:
                groups.append([column])
    return groups


def _adds(column: Column, entries: Column) -> bool:
    heading = column.heading
    if headings.is_of_counts(heading) or headings.is_of_notes(heading) or column.holds_counts:
        return True
    if column is entries or headings.is_a_place_or_time(heading) or heading.lower() == "weather":
        return False
    of_effects = heading.lower() in headings.EFFECTS or headings.is_of_weights(heading)
    return of_effects or not heading or headings.is_of_entries(entries.heading)


def _row(line: Line, at: int, roll: str, group: list[Column]) -> Row:
    def cell(column: Column) -> str:
        marks = () if column.heading == AS_IT_STANDS else _DITTO
        return next((one for one in column.cells[at::-1] if one not in marks), "")

    entries, *others = group
    number, notes = "", []
    for column in others:
        text, heading = cell(column), column.heading
        if DASH.fullmatch(text):
            continue
        if column.holds_counts and not number and len(text) <= 60:
            number = text
        elif heading.lower() in headings.EFFECTS:  # a column of ticks
            notes += [heading] * (text.lower() not in ("no", "n", "false", "0"))
        else:
            unsaid = not heading or re.fullmatch(
                r"(?i)notes?|desc\w*|details?|effects?|tags?", heading
            )
            notes.append(text if unsaid else f"{heading}: {text}")
    return Row(line, roll, cell(entries), number, "; ".join(notes))


def _without_rolls(texts: list[Column], body: list[Line]) -> Iterator[Draft]:
    unread = [
        re.match(r"[0-9]", cell) and not re.search(r"[a-z]{3}", cell) for cell in texts[0].cells
    ]
    is_numbered = texts[1:] and 2 * sum(map(bool, unread)) > len(body)
    if headings.is_of_rolls(texts[0].heading) or (is_numbered and not texts[0].holds_counts):
        raise body[0].refusal("The first column should hold rolls, such as 4 or 4-6.")
    places = sum(len(cell) < 20 and headings.is_a_place_or_time(cell) for cell in texts[0].cells)
    if texts[1:] and 3 * places >= 2 * len(body) and not headings.is_of_entries(texts[0].heading):
        yield from _a_list_to_a_row(texts, body)
        return
    for group in _parted(texts):
        rows = [_row(line, at, "", group) for at, line in enumerate(body) if group[0].cells[at]]
        yield Draft(rows, column=group[0].heading)


def _a_list_to_a_row(texts: list[Column], body: list[Line]) -> Iterator[Draft]:
    """ "Forest | Wolves, bears, elves", or a row for each of them."""
    drafts: dict[str, Draft] = {}
    is_listed = len(set(texts[0].cells)) == len(body)
    for at, line in enumerate(body):
        draft = drafts.setdefault(texts[0].cells[at], Draft([], column=texts[0].cells[at]))
        if is_listed:
            cells = [column.cells[at] for column in texts[1:]]
            items = cells if cells[1:] else re.split(r"[,;](?![^()]*\))", cells[0])
            draft.rows += [Row(line, "", item) for item in items if item.strip()]
        else:
            draft.rows.append(
                _row(line, at, "", [one for each in _parted(texts[1:]) for one in each])
            )
    yield from drafts.values()


def _sharing_entries(
    rolls: list[Column], texts: list[Column], body: list[Line], *, weighted: bool
) -> Iterator[Draft]:
    """One column of entries, and a column of rolls for each land."""
    group = [column for each in _parted(texts) for column in each]
    for column in rolls:
        rows = [
            _row(line, at, column.cells[at], group)
            for at, line in enumerate(body)
            if not DASH.fullmatch(column.cells[at])
        ]
        yield Draft(rows, column=column.heading, weighted=weighted)


def _side_by_side(
    rolls: list[Column], texts: list[Column], body: list[Line], *, weighted: bool
) -> Iterator[Draft]:
    """Each column of rolls with its entries. One that goes on from the last is the same table."""
    ahead = rolls[0].place < texts[0].place
    edges = [one.place for one in rolls]
    edges = [*edges, 10**6] if ahead else [-1, *edges[:-1], 10**6]
    before: list[Draft] = []
    for column, (start, end) in zip(rolls, pairwise(edges), strict=True):
        own = [one for one in texts if start < one.place < end]
        if not own:
            raise body[0].refusal(f"Column {column.place + 1} has rolls, but no entries beside it.")
        drafts = [_draft(column, group, body, weighted) for group in _parted(own)]
        if len(drafts) == len(before) and _goes_on(before[0], drafts[0]):
            for draft, more in zip(before, drafts, strict=True):
                draft.rows += more.rows
        else:
            yield from before
            before = drafts
    yield from before


def _draft(rolls: Column, group: list[Column], body: list[Line], weighted: bool) -> Draft:
    rows = (_row(line, at, rolls.cells[at], group) for at, line in enumerate(body))
    kept = [
        row
        for row in rows
        if (row.roll or row.text) and not (row.roll and DASH.fullmatch(row.roll))
    ]
    heading = group[0].heading
    if headings.is_a_place_or_time(rolls.heading) and not headings.is_a_place_or_time(heading):
        heading = rolls.heading
    return Draft(kept, column=heading, dice=rolls.heading, weighted=weighted)


def _goes_on(left: Draft, right: Draft) -> bool:
    starts = [{spans_of(row.roll)[:1] for row in one.rows} - {()} for one in (left, right)]
    lowest = [min(each, default=((0, 0),))[0][0] for each in starts]
    alike = left.column == right.column or not right.column
    return not left.weighted and alike and lowest[0] < lowest[1]
