"""The cells of an .xlsx workbook, as the text that the spreadsheet shows."""

import io
import re
import zlib
from datetime import date, timedelta
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from wayworn.importing.dates import MONTHS
from wayworn.importing.preview import MOST_COLUMNS, MOST_LINES, PartyError, too_long
from wayworn.importing.table import Grid

MOST_UNPACKED = 5_000_000
MOST_SHEETS = 50
DEEPEST = 32
PASTE = "Copy the party's cells and paste them, or save the sheet as CSV."
_DATE_FORMATS = {"14": "d-m-y", "15": "d-m-y", "16": "d-m", "17": "m-y", "22": "d-m-y"}
_DAMAGE = (BadZipFile, ParseError, zlib.error, EOFError, LookupError, ValueError, ArithmeticError)


class _Bounded(TreeBuilder):
    """Refuses entities, which can multiply a small file, and endless nesting."""

    depth = 0

    def doctype(self, *_: object) -> None:
        raise ValueError

    def start(self, tag: Any, attrs: Any, /) -> Element:
        self.depth += 1
        if self.depth > DEEPEST:
            raise ValueError
        return super().start(tag, attrs)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)


def read_workbook(data: bytes) -> list[tuple[str, Grid | None]]:
    """Each sheet's name and cells. A hidden sheet has None."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if "xl/workbook.xml" not in archive.namelist():
                raise PartyError(_other_archive(archive.namelist()))
            return _Workbook(archive).sheets()
    except (*_DAMAGE, RuntimeError):  # zipfile's word for a password or an unknown method
        raise PartyError(f"This workbook is damaged or cut short. {PASTE}") from None


def _other_archive(names: list[str]) -> str:
    if "content.xml" in names:
        return f"This is an OpenDocument file, such as .ods. {PASTE}"
    if "word/document.xml" in names:
        return "This is a Word document. Copy the party's table or stat lines and paste them."
    if any(name.endswith((".iwa", "workbook.bin")) for name in names):
        return f"This is a Numbers or .xlsb spreadsheet. {PASTE}"
    return "This is a zip archive. Unpack it and open the files inside."


class _Workbook:
    def __init__(self, archive: ZipFile) -> None:
        self.archive, self.room = archive, MOST_UNPACKED
        self.book = self.part("xl/workbook.xml")
        self.strings = [_words(item) for item in self.part("xl/sharedStrings.xml")]
        styles = self.part("xl/styles.xml")
        codes = _DATE_FORMATS | {
            each.attrib["numFmtId"]: re.sub(
                r'"[^"]*"|\[[^\]]*\]|\\.', "", each.get("formatCode", "")[:99]
            )
            for each in styles.iterfind("{*}numFmts/{*}numFmt")
        }
        self.formats = [
            codes.get(each.get("numFmtId", ""), "").lower()
            for each in styles.iterfind("{*}cellXfs/{*}xf")
        ]
        from_1904 = any(
            each.get("date1904") in ("1", "true") for each in self.book.iterfind("{*}workbookPr")
        )
        self.epoch = date(1904, 1, 1) if from_1904 else date(1899, 12, 30)

    def part(self, name: str) -> Element:
        if name not in self.archive.namelist():
            return Element("missing")
        info = self.archive.getinfo(name)
        self.room -= info.file_size
        if self.room < 0:
            raise PartyError(f"This workbook unpacks to more than 5 MB of cells. {PASTE}")
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError
        parser = XMLParser(target=_Bounded())
        with self.archive.open(info) as packed:
            parser.feed(packed.read(info.file_size))
        root: Element = parser.close()
        return root

    def sheets(self) -> list[tuple[str, Grid | None]]:
        links = self.part("xl/_rels/workbook.xml.rels")
        targets = {link.attrib["Id"]: link.attrib["Target"] for link in links}
        listed = self.book.findall("{*}sheets/{*}sheet")
        if len(listed) > MOST_SHEETS:
            raise PartyError(f"This workbook has more than {MOST_SHEETS} sheets. {PASTE}")
        sheets: list[tuple[str, Grid | None]] = []
        for sheet in listed:
            (link,) = (value for key, value in sheet.attrib.items() if key.endswith("}id"))
            path = "xl/" + targets[link].removeprefix("/xl/")
            visible = sheet.get("state", "visible") == "visible"
            sheets.append((sheet.get("name", ""), self.grid(self.part(path)) if visible else None))
        return sheets

    def grid(self, sheet: Element) -> Grid:
        grid: Grid = []
        for number, row in enumerate(sheet.iterfind("{*}sheetData/{*}row"), 1):
            cells: list[str] = []
            column = 0
            for cell in row.iterfind("{*}c"):
                column = _column(cell.get("r", "")) or column + 1
                if text := self.text(cell).strip():
                    if column > MOST_COLUMNS or len(grid) >= MOST_LINES:
                        raise too_long()
                    cells += [""] * (column - 1 - len(cells)) + [text[:5000]]
            if cells:
                grid.append((f"Row {int(row.get('r', number))}", cells))
        return grid

    def text(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext("{*}v", "")
        if kind == "inlineStr":
            return "".join(_words(each) for each in cell.iterfind("{*}is"))
        if not value:
            formula = cell.findtext("{*}f")
            return f"={formula}" if formula and kind != "str" else ""  # never calculated
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":
            return "yes" if value == "1" else "no"
        if kind != "n":
            return value
        style = int(cell.get("s", 0))
        code = self.formats[style] if style < len(self.formats) else ""
        if "m" not in code or not ("d" in code or "y" in code):
            return f"{float(value):.10g}"
        day = self.epoch + timedelta(days=float(value))
        month = MONTHS[day.month - 1].title()
        if "d" not in code:
            return f"{month}-{day.year % 100:02}"
        return day.isoformat() if "y" in code else f"{day.day}-{month}"


def _words(item: Element) -> str:
    return "".join(each.text or "" for each in (*item.findall("{*}t"), *item.findall("{*}r/{*}t")))


def _column(reference: str) -> int:
    number = 0
    for letter in reference[:3].rstrip("0123456789"):
        number = number * 26 + ord(letter) - ord("A") + 1
    return number
