"""The cells of an .xlsx workbook, as the text that the spreadsheet shows."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from wayworn.importing.grid import Grid
from wayworn.importing.preview import (
    LONGEST_CELL,
    MOST_CHARACTERS,
    MOST_COLUMNS,
    MOST_LINES,
    too_long,
)
from wayworn.rules.api.importing.dates import MONTHS
from wayworn.rules.api.importing.found import quoted
from wayworn.rules.api.importing.values import visible


class Worksheet(NamedTuple):
    name: str
    grid: Grid
    hidden: list[str]  # what was left out, in words


class _Parser(WorkSheetParser):
    """openpyxl's read-only sheets do not say what is hidden, but the parser behind them does."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        formula = cell["value"] is None and cell["data_type"] != "str" and element.findtext("{*}f")
        return cell | {"value": f"={formula}"} if formula else cell  # it was never calculated


def read_workbook(file: io.BytesIO) -> list[Worksheet]:
    with warnings.catch_warnings(action="ignore"):  # about what it could not save again
        book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
        sheets, room = [], MOST_CHARACTERS
        for sheet in book.worksheets:
            read = Worksheet(sheet.title, [], [])
            if sheet.sheet_state != "visible":
                read.hidden.append(f"Sheet {quoted(sheet.title)} is hidden.")
            else:
                for where, cells in _shown_rows(sheet, read.hidden, len(book.worksheets) > 1):
                    read.grid.append((where, cells))
                    # One string can fill any number of cells at no cost to the file's size.
                    room -= sum(map(len, cells)) + len(cells)
                    if room < 0 or len(read.grid) > MOST_LINES:
                        raise too_long()
            sheets.append(read)
    return sheets


def _shown_rows(sheet: Any, hidden: list[str], named: bool) -> Iterator[tuple[str, list[str]]]:
    book = sheet.parent
    parser = _Parser(
        sheet._get_source(), sheet._shared_strings, True, book.epoch, book._date_formats
    )

    def place(what: str) -> str:
        return f"Sheet {quoted(sheet.title)}, {what}" if named else what.capitalize()

    hidden_columns: dict[int, str] = {}
    for number, cells in parser.parse():
        filled = {cell["column"]: cell for cell in cells if cell["value"] is not None}
        if not filled:
            continue
        if max(filled) > MOST_COLUMNS:
            raise too_long()
        if _is_hidden(parser.row_dimensions.get(str(number), {})):
            first = _text(ReadOnlyCell(sheet, **filled[min(filled)]))
            hidden.append(f"{place(f'row {number}')}, {quoted(first)}, is hidden.")
            continue
        texts = {column: _text(ReadOnlyCell(sheet, **cell)) for column, cell in filled.items()}
        for span in filter(_is_hidden, parser.column_dimensions.values()):
            for column in [n for n in texts if int(span["min"]) <= n <= int(span["max"])]:
                hidden_columns.setdefault(column, texts.pop(column))
        if any(texts.values()):
            yield place(f"row {number}"), [texts.get(n, "") for n in range(1, max(texts) + 1)]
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
