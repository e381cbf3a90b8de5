"""A key's tables: a row for each hex, or several."""

import re

from wayworn.importing.grids import Line
from wayworn.importing.keys.found import Found, role_of
from wayworn.importing.keys.labels import leading_label, whole_label
from wayworn.importing.keys.words import FEATURES
from wayworn.world.hexes import Hex, Labelled, read_label


def is_header(cells: list[str]) -> bool:
    roles = {*map(role_of, cells)}
    others = roles - {"", "hex"}
    return len(cells) > 1 and ("hex" in roles or len(others) > 1) and not whole_label(cells[0])


class Table:
    """With no header, each cell is taken for what it looks like."""

    def __init__(self, found: Found, header: list[str]) -> None:
        self.found, self.header = found, header
        self.roles = [*map(role_of, header)]
        if "terrain" not in self.roles:
            kinds = ("terrain" * (title.lower() in ("type", "environment")) for title in header)
            self.roles = [role or kind for role, kind in zip(self.roles, kinds, strict=True)]
        self.labelled = self.roles.index("hex") if "hex" in self.roles else None
        self.last: Hex | None = None
        self.has_decimals = False

    def read(self, line: Line) -> bool:
        """Whether it was a hex's."""
        cells = dict(enumerate(line.cells))
        if label := self._label(cells):
            self.last = self.found.add(label)
        # A merged cell leaves the label out of a hex's later rows.
        elif line.opens or self.labelled is None or cells.get(self.labelled):
            self.last = None
        if at := self.last:
            named = label.rest.strip(" -–—:.)]") if label else ""
            notes = [self.found.take(at, "name", named)] if named else []
            notes += [self._cell(at, n, cell) for n, cell in cells.items() if cell]
            self.found.note(at, *filter(None, notes))
        return bool(at)

    def _label(self, cells: dict[int, str]) -> Labelled | None:
        """Takes it out of the cells."""
        if self.labelled is None and "column" in self.roles and "row" in self.roles:
            column, row = (cells.pop(self.roles.index(one), "") for one in ("column", "row"))
            both = f"{column}{row}" if column.isalpha() else f"{column:0>2}.{row:0>2}"
            return whole_label(both) if column and row else None
        if self.labelled is None:
            for n, cell in [*cells.items()][: len(self.header) or 2]:
                led = leading_label(cell)
                if whole_label(cell) and (led[1] if led else cell.isdigit()):
                    self.labelled = n
                    break
            else:
                return None
        cell = cells.get(self.labelled, "")
        # Beside 1.09, a spreadsheet's 1.1 is 01.10.
        self.has_decimals = self.has_decimals or bool(re.fullmatch(r"[1-9]\.0\d", cell))
        if self.has_decimals and re.fullmatch(r"\d\d?\.\d", cell):
            label = read_label(f"{cell}0".zfill(5))
        elif not (label := whole_label(cell)) and (led := leading_label(cell)):
            label = None if re.match(r"\W*\d", led[0].rest) else led[0]
        if label:
            del cells[self.labelled]
        return label

    def _cell(self, at: Hex, n: int, cell: str) -> str:
        found, vocabulary = self.found, self.found.vocabulary
        role, title = (self.roles[n], self.header[n]) if n < len(self.header) else ("", "")
        if not self.header:
            after = n - (self.labelled or 0)
            if after == 1 and (vocabulary.is_terrain(cell) or cell.islower()):
                role = "terrain"
            elif 0 < after < 3 and len(cell.split()) < 6 and cell[-1] not in ".!?":
                is_land = not found.places[at].words and vocabulary.is_terrain(cell)
                role = "terrain" if is_land else "name"
        elif not role and vocabulary.is_terrain(cell, strictly=True):
            meant = {*map(vocabulary.meaning, vocabulary.words(cell))}
            role = "terrain" if "terrain" not in self.roles or meant <= {*FEATURES} else ""
        rest = found.take(at, role, cell).strip("-–—") and cell
        return f"{title}: {rest}" if rest and title and role not in ("notes", "name") else rest
