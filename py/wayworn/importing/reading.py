"""Tells apart what was pasted or opened, and hands it to its reader."""

import re
from collections.abc import Iterable, Iterator

from wayworn.importing.casting import cast
from wayworn.importing.delimited import grid_of
from wayworn.importing.foundry import read_foundry
from wayworn.importing.names import read_names
from wayworn.importing.preview import (
    MOST_LINES,
    Entry,
    Found,
    PartyError,
    Preview,
    Row,
    Rules,
    quoted,
    too_long,
    too_many,
)
from wayworn.importing.stat_lines import has_stat_lines, read_stat_lines
from wayworn.importing.table import header_strength, read_table
from wayworn.importing.workbook import PASTE, read_workbook
from wayworn.party.member import MOST_MEMBERS
from wayworn.text import MOST_BYTES

MOST_CHARACTERS = 1_000_000  # of any text but JSON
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
_NOT_UTF8 = "Save it as “CSV UTF-8” or UTF-8 text, or open it, copy the party and paste it."
# Left by copying from a chat, a page, a terminal or a PDF, and never meant.
_FENCE = re.compile(r"```[a-z]{0,12}(?=[\r\n]|$)")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\x01-\x08\x0e-\x1f\x7f\u00ad\u200b\u200e\u200f\u2060\ufeff]"
)


def read_party(source: str | bytes, rules: Rules) -> Preview:
    """Raises `PartyError` unless it finds at least one member who can join."""
    data = source[: MOST_BYTES + 1].encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MOST_BYTES:
        raise PartyError("That is larger than 20 MB. Copy just the party and paste it.")
    for signature, message in _UNREADABLE.items():
        if re.match(signature, data, re.DOTALL):
            raise PartyError(message)
    zipped = data.startswith((b"PK\x03\x04", b"PK\x05\x06"))
    return _preview(_in_workbook(data, rules) if zipped else _in_text(_text(data), rules), rules)


def _text(data: bytes) -> str:
    if b"\0" in data:
        raise PartyError(f"This has zero bytes in it, so is UTF-16 or not text. {_NOT_UTF8}")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise PartyError(f"Line {line} has a character that is not UTF-8. {_NOT_UTF8}") from None


def _in_text(text: str, rules: Rules) -> Iterable[Found]:
    text = _FENCE.sub("", text)
    if re.match(r'\s{0,999}(?:\{|\[\s{0,999}[\[\]{"])', text):
        return read_foundry(text, rules)
    if re.search(r'\{\s{0,99}"\w{1,40}":', text[:2000]):
        raise PartyError("This JSON has other text before it. Remove all before its first bracket.")
    end = len(text.rstrip(" \t\r\n,;"))  # a spreadsheet may save every empty row
    if not end:
        raise PartyError("That is empty. Paste a party, or open a file that holds one.")
    text = text[:end] + text[end : end + 99].partition("\n")[0]
    if len(text) > MOST_CHARACTERS:
        raise too_long()
    lines = _INVISIBLE.sub("", text).replace("\u00a0", " ").splitlines()
    text = "\n".join(lines)
    if has_stat_lines(text) and not _is_headed(text):
        reader = read_stat_lines
    elif grid := grid_of(text):
        return read_table(grid, rules)
    else:
        reader = read_names
    if sum(map(bool, lines)) > MOST_LINES:
        raise too_long()
    return reader(text)


def _is_headed(text: str) -> bool:
    """A table may quote a stat line in its notes, under a header that has no figures."""
    top = re.match(r"[^0-9½]{0,2000}\n", text)
    grid = grid_of(top[0].replace('"', "")) if top else None
    return bool(grid and header_strength(grid)[0] > 1 and re.search("[,;\t|]", text[:2000]))


def _in_workbook(data: bytes, rules: Rules) -> Iterator[Found]:
    sheets = read_workbook(data)
    for name, grid in sheets:
        title = f"Sheet {quoted(name)}"
        if grid is None:
            yield f"{title} is hidden."
        elif header_strength(grid)[0]:
            placed = [(f"{title}, {where.lower()}", cells) for where, cells in grid]
            yield from read_table(placed if sheets[1:] else grid, rules)
        elif grid:
            yield f"{title} has no header such as Name, Class, CON, HP."


def _preview(found: Iterable[Found], rules: Rules) -> Preview:
    rows: list[Row] = []
    skipped: list[str] = []
    members = 0
    for each in found:
        result = cast(each, rules) if isinstance(each, Entry) else each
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
