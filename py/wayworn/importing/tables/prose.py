"""Lines that are not in cells: numbered, wrapped, weighted, or a plain list."""

import re

from wayworn.importing.grids import Line
from wayworn.importing.tables import book, headings
from wayworn.importing.tables.notation import (
    Numbered,
    climbs,
    dice_named,
    follows,
    is_a_run,
    numbered,
    numbered_last,
    spans_of,
    steps_in,
)

_SHARE = r"[0-9]{1,3}(?:[.,][0-9]{1,2})? ?%"
_SHARED = re.compile(rf"\(?({_SHARE})\)?[\s:,–—-]+(.+)|(.{{1,300}}?)[\s:,–—-]+\(?({_SHARE})\)?")


def in_rows(lines: list[Line]) -> list[Line]:
    """Those with a roll or a chance become rows of that and their text. The others stay."""
    if book.is_in_cells(lines):
        return book.in_rows(lines)
    lines = book.rejoined(lines)
    if rows := _by_share(lines):
        return rows
    leading = _rolls(lines)
    if rows := _across(lines, leading):
        return rows
    if not _are_rolls(leading, lines):
        last = [numbered_last(line.text) for line in lines]
        rolls = [one.roll for one in last if one]
        if len(rolls) < max(2, len(lines) - 2) or not _is_whole(rolls):
            return lines
        return [_row(line, one) if one else line for line, one in zip(lines, last, strict=True)]
    rows = _unwrapped(lines, leading)
    places = [at for at, row in enumerate(rows) if row.kind == "row"]
    if places[-1] - places[0] == len(places) - 1:
        rows[places[0] : places[-1] + 1] = book.unfolded([rows[at] for at in places])
    return rows


def _row(line: Line, own: Numbered) -> Line:
    """A roll keeps its stop, so that it cannot be taken for a weight."""
    return line._replace(cells=[own.roll + "." * bool(own.mark), own.text], kind="row")


def _across(lines: list[Line], found: list[Numbered | None]) -> list[Line]:
    """If the rolls make a run only when each line is read as several."""
    rolls = [one.roll for one in found if one]
    if not rolls[1:] or steps_in(rolls):
        return []
    parts = (
        book.across(_row(line, one)) if one else [line]
        for line, one in zip(lines, found, strict=True)
    )
    rows = [row for part in parts for row in part]
    return rows if _is_whole([row.cells[0] for row in rows if row.kind == "row"]) else []


def _is_whole(rolls: list[str]) -> bool:
    return steps_in(rolls) >= len(rolls) - 1 and min(spans_of(roll)[0].low for roll in rolls) <= 3


def _by_share(lines: list[Line]) -> list[Line]:
    found = [None if numbered(line.text) else _SHARED.fullmatch(line.text) for line in lines]
    if sum(map(bool, found)) < max(2, len(lines) - 2):
        return []
    return [
        _row(line, Numbered(one[1] or one[4], "", one[2] or one[3])) if one else line
        for line, one in zip(lines, found, strict=True)
    ]


def _rolls(lines: list[Line]) -> list[Numbered | None]:
    """A number is no roll if it opens a wrapped line, or an item of an inner list."""
    found = [numbered(line.text) for line in lines]
    first = next((at for at, one in enumerate(found) if one), None)
    if first is None:
        return found
    marked = sum(bool(one.mark) for one in found if one) * 2 > sum(map(bool, found))
    level, top = lines[first].level, 0
    for at, (line, one) in enumerate(zip(lines, found, strict=True)):
        if not one:
            continue
        inner = line.kind == "item" and line.level > level > 0
        wrapped = one.is_bare and (marked or line.indented) and not follows(top, int(one.roll))
        if at > first and (inner or wrapped):
            found[at] = None
        else:
            top = spans_of(one.roll)[-1].high
    own = [(at, one) for at, one in enumerate(found) if one]
    if own[1:] and all(one[:2] == ("1", ".") for _, one in own):  # Markdown counts these itself.
        for count, (at, one) in enumerate(own, 1):
            found[at] = one._replace(roll=str(count))
    return found


def _are_rolls(found: list[Numbered | None], lines: list[Line]) -> bool:
    """Bare numbers that form no run are counts (J6)."""
    own = [one for one in found if one]
    rolls = [one.roll for one in own]
    others = [
        line
        for line, one in zip(lines, found, strict=True)
        if not (one or line.indented or headings.is_a_title(line.text))
    ]
    if not own or any(one.mark for one in own):
        return bool(own)
    start = found.index(own[0])
    above = [line.text for line in lines[:start][-1:] if headings.is_plain(line.text)]
    if any(map(dice_named, above)):  # Whatever stands above the dice is a title.
        others = [line for line in others if line not in lines[:start]]
    if above and len(own) > len(others):
        return True
    low = min(spans_of(roll)[0].low for roll in rolls)
    if not all(one.is_bare for one in own):
        return len(own) > len(others) or is_a_run(rolls) or (len(own) > 1 and climbs(rolls))
    if len(own) == 1:
        return low == 1 and len(book.unfolded([_row(lines[start], own[0])])) > 2
    # "1 troll, 2 bears, 4 elk" reads as counts, where "1 Troll, 2 Bears, 4 Elk" has a gap.
    counted = all(re.match(r"(?!an? |d[0-9])[a-z]", one.text) for one in own)
    if counted and len(own) <= 6 and not (climbs(rolls) and _is_whole(rolls)):
        return False
    if len(own) <= 3 and (low > 2 or len(others) >= len(own) or (low == 2 and others)):
        return low == 1 and own[0].text[0].isupper() and is_a_run(rolls)
    return is_a_run(rolls) and not (low == 2 and len(own) == 2)


def _unwrapped(lines: list[Line], found: list[Numbered | None]) -> list[Line]:
    rows: list[Line] = []
    for at, (line, own) in enumerate(zip(lines, found, strict=True)):
        if own:
            rows.append(_row(line, own))
        elif rows and rows[-1].kind == "row" and _goes_on(line, rows[-1], found[at:]):
            roll, text = rows[-1].cells
            broken = re.search(r"[a-z]-$", text) and line.text[0].islower()
            gap = "" if broken else "; " if line.kind == "item" and text[-1].isalnum() else " "
            rows[-1] = rows[-1]._replace(cells=[roll, text + gap + line.text])
        else:
            rows.append(line)
    return rows


def _goes_on(line: Line, row: Line, rest: list[Numbered | None]) -> bool:
    if line.indented and not row.indented or line.level > row.level > 0:  # noqa: RUF021
        return True
    if (
        line.opens
        or line.text.endswith(":")
        or re.match(r"[\^*†]", line.text)
        or spans_of(line.text)
    ):
        return False
    after = next(filter(None, rest), None)
    if after and spans_of(after.roll)[0].low > spans_of(row.cells[0])[0].low:
        return True
    unfinished = re.search(r"(?:[,;-]|\b(?:an?|the|of|and|or|with|in|to))$", row.cells[1])
    return bool(line.text[0].islower() or unfinished)


def listed(lines: list[Line]) -> tuple[list[Line], list[Line], list[Line]]:
    """Of lines with no rolls: those above the entries, the entries, and any others."""
    bulleted = any(line.kind == "item" for line in lines)
    start = 0
    for at, line in enumerate(lines[:-1]):
        alone = at == 0 and lines[1].opens and lines[2:] and not lines[2].opens
        stands_out = alone or (line.bold and not lines[-1].bold)
        if line.kind == "item" or not (bulleted or stands_out or headings.is_a_title(line.text)):
            break
        start = at + 1
    entries: list[Line] = []
    others: list[Line] = []
    for line in lines[start:]:
        inner = entries and (
            line.level > entries[-1].level > 0 or line.indented > entries[-1].indented
        )
        if inner:
            gap = "; " if line.kind == "item" else " "
            entries[-1] = entries[-1]._replace(cells=[entries[-1].text + gap + line.text])
        elif (bulleted and line.kind != "item") or re.match(
            r"\^|(?i:notes?|source):|.*:$", line.text
        ):
            others.append(line)
        else:
            entries.append(line)
    return lines[:start], entries, others
