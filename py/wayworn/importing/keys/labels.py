"""Labels as keys write them, and as spreadsheets mangle them."""

import re

from wayworn.world.hexes import Labelled, read_label

_BEFORE = re.compile(r"(?i)(hex\b[ :.]*|hex(?=\d))?[#\[(']*")
_AMOUNT = re.compile(r"(?i) ?(?:[cesgp]p|xp|ft|feet|miles|years|coins)\b|[.,]\d|['’%]")


def whole_label(cell: str) -> Labelled | None:
    """A spreadsheet makes 101 of 0101, and 1.01 of 01.01."""
    if len(cell) > 16:
        return None
    text = re.sub(r"(?i)^hex|[\s#\[\]()'=\"]|[.:]$", "", re.sub(r"(?<=\d)[_ ](?=\d)", ".", cell))
    if text.isdigit() and len(text) in (3, 5):
        text = f"0{text}"
    found = read_label(f"0{text}" if re.fullmatch(r"\d\.0\d", text) else text)
    return found if found and not found.rest else None


def leading_label(text: str) -> tuple[Labelled, bool] | None:
    """And whether it is surely one. "1-3" may be a roll, "2.1" a section and "d6" a die."""
    before = _BEFORE.match(text)
    assert before
    text = text[before.end() :]
    if not (found := read_label(text)) or _AMOUNT.match(found.rest):
        return None
    style = found.labels
    sure = text[0] != "d" if style.letters else style.digits > 1 and style.between in ("", ".")
    return found, sure or bool(before[1])
