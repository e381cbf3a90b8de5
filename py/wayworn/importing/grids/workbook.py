"""The cells of an .xlsx workbook, as the text that the spreadsheet shows."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import date
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from wayworn.importing.grids.lines import PASTE, Limits, Line, Worksheet
from wayworn.rules.api.importing.dates import MONTHS
from wayworn.rules.api.importing.found import quoted
from wayworn.rules.api.importing.values import visible

LONGEST_CELL = 32_767  # as in Excel


class _Parser(WorkSheetParser):
    """openpyxl's read-only sheets do not say what is hidden, but the parser behind them does."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        formula = cell["value"] is None and cell["data_type"] != "str" and element.findtext("{*}f")
        return cell | {"value": f"={formula}"} if formula else cell  # it was never calculated


def read_workbook(file: io.BytesIO, too_long: dict[str, str], limits: Limits) -> list[Worksheet]:
    """A sheet that is too long is left out, and says so."""
    with warnings.catch_warnings(action="ignore"):  # about what it could not save again
        book: Any = load_workbook(file, read_only=True, data_only=True, keep_links=False)
        sheets, room = [], limits.characters
        for sheet in book.worksheets:
            read, name = Worksheet(sheet.title, [], []), f"Sheet {quoted(sheet.title)}"
            excess, used = too_long.get(sheet._worksheet_path), 0
            if sheet.sheet_state != "visible":
                sheets.append(read._replace(unread=[f"{name} is hidden."]))
                continue
            for line in _shown_rows(sheet, read.unread, len(book.worksheets) > 1):
                read.lines.append(line)
                # One string can fill any number of cells at no cost to the file's size.
                used += sum(map(len, line.cells)) + len(line.cells)
                if used > room or read.lines[limits.lines :] or line.cells[limits.columns :]:
                    excess = str(limits)
                    break
            if excess:
                read = Worksheet(sheet.title, [], [f"{name} has more than {excess}. {PASTE}"])
            else:
                room -= used
            sheets.append(read)
    return sheets


def _shown_rows(sheet: Any, hidden: list[str], named: bool) -> Iterator[Line]:
    book = sheet.parent
    parser = _Parser(
        sheet._get_source(), sheet._shared_strings, True, book.epoch, book._date_formats
    )

    def place(what: str) -> str:
        return f"Sheet {quoted(sheet.title)}, {what}" if named else what.capitalize()

    hidden_columns: dict[int, str] = {}
    last = -1
    for number, cells in parser.parse():
        filled = {cell["column"]: cell for cell in cells if cell["value"] is not None}
        if not filled:
            continue
        opens, last = number > last + 1, number
        if _is_hidden(parser.row_dimensions.get(str(number), {})):
            first = _text(ReadOnlyCell(sheet, **filled[min(filled)]))
            hidden.append(f"{place(f'row {number}')}, {quoted(first)}, is hidden.")
            continue
        texts = {column: _text(ReadOnlyCell(sheet, **cell)) for column, cell in filled.items()}
        for span in filter(_is_hidden, parser.column_dimensions.values()):
            for column in [n for n in texts if int(span["min"]) <= n <= int(span["max"])]:
                hidden_columns.setdefault(column, texts.pop(column))
        if any(texts.values()):
            shown = [texts.get(n, "") for n in range(1, max(texts) + 1)]
            yield Line(place(f"row {number}"), shown, opens=opens)
    hidden += [
        f"{place(f'column {column}')}, {quoted(first)}, is hidden."
        for column, first in hidden_columns.items()
    ]


def _is_hidden(attributes: dict[str, str]) -> bool:
    return attributes.get("hidden") in ("1", "true")


def _text(cell: ReadOnlyCell) -> str:
    value = cell.value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, int | float | date):
        # An escape such as _x000D_ may be half of a character.
        halves = unescape(str(value)[:LONGEST_CELL]).encode("utf-16", "surrogatepass")
        return visible(halves.decode("utf-16", "replace")).strip()
    code = re.sub(r'"[^"]*"|\[[^\]]*\]|\\.', "", (cell.number_format or "")[:99]).lower()
    if isinstance(value, date):
        month = MONTHS[value.month - 1].title()
        if "d" not in code:
            return f"{month}-{value.year % 100:02}"
        return f"{value:%Y-%m-%d}" if "y" in code else f"{value.day}-{month}"
    digits = 2 if code.startswith("00") else 1  # which tells a percentile of 00 from none
    return f"{value * 100:0{digits}.10g}%" if "%" in code else f"{value:0{digits}.10g}"
