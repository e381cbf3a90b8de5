"""Reads the members in each table, and leaves out the tables of other things."""

import re
from collections.abc import Iterable, Iterator

from wayworn.importing import headers, layouts
from wayworn.importing.grid import CellTable
from wayworn.importing.headers import PLAYER, PROPERTY, THING
from wayworn.importing.preview import Rules
from wayworn.rules.api.importing.found import Found, Record, quoted
from wayworn.rules.api.importing.values import is_empty

_SUMS = re.compile(r"(?:grand |party |sub)?(?:totals?|sum|average|avg|mean):?", re.IGNORECASE)
_SHARE = re.compile(r"18/(0[.,](?!00?$)[0-9]{1,2}|1(?:[.,]00?)?)")
_OF_THINGS = re.compile(
    r"(?i)\b(?:gear|equipment|inventory|item|spell|spellbook|weapon|armou?r|treasure|loot|supplies"
    r"|price|shop|log|calendar)s?\b"
)
_OF_PEOPLE = re.compile(
    r"(?i)party|character|\bn?pcs?\b|hero|hireling|hench|retainer|follower|porter|crew|animal|mount"
)


def read_tables(found: Iterable[CellTable | str], rules: Rules) -> Iterator[Found]:
    party_seen = False
    names: set[str] = set()
    for table in found:
        if isinstance(table, str):
            yield table
            continue
        meanings = {key.partition(".")[0] for key in map(headers.meaning, table.header) if key}
        about = f"{table.where}: the table headed {quoted(', '.join(filter(None, table.header)))}"
        if _lists_things(table, meanings, party_seen):
            yield f"{about} does not look like members. If it is, give it a column such as CON."
            continue
        read = _read(table, rules)
        own = {each.texts.get("name", "") for each in read if isinstance(each, Record)}
        if len(own) > 1 and own <= names:
            yield f"{about} names the same members again. To use its columns, make one table."
            continue
        names |= own
        party_seen |= not meanings <= _vague()
        yield from read


def _vague() -> set[str]:
    return {THING, PLAYER, "race", *(key for key, one in layouts.every_column() if one.vague)}


def _lists_things(table: CellTable, meanings: set[str], party_seen: bool) -> bool:
    if meanings & {key for key, column in layouts.every_column() if column.vital}:
        return False
    if PROPERTY in meanings or _OF_THINGS.search(table.title):
        return True
    if THING in meanings and "name" not in meanings:
        return "class" not in meanings or headers.meaning(table.header[0]) == THING
    return party_seen and meanings <= _vague() and not _is_of_people(table)


def _is_of_people(table: CellTable) -> bool:
    headed = THING not in map(headers.meaning, table.header) and table.header[0]
    return bool(_OF_PEOPLE.search(f"{table.title} {headed}"))


def _read(table: CellTable, rules: Rules) -> list[Found]:
    keys, skipped = _keys(table, rules)
    found = [_entry(where, cells, table.header, keys) for where, cells in table.rows]
    entries = [each for each in found if isinstance(each, Record)]
    _give_one_scale(entries)
    _restore_percentiles(entries)
    return [*skipped, *found]


def _keys(table: CellTable, rules: Rules) -> tuple[dict[int, str], list[str]]:
    header = headers.completed(table.header)
    meanings = [headers.meaning(heading) for heading in header]
    keys: dict[int, str] = {}
    unused, skipped = [], []
    if "name" not in meanings and (index := _column_of_names(table, meanings)) is not None:
        keys[index] = "name"
        source = quoted(header[index]) if header[index] else f"column {index + 1}"
        skipped.append(f"No column is headed Name, so names come from {source}.")
    elif "Name" in (titles := [heading.title() for heading in header]):
        keys[titles.index("Name")] = "name"  # before "Character", which may be a manner
    for index, heading in enumerate(header):
        if index in keys:
            continue
        key = headers.key_under(rules, heading)
        if key in keys.values():
            skipped.append(f"Column {quoted(heading)} repeats another, which is used.")
        elif key:
            keys[index] = key
        elif heading:
            unused.append(quoted(heading))
    if unused:
        skipped.append(f"Columns that these rules do not use: {', '.join(unused)}.")
    return keys, skipped


def _column_of_names(table: CellTable, meanings: list[str | None]) -> int | None:
    """It is often headed "Player", "Who" or nothing, and may follow the rows' numbers."""
    # Animals can go by their species, and the words after it are seldom names.
    spare = meanings[: meanings.index("species")] if "species" in meanings else meanings
    for index in (n for n, key in enumerate(spare) if key in (None, PLAYER)):
        cells = [row[index] for _, row in table.rows if row[index:] and row[index]]
        if 2 * sum(bool(re.search(r"[^\W\d_]{2}", cell)) for cell in cells) > len(cells):
            return index
    return None


def _entry(where: str, cells: list[str], header: list[str], keys: dict[int, str]) -> Found:
    texts = headers.merged({keys[n]: cell for n, cell in enumerate(cells) if n in keys})
    filled = [cell for cell in cells if cell]
    # A total's label may be under the table to the left.
    wordless = "name" not in texts and not any(map(str.isalpha, "".join(filled)))
    if _SUMS.fullmatch(filled[0]) or wordless or not texts:
        return f"{where}: {quoted(' '.join(filled))} is not a member."
    entry = Record(where, texts)
    if len(filled) == 1 and len(keys) > 1:
        if len(filled[0]) > 60 or filled[0].endswith(":") or filled[0].startswith("#"):
            return f"{where}: {quoted(filled[0])} is not a member."
        entry.notes["row"] = "Nothing else is given. Leave it out if it is a heading or a remark."
    headless = [
        cell
        for n, cell in enumerate(cells)
        if n > min(keys) and n not in keys and not is_empty(cell) and not any(header[n : n + 1])
    ]
    if headless:
        listed = ", ".join(map(quoted, headless[:3]))
        entry.notes["row"] = f"No header for {listed}. Check that no cell has slipped."
    return entry


def _give_one_scale(entries: list[Record]) -> None:
    """A lone 30 is 30' a round, but among 120s and 90s it is 30' a turn."""
    moves = [entry.texts.get("move", "").rstrip("'’′") for entry in entries]
    if {"90", "120"} & set(moves) and not {"20", "40"} & set(moves):
        for entry, move in zip(entries, moves, strict=True):
            if move == "30":
                entry.texts["move"] = "30' (10')"
                entry.notes["move"] = "30 was taken as feet a turn, like the others."


def _restore_percentiles(entries: list[Record]) -> None:
    """A percent column that lost its format holds 0.76, and then its 1 is 100% and not 01."""
    found = [(entry, _SHARE.fullmatch(entry.texts.get("str", ""))) for entry in entries]
    shares = [(entry, match[1]) for entry, match in found if match]
    if any(share.startswith("0") for _, share in shares):
        for entry, share in shares:
            percent = round(float(share.replace(",", ".")) * 100)
            entry.texts["str"] = f"18/{percent % 100:02}"
            entry.notes["str"] = f"The percentile {share} was taken as {percent}%."
