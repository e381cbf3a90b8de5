"""Workbooks built as a test needs them."""

import io
from zipfile import ZipFile

from openpyxl import Workbook

from tests.importing.helpers import zipped

PARTY = [["Name", "Class", "CON", "HP"], ["Brenna", "Fighter", 14, 30], ["Tuck", "Thief", 9, 7]]
FIRST_SHEET = "xl/worksheets/sheet1.xml"


def book(**sheets):
    made = Workbook()
    made.remove(made.active)
    for name, rows in (sheets or {"Party": PARTY}).items():
        sheet = made.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return made


def saved(made):
    file = io.BytesIO()
    made.save(file)
    return file.getvalue()


def parts():
    with ZipFile(io.BytesIO(saved(book()))) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def with_sheet(xml):
    return zipped(parts() | {FIRST_SHEET: xml})


def with_one_string(text, columns, rows):
    """Every cell points at the same text, as Excel stores it."""
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/strings.xml" ContentType="{kind}"/><Override'
    row = "<row>" + '<c t="s"><v>0</v></c>' * columns + "</row>"
    files = parts() | {
        "xl/strings.xml": f"<sst {main}><si><t>{text}</t></si></sst>",
        FIRST_SHEET: f"<worksheet {main}><sheetData>{row * rows}</sheetData></worksheet>",
    }
    files["[Content_Types].xml"] = files["[Content_Types].xml"].replace("<Override", listed, 1)
    return zipped(files)
