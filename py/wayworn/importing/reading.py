"""Tells apart what was pasted or opened, and hands it to its reader."""

import re
from collections.abc import Iterable, Iterator

from wayworn import registry
from wayworn.importing.classifying import classify
from wayworn.importing.delimited import grid_of, is_plainly_a_table
from wayworn.importing.grid import CellTable, header_strength, tables_in
from wayworn.importing.names import read_names
from wayworn.importing.preview import (
    MOST_CHARACTERS,
    MOST_LINES,
    PASTE,
    Preview,
    Row,
    Rules,
    too_long,
)
from wayworn.importing.stat_lines import has_stat_lines, read_stat_lines
from wayworn.importing.table import read_tables
from wayworn.party.member import MOST_MEMBERS
from wayworn.rules.api.importing.found import Found, PartyError, Record, quoted, too_many
from wayworn.rules.api.importing.values import visible
from wayworn.text import MOST_BYTES, decoded

MOST_SKIPPED = 30  # that are listed
_RETYPE = "Copy the party's table or stat lines from it, and paste them."
_UNREADABLE = {
    rb"%PDF-": f"This is a PDF. {_RETYPE}",
    rb"\xd0\xcf\x11\xe0": f"This is an old .xls or .doc file, or one with a password. {PASTE}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|avif|mif1)": (
        "This is a picture, which cannot be read. Paste or type the party as text."
    ),
    rb"\{\\rtf": f"This is a rich text (.rtf) document. {_RETYPE}",
    rb"(?i:(?:\xef\xbb\xbf)?\s{0,99}<(?:!doctype|html|\?xml|table))": (
        f"This is a web page or XML. {_RETYPE}"
    ),
    rb"https?://": f"This is a link, and Wayworn fetches nothing. Open it. {_RETYPE}",
}
_NO_ROWS = "There are no rows of members in it."
_RESAVE = "Save it as “CSV UTF-8”, or open it, copy the party and paste it."
_FENCE = re.compile(r"```[a-z]{0,12}(?=[\r\n]|$)")  # from a chat


def read_party(source: str | bytes, rules: Rules) -> Preview:
    """Raises `PartyError` unless it finds at least one member who can join."""
    data = source[: MOST_BYTES + 1].encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MOST_BYTES:
        raise PartyError("That is larger than 20 MB. Copy just the party and paste it.")
    for signature, message in _UNREADABLE.items():
        if re.match(signature, data, re.DOTALL):
            raise PartyError(message)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _preview(read_tables(_in_workbook(data), rules), rules)
    try:
        text = data.decode() if isinstance(source, str) else decoded(data)
    except UnicodeError:
        raise PartyError(f"This is not text in UTF-8, UTF-16 or Windows-1252. {_RESAVE}") from None
    if "\0" in text:
        raise PartyError(f"This has zero bytes in it, so is damaged or not text. {_RESAVE}")
    return _preview(_in_text(text.removeprefix("\ufeff"), rules), rules)


def _in_text(text: str, rules: Rules) -> Iterable[Found]:
    text = _FENCE.sub("", text)
    if re.match(r'\s{0,999}(?:\{|\[\s{0,999}[\[\]{"])', text):
        return _in_json(text, rules)
    if re.search(r'\{\s{0,99}"\w{1,40}":', text[:2000]):
        raise PartyError("This JSON has other text before it. Remove all before its first bracket.")
    end = len(text.rstrip(" \t\r\n,;"))  # a spreadsheet may save every empty row
    if not end:
        raise PartyError("That is empty. Paste a party, or open a file that holds one.")
    text = text[:end] + text[end : end + 99].partition("\n")[0]
    if len(text) > MOST_CHARACTERS:
        raise too_long()
    text = visible(text)
    if has_stat_lines(text) and not is_plainly_a_table(text):
        reader = read_stat_lines
    elif grid := grid_of(text):
        return read_tables(tables_in(grid), rules)
    else:
        reader = read_names
    if sum(map(bool, text.split("\n"))) > MOST_LINES:
        raise too_long()
    return reader(text)


def _in_json(text: str, rules: Rules) -> Iterable[Found]:
    """By the campaign's own reader, or by another that can say which game the file is for."""
    for rule_set in (*registry.rule_sets(rules), *registry.RULE_SETS.values()):
        if rule_set.read_json:
            return rule_set.read_json(text, rule_set.name in rules)
    raise PartyError(f"This is JSON, which these rules cannot read. {PASTE}")


def _in_workbook(data: bytes) -> Iterator[CellTable | str]:
    # Most parties are pasted, and a file that is refused need not wait for openpyxl to load.
    from wayworn.importing.archive import checked_workbook

    try:
        file = checked_workbook(data)
        from wayworn.importing.workbook import read_workbook

        sheets = read_workbook(file)
    except (PartyError, ImportError):
        raise
    except Exception as error:  # zipfile and openpyxl raise a dozen kinds, with no common base
        raise PartyError(f"This workbook is damaged or cut short. {PASTE}") from error
    for name, grid, hidden in sheets:
        yield from hidden
        if header_strength(grid)[0]:
            yield from tables_in(grid, name)
        elif grid:
            yield f"Sheet {quoted(name)} has no header such as Name, Class, CON, HP."


def _preview(found: Iterable[Found], rules: Rules) -> Preview:
    rows: list[Row] = []
    skipped: list[str] = []
    members = 0
    for each in found:
        result = classify(each, rules) if isinstance(each, Record) else each
        if isinstance(result, str):
            skipped.append(result)
            continue
        rows.append(result)
        members += result.count
        if members > MOST_MEMBERS:
            raise too_many()
    if not rows:
        raise PartyError(" ".join(["Nobody was found to add.", *(skipped[-3:] or [_NO_ROWS])]))
    if len(skipped) > MOST_SKIPPED + 1:
        skipped[MOST_SKIPPED:] = [f"And {len(skipped) - MOST_SKIPPED} more."]
    return Preview(tuple(rows), tuple(skipped))
