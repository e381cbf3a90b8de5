"""Hands each line of a key to its reader."""

import re
from collections.abc import Sequence

from wayworn.core.work import Work, finish, share
from wayworn.importing.grids import Limits, Line, ReadError, opened, read_grid
from wayworn.importing.grids.separated import top_of
from wayworn.importing.keys import prose
from wayworn.importing.keys.found import Found
from wayworn.importing.keys.labels import leading_label, whole_label
from wayworn.importing.keys.rows import Table, is_header
from wayworn.importing.keys.text_mapper import is_text_mapper, read_text_mapper
from wayworn.importing.keys.words import Vocabulary
from wayworn.world.hexes import Labelled
from wayworn.world.key import MOST_HEXES, MOST_NOTES
from wayworn.world.lands import Land

AT_MOST = f"A map has at most {MOST_HEXES:,} hexes, and {MOST_NOTES:,} characters of notes."
NO_HEXES = "No hexes were found. Start each row, heading or item with a label: 0605, 06.05 or F5."
_STARTS = re.compile(r"(?m)^[-#*| \"]{0,9}(?:Hex )?(\d{2,3}\.?\d{2,3}|[A-Z]{1,2}\d{1,3})\b")


class _Limits(Limits):
    def passed(self) -> ReadError:
        return ReadError(f"This key is too large. {AT_MOST}")


LIMITS = _Limits(lines=150_000, characters=3 * MOST_NOTES, cells=100_000)


def read_key(source: str | bytes, lands: Sequence[Land]) -> Work[Found]:
    """Raises `ReadError` unless there is a hex in it."""
    contents, found = opened(source, LIMITS), Found(Vocabulary(lands))
    yield 0
    text = contents if isinstance(contents, str) else ""
    # At a glance, so that no time is spent on reading it. Some notes start with a number too.
    if len({*_STARTS.findall(text)}) > 1.1 * MOST_HEXES:
        raise LIMITS.passed()
    if is_text_mapper(text):
        yield from read_text_mapper(found, text)
    else:
        lines, openers, size = list[Line](), prose.Openers(), 0
        for line in read_grid(contents, LIMITS, _vote):
            lines.append(line)
            openers.see(line)
            size += len(line.text) + 4
            if len(lines) % 50 == 0:
                yield 0.6 * size / max(size, len(text))
        yield from share(_read_lines(found, lines, openers), 0.6, 1)
    if not found.places:
        raise ReadError(NO_HEXES)
    return found


def _vote(rows: list[list[str]]) -> int:
    marked = sum(bool(re.match(r"#+ |[-*+] ", cells[0])) for cells in rows)
    labelled = sum(bool(cells[1:] and any(map(whole_label, cells[:2]))) for cells in rows)
    if any(map(is_header, rows)) and not marked > labelled:
        return 1
    bare = sum(bool(leading_label(cells[0])) and not whole_label(cells[0]) for cells in rows)
    return 1 if labelled > marked + bare else -1 if marked + bare else 0


def _read_lines(found: Found, lines: list[Line], openers: prose.Openers) -> Work[None]:
    table = Table(found, [])
    under: tuple[Labelled, Line, list[Line]] | None = None
    for number, line in enumerate(lines):
        if number % 50 == 0:
            yield number / len(lines)
            if len(found.places) > MOST_HEXES:
                raise LIMITS.passed()
        label = openers.label(line)
        if under and prose.is_under(line, under[1], labelled=bool(label)):
            under[2].append(line)
            continue
        if under:
            prose.read_hex(found, *under)
            under = None
        is_row = line.kind in ("row", "header") or (
            (table.last or table.header) and whole_label(line.text)
        )
        if line.kind == "header":
            table = Table(found, [])
        if is_row and table.header and table.read(line):
            continue
        if is_row and is_header(line.cells):
            table = Table(found, line.cells)
        elif label:
            under = label, line, []
        elif not (is_row and table.read(line)):
            found.left_out.append(line.left_out())
    if under:
        prose.read_hex(found, *under)


def looks_like_a_key(source: str | bytes, lands: Sequence[Land]) -> bool:
    """By its first lines, for a box that expects something else."""
    try:
        contents = opened(source, LIMITS)
        if isinstance(contents, list):
            contents = "\n".join("\t".join(one.cells) for s in contents for one in s.lines[:40])
        if not isinstance(contents, str):
            return False
        found = finish(read_key("\n".join(top_of(contents, 120)), lands))
    except ReadError:
        return False
    meaning = found.vocabulary.meaning
    landed = sum(any(map(meaning, place.words)) for place in found.places.values())
    padded = sum(count for style, count in found.styles.items() if style.digits > 1)
    return 3 * landed >= len(found.places) > 1 or (padded > 2 and min(found.places).row < 10)
