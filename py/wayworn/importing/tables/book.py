"""Text copied from a book comes a cell to a line, a column at a time, or two columns to a line."""

import re
from itertools import groupby, pairwise

from wayworn.importing.grids import Line
from wayworn.importing.tables import headings
from wayworn.importing.tables.notation import (
    climbs,
    dice_named,
    follows,
    is_a_run,
    numbered,
    spans_of,
)
from wayworn.world.encounters import LONGEST_ENTRY
from wayworn.world.tables import MOST_ENTRIES


def _is_roll(line: Line) -> bool:
    return bool(spans_of(line.text))


def is_in_cells(lines: list[Line]) -> bool:
    """One number alone is more likely the page's."""
    alone = [line.text for line in lines if _is_roll(line)]
    led = [one.roll for line in lines if (one := numbered(line.text))]
    return len(alone) > 1 and (is_a_run(alone) or len(alone) > len(led))


def rejoined(lines: list[Line]) -> list[Line]:
    """Among numbered lines, a few rolls may stand above their entries."""
    whole: list[Line] = []
    before = ""
    for line in lines:
        own, alone = numbered(line.text), whole[-1].text if whole and _is_roll(whole[-1]) else ""
        if alone and before and _runs_on(before, alone) and not (own or _is_roll(line)):
            whole[-1], before = whole[-1]._replace(cells=[f"{alone} {line.text}"]), alone
        else:
            whole.append(line)
            before = own.roll if own else before
    return whole


def in_rows(lines: list[Line]) -> list[Line]:
    """Lines of one cell each, as rows of a roll and its cells."""
    start = next(at for at, line in enumerate(lines) if _is_roll(line))
    above, body = lines[:start], lines[start:]
    if rows := _by_stride(above, body):
        return rows
    runs = [list(run) for _, run in groupby(body, _is_roll)]
    if len(runs[0]) > 1:
        return _by_column(above, runs)
    rows = list(above)
    for at, line in enumerate(body):
        own = numbered(line.text)
        # A short cell may have kept its roll beside it.
        joined = own and rows[-1].cells[1:] and _runs_on(rows[-1].cells[0], own.roll)
        if _is_roll(line):
            rows.append(line._replace(kind="row"))
        elif own and joined and not _comes_next(body[at:], own.roll):
            rows.append(line._replace(cells=[own.roll, own.text], kind="row"))
        elif rows[-1].kind != "row" or _is_apart(line, rows[-1], body[at:]):
            rows.append(line)
        else:
            roll, *text = rows[-1].cells
            rows[-1] = rows[-1]._replace(cells=[roll, " ".join([*text, line.text])])
    return rows


def _runs_on(before: str, roll: str) -> bool:
    return follows(spans_of(before)[-1].high, spans_of(roll)[0].low)


def _comes_next(rest: list[Line], roll: str) -> bool:
    after = next(filter(_is_roll, rest), None)
    return bool(after and spans_of(after.text)[0].low == spans_of(roll)[0].low)


def _is_apart(line: Line, row: Line, rest: list[Line]) -> bool:
    """A note after the table, or the next one's title."""
    after = next(filter(_is_roll, rest), None)
    is_last = not after or spans_of(after.text)[0].low <= spans_of(row.cells[0])[0].low
    return bool(row.cells[1:]) and is_last and (line.opens or not line.text[0].islower())


def _by_stride(above: list[Line], body: list[Line]) -> list[Line]:
    """A header of three cells or more, and as many lines to each row."""
    for width in range(3, min(len(above), len(body) // 2, 12) + 1):
        header, firsts = above[-width:], body[::width]
        rolls = [line.text for line in firsts]
        regular = len(body) % width == 0 and all(map(_is_roll, firsts)) and climbs(rolls)
        if regular and headings.is_of_rolls(header[0].text):
            cells = [*header, *body]
            rows = (cells[at : at + width] for at in range(0, len(cells), width))
            return above[:-width] + [_row(row) for row in rows]
    return []


def _row(cells: list[Line]) -> Line:
    return cells[0]._replace(cells=[cell.text for cell in cells], kind="row", opens=False)


def _by_column(above: list[Line], runs: list[list[Line]]) -> list[Line]:
    rows = list(above)
    for rolls, texts in zip(runs[::2], [*runs[1::2], []], strict=False):
        count, first = len(rolls), texts[0].text if texts else ""
        named = [line for line in above[-1:] if headings.is_of_rolls(line.text)]
        headed = headings.is_plain(first) or headings.is_a_place_or_time(first)
        headed = len(texts) % (count + 1) == 0 and bool(named or headed) and len(texts) != count
        if len(texts) != count and not headed:
            texts = _unwrapped(texts)  # noqa: PLW2901
        if not texts or (len(texts) != count and not headed):
            raise rolls[0].refusal(
                f"{count} rolls stand alone from here, and {len(texts)} lines follow them. "
                "Put each entry on one line, beside its roll."
            )
        size = count + headed
        columns = [texts[at : at + size] for at in range(0, len(texts), size)]
        if headed:
            corner = rows.pop() if rows[-1:] == named != [] else rolls[0]._replace(cells=["Roll"])
            rolls.insert(0, corner)
        rows += [_row(list(cells)) for cells in zip(rolls, *columns, strict=True)]
    return rows


def _unwrapped(texts: list[Line]) -> list[Line]:
    whole: list[Line] = []
    for line in texts:
        if whole and line.text[0].islower():
            whole[-1] = whole[-1]._replace(cells=[f"{whole[-1].text} {line.text}"])
        else:
            whole.append(line)
    return whole


def unfolded(rows: list[Line]) -> list[Line]:
    """Rows of a roll and a text, where each text may go on: "Wolves 4 An ogre"."""
    done: list[Line] = []
    while len(done) < MOST_ENTRIES:
        top, pairs = spans_of(rows[-1].cells[0])[-1].high, []
        for row in rows:
            if not (pair := _parted(row, top)):
                break
            pairs.append(pair)
            top = spans_of(pair[1].cells[0])[-1].high
        if len(pairs) < max(len(rows) - 1, min(len(rows), 2)):
            break
        done += [left for left, _ in pairs] + rows[len(pairs) :]
        rows = [right for _, right in pairs]
    return done + rows


def across(row: Line) -> list[Line]:
    """Those that run on along one line: "1 Wolves 2 Pilgrims"."""
    rows = [row]
    while len(rows) < 4 and (pair := _parted(rows[-1], spans_of(rows[-1].cells[0])[-1].high)):
        rows[-1:] = pair
    return rows


def without_its_lead(line: Line) -> list[Line]:
    """A table in one sentence, "Roll d6: 1-3 wolves; 4-6 an ogre", as a title and its rolls."""
    lead, colon, rest = line.text.partition(": ")
    own = None if numbered(line.text) or not dice_named(lead) else numbered(rest)
    if not own or not across(line._replace(cells=[own.roll, own.text]))[1:]:
        return [line]
    return [line._replace(cells=[lead + colon.strip()]), line._replace(cells=[rest], opens=False)]


def _parted(row: Line, top: int) -> tuple[Line, Line] | None:
    roll, text = row.cells
    if len(text) > LONGEST_ENTRY:
        return None
    for before, start in pairwise([0, *(at.end() for at in re.finditer(r"\s(?=\(?[0-9])", text))]):
        own = numbered(text[start:])
        plainly = own and not (own.is_bare and own.text[0].islower() and not text[before].islower())
        plainly = plainly or text[:start].endswith("; ")
        if own and plainly and follows(top, spans_of(own.roll)[0].low):
            left = text[:start].rstrip(" ,;")
            return row._replace(cells=[roll, left]), row._replace(cells=[own.roll, own.text])
    return None
