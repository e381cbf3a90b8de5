"""What every kind of source becomes, and how much of it a subject will take."""

from typing import Literal, NamedTuple

from wayworn.rules.api.importing.found import ReadError, quoted

PASTE = "Copy the cells that you need and paste them, or save the sheet as CSV."
Kind = Literal[
    "heading",  # or a sheet's name
    "item",  # of a list. A bullet is removed, and a number is kept: "3. Crows"
    "text",
    "row",  # of cells
    "header",  # a row that Markdown rules off
    "aside",  # front matter, or words about something hidden: only to be listed as left out
]


class Line(NamedTuple):
    """A line or a row that is not blank, without its markup. Only a row has several cells."""

    where: str  # "Line 4", or "Sheet “Key”, row 4". Readers tell lines apart by it
    cells: list[str]
    kind: Kind = "row"
    level: int = 0  # of a heading; otherwise how many lists it is within
    opens: bool = False  # a paragraph, or whatever follows a blank line
    indented: bool = False
    bold: bool = False  # all of it, as a title may be

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    def left_out(self) -> str:
        return self.text if not self.where else f"{self.where}: {quoted(self.text)}"

    def refusal(self, why: str) -> ReadError:
        return ReadError(f"{self.where}, {quoted(self.text)}: {why}")


class Worksheet(NamedTuple):
    name: str
    lines: list[Line]
    unread: list[str]  # what is hidden or too long, in words


class Limits(NamedTuple):
    lines: int = 2000  # that are not blank, in a text or a sheet
    columns: int = 500
    characters: int = 1_000_000
    cells: int = 30_000  # that are filled, in a workbook

    def __str__(self) -> str:
        letters = "a million" if self.characters == 1_000_000 else f"{self.characters:,}"
        return f"{self.lines:,} lines, {self.columns} columns or {letters} characters"

    def passed(self) -> ReadError:
        return ReadError(f"That is more than {self}. Copy just the part you need and paste it.")
