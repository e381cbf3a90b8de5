"""From a paste or a file to the tables in it, and whatever was left out."""

import re
from collections.abc import Iterator

from wayworn.importing.grids import Json, Limits, Line, ReadError, opened, read_grid
from wayworn.importing.tables import book, headings
from wayworn.importing.tables.columns import DASH, drafts_in
from wayworn.importing.tables.fitting import fitted
from wayworn.importing.tables.found import Draft, FoundTable, Row, Tables
from wayworn.importing.tables.foundry import from_foundry
from wayworn.importing.tables.notation import dice_named, numbered, spans_of, steps_in, without_dice
from wayworn.importing.tables.sections import Section, sections_in
from wayworn.importing.tables.written import in_lines, written
from wayworn.world.encounters import LONGEST_ENTRY, Entry
from wayworn.world.tables import Rolls

LIMITS = Limits(lines=2000, columns=60, characters=200_000)
MOST_AT_ONCE = 50  # tables
LONGEST_JSON = 2_000_000


def read_tables(source: str | bytes) -> Tables:
    """Raises `ReadError` unless at least one table can be rolled on."""
    contents = opened(source, LIMITS)
    left_out: list[str] = []
    if isinstance(contents, Json):
        if len(contents.text) > LONGEST_JSON:
            raise ReadError("This JSON is more than 2 MB, which is too long for a table.")
        drafts = [from_foundry(contents.text)]
    else:
        drafts = list(_drafts(list(read_grid(contents, LIMITS, _vote)), left_out))
    drafts = [draft for draft in drafts if draft.rows]
    if len(drafts) > MOST_AT_ONCE:
        raise ReadError(f"That is more than {MOST_AT_ONCE} tables. Paste a few at a time.")
    tables = tuple(map(_found, drafts))
    if not any(table.rolls for table in tables):
        nothing = " ".join(["There is no table in that.", *left_out[:1]])
        raise ReadError(tables[0].problem if tables else nothing)
    return Tables(tables, tuple(left_out))


def as_found(rolls: Rolls, entries: tuple[Entry, ...]) -> Tables:
    """A table that is kept already, to be corrected like any other."""
    return Tables((FoundTable("", "", written(rolls, entries), rolls, entries),), ())


def _vote(rows: list[list[str]]) -> int:
    """ "4,5 Wolves" is not two cells."""
    headers = [cells for cells in rows[:5] if cells[1:] and not any(map(numbered, cells))]
    wide = [cells for cells in rows if headers and len(cells) >= len(headers[0])]
    short = 2 * len(wide) > len(rows) and all(len(cell) <= 30 for cell in headers[0])
    if short and headings.is_a_header(headers[0]):
        return 1
    rolls = [own.roll for cells in rows if (own := numbered(",".join(cells)))]
    listed = sum(len(spans_of(roll)) for roll in rolls)
    return -1 if listed > len(rolls) > 1 and steps_in(rolls) == listed - 1 else 0


def _drafts(lines: list[Line], left_out: list[str]) -> Iterator[Draft]:
    if html := next((line for line in lines if re.search(r"(?i)<t[dr][ >]", line.text)), None):
        raise html.refusal("This table is in HTML. Open it as a page, and copy it from there.")
    # Among other entries, such a sentence is one entry's own little table.
    if lines and all(
        headings.is_a_title(line.text) or line.kind == "heading" for line in lines[:-1]
    ):
        lines = [*lines[:-1], *book.without_its_lead(lines[-1])]
    sections, others = sections_in(lines)
    # Beside tables with rolls, one without is a list of something else.
    found = [(section, _in_section(section)) for section in sections]
    rolled = any(not isinstance(one, str) and _has_rolls(one) for _, one in found)
    problems, count = [], 0
    for section, drafts in found:
        if isinstance(drafts, str) or (rolled and not section.is_list and not _has_rolls(drafts)):
            first, last = section.header or section.body[0], section.body[-1]
            why = drafts if isinstance(drafts, str) else f"{first.left_out()} has no rolls."
            problems.append(f"{why} It is left out, down to {last.where.lower()}.")
            others += section.above
            continue
        outer = _outer(section, lines)
        others += [one for one in section.above if one != outer and _is_unused(one, section.above)]
        count += 1
        for draft in drafts:
            draft.above, draft.under = section.above, outer.text if outer else ""
            yield draft
    if found and not count:
        raise ReadError(str(found[0][1]))
    places = {line.where: at for at, line in enumerate(lines)}
    others.sort(key=lambda line: places.get(line.where, 0))
    left_out += [*problems, *(line.left_out() for line in others)]


def _outer(section: Section, lines: list[Line]) -> Line | None:
    """The heading that a table's own falls under, if that says where or when it is for."""
    title = _title(section.above)
    if not title or title not in lines:
        return None
    level = title.level if title.kind == "heading" else 7
    before = lines[: lines.index(title)][::-1]
    outer = next((line for line in before if line.kind == "heading" and line.level < level), None)
    return outer if outer and headings.is_a_place_or_time(outer.text) else None


def _has_rolls(drafts: list[Draft]) -> bool:
    return any(row.roll for draft in drafts for row in draft.rows)


def _in_section(section: Section) -> list[Draft] | str:
    if section.is_list:
        return [Draft([Row(line, "", line.text) for line in section.body])]
    try:
        return list(drafts_in(section.header, section.body))
    except ReadError as error:
        return str(error)


def _title(above: list[Line]) -> Line | None:
    named = [line for line in above if line.kind != "aside" and not headings.is_plain(line.text)]
    named = [
        line for line in named if line.kind == "heading" or not headings.says_to_roll(line.text)
    ]
    short = [line for line in named[-1:] if len(line.text) <= 60 and line.text[-1] not in ".!?"]
    headed = [line for line in named if line.kind == "heading"]
    if (
        short
        and headed
        and not (headings.is_a_place_or_time(short[0].text) or short[0].text[-1] == ":")
    ):
        short = []
    return next(iter(short + headed[-1:]), None)


def _is_unused(line: Line, above: list[Line]) -> bool:
    return line is not _title(above) and not headings.is_plain(line.text)


def _found(draft: Draft) -> FoundTable:
    line = _title(draft.above)
    title, column = (_bare(text) for text in (line.text if line else "", draft.column))
    try:
        rolls, rows = fitted(draft)
        entries = tuple(map(_entry, rows))
    except ReadError as error:
        named = [one.text for text in (draft.dice, draft.column) for one in dice_named(text)]
        named += [one.text for above in draft.above[-1:] for one in dice_named(above.text)]
        heading = "Weight" if draft.weighted else "".join(named[:1])
        text = in_lines(heading, [row[1:] for row in draft.rows])
        return FoundTable(title, column, text, problem=str(error), under=draft.under)
    text, notes = written(rolls, entries), tuple(draft.notes)
    return FoundTable(title, column, text, rolls, entries, notes, under=draft.under)


def _bare(title: str) -> str:
    words = re.sub(r"\(\s*\)|^\[!\w+\]", "", without_dice(title[:200])).split()
    return " ".join(words).strip(" :-–—,")


def _entry(row: Row) -> Entry:
    text, note = (" ".join(each.split()) for each in (row.text, row.note))
    if not text:
        raise row.line.refusal("This roll has no entry. Write one, if only “Nothing”.")
    if max(len(text), len(note)) > LONGEST_ENTRY:
        raise row.line.refusal(f"An entry has at most {LONGEST_ENTRY:,} characters.")
    return Entry(text="Nothing" if DASH.fullmatch(text) else text, number=row.number, note=note)
