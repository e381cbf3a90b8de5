"""Opens a zip file, and passes on only a workbook that is small enough to read quickly."""

import io
import re
from collections import Counter
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from wayworn.importing.grids.lines import PASTE, Limits
from wayworn.rules.api.importing.found import ReadError

MOST_UNPACKED = 5  # MB for the sheets, and as much for the rest, for each 30,000 cells allowed
MOST_SHEETS = 50
DEEPEST = 32
# Pictures, and these caches, can be large and are never read.
_NEEDED = re.compile(r"(?!.*(?:calcChain|pivotCache|externalLinks/)).*\.(?:xml|rels)")
_MAIN = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_EMPTY_SHEET = b'<worksheet xmlns="%s"><sheetData/></worksheet>' % _MAIN
# Strict Open XML has the same elements under other names, which openpyxl does not know.
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": _MAIN,
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": (
        b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
}


class _TooLong(Exception):
    """With what there is too much of."""


def checked_workbook(data: bytes, limits: Limits) -> tuple[io.BytesIO, dict[str, str]]:
    """A copy with only the parts that were checked, and why any sheet in it was left empty.

    Damage raises what the parsers raise.
    """
    copy, too_long = io.BytesIO(), dict[str, str]()
    megabytes = MOST_UNPACKED * max(1, limits.cells // Limits().cells)
    with ZipFile(io.BytesIO(data)) as archive, ZipFile(copy, "w") as kept:
        if "xl/workbook.xml" not in archive.namelist():
            raise ReadError(_other_archive(archive.namelist()))
        parts = [part for part in archive.infolist() if _NEEDED.fullmatch(part.filename)]
        if len(parts) > 1000:
            raise ReadError(f"This workbook has more than 1,000 parts. {PASTE}")
        seen: Counter[str] = Counter()
        # The small sheets come first, so that a long one of other notes cannot crowd them out.
        for part in sorted(parts, key=lambda part: part.file_size):
            is_sheet = bool(re.fullmatch(r"xl/worksheets/[^/]+", part.filename))
            try:
                seen[pile := "sheet bytes" if is_sheet else "bytes"] += part.file_size
                if seen[pile] > megabytes * 1_000_000:
                    raise _TooLong(f"{megabytes} MB of cells")
                xml = _unpacked(archive, part)
                _count_elements(xml, seen, limits)
            except _TooLong as what:
                if not is_sheet:
                    raise ReadError(f"This workbook has more than {what}. {PASTE}") from None
                xml, too_long[part.filename] = _EMPTY_SHEET, str(what)
            kept.writestr(part.filename, xml)
    return copy, too_long


def _unpacked(archive: ZipFile, part: ZipInfo) -> bytes:
    if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise ValueError("no spreadsheet compresses this way")
    with archive.open(part) as packed:
        xml = packed.read(part.file_size)
    for strict, usual in _STRICT.items():
        xml = xml.replace(strict, usual)
    return xml


def _count_elements(xml: bytes, seen: Counter[str], limits: Limits) -> None:
    """Stops at the first limit, having built nothing."""
    # A cell that holds anything has a <v> or an <is>.
    cells = (limits.cells, "filled cells")
    counted = {"sheet": (MOST_SHEETS, "sheets"), "v": cells, "is": cells}
    depth = 0

    def start(tag: str, _: object) -> None:
        nonlocal depth
        depth += 1
        if depth > DEEPEST:
            raise ValueError("nested too deeply")
        if (name := tag.rpartition(":")[2]) in counted:
            most, what = counted[name]
            seen[what] += 1
            if seen[what] > most:
                raise _TooLong(f"{most:,} {what}")

    def end(_: str) -> None:
        nonlocal depth
        depth -= 1

    def doctype(*_: object) -> None:
        raise ValueError("entities can multiply a small file")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.StartDoctypeDeclHandler = doctype
    parser.Parse(xml, True)


def _other_archive(names: list[str]) -> str:
    if "content.xml" in names:
        return f"This is an OpenDocument file, such as .ods. {PASTE}"
    if "word/document.xml" in names:
        return "This is a Word document. Copy the text that you need from it, and paste that."
    if any(name.endswith((".iwa", "workbook.bin")) for name in names):
        return f"This is a Numbers or .xlsb spreadsheet. {PASTE}"
    return "This is a zip archive. Unpack it and open the files inside."
