"""Tells apart what was pasted or opened: text, JSON, a workbook, or something unreadable."""

import re
from typing import NamedTuple

from wayworn.core.text import MOST_BYTES, decoded
from wayworn.importing.grids.lines import PASTE, Limits, Worksheet
from wayworn.rules.api.importing.found import ReadError
from wayworn.rules.api.importing.values import visible

_RETYPE = "Copy the text that you need from it, and paste that."
_UNREADABLE = {
    rb"%PDF-": f"This is a PDF. {_RETYPE}",
    rb"\xd0\xcf\x11\xe0": f"This is an old .xls or .doc file, or one with a password. {PASTE}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|avif|mif1)": (
        "This is a picture, which cannot be read. Paste or type its words as text."
    ),
    rb"\{\\rtf": f"This is a rich text (.rtf) document. {_RETYPE}",
    rb"(?i:(?:\xef\xbb\xbf)?\s{0,99}<(?:!doctype|html|\?xml|table))": (
        f"This is a web page or XML. {_RETYPE}"
    ),
    rb"https?://": f"This is a link, and Wayworn fetches nothing. Open it. {_RETYPE}",
}
_RESAVE = "Save it as “CSV UTF-8”, or open it, copy what you need and paste it."
_FENCE = re.compile(r"```[a-z]{0,12}(?=[\r\n]|$)")  # from a chat


class Json(NamedTuple):
    text: str


Contents = str | Json | list[Worksheet]


def opened(source: str | bytes, limits: Limits) -> Contents:
    """Text comes back with one kind of space and line break, and its lines where they were."""
    data = source[: MOST_BYTES + 1].encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MOST_BYTES:
        raise ReadError("That is larger than 20 MB. Copy just the part you need and paste it.")
    for signature, message in _UNREADABLE.items():
        if re.match(signature, data, re.DOTALL):
            raise ReadError(message)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _sheets(data, limits)
    try:
        text = data.decode() if isinstance(source, str) else decoded(data)
    except UnicodeError:
        raise ReadError(f"This is not text in UTF-8, UTF-16 or Windows-1252. {_RESAVE}") from None
    if "\0" in text:
        raise ReadError(f"This has zero bytes in it, so is damaged or not text. {_RESAVE}")
    return _text(_FENCE.sub("", text.removeprefix("\ufeff")), limits)


def _text(text: str, limits: Limits) -> str | Json:
    # Not a [[wiki link]], a [ ] tick box or a {{template}}.
    if re.match(r'\s{0,999}(?:\{(?!\{\w)|\[\s{0,999}(?:[{"]|\[(?![^\W\d]|/)|\]\s*$))', text):
        return Json(text)
    if re.search(r'\{\s{0,99}"\w{1,40}":', text[:2000]):
        raise ReadError("This JSON has other text before it. Remove all before its first bracket.")
    end = len(text.rstrip(" \t\r\n,;"))  # a spreadsheet may save every empty row
    text = text[:end] + text[end : end + 99].partition("\n")[0] if end else ""
    if len(text) > limits.characters:
        raise limits.passed()
    return visible(text)


def _sheets(data: bytes, limits: Limits) -> list[Worksheet]:
    # Most sources are pasted, and a file that is refused need not wait for openpyxl to load.
    from wayworn.importing.grids.archive import checked_workbook

    try:
        file, too_long = checked_workbook(data, limits)
        from wayworn.importing.grids.workbook import read_workbook

        return read_workbook(file, too_long, limits)
    except (ReadError, ImportError):
        raise
    except Exception as error:  # zipfile and openpyxl raise a dozen kinds, with no common base
        raise ReadError(f"This workbook is damaged or cut short. {PASTE}") from error
