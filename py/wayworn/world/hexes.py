"""Hexes labelled by column and row, as in 0605. Every other column sits half a hex low."""

import re
from typing import NamedTuple


class Hex(NamedTuple):
    column: int
    row: int
    digits: int = 2

    def __str__(self) -> str:
        return f"{self.column:0{self.digits}}{self.row:0{self.digits}}"

    def height(self, odd_columns_low: bool) -> int:
        """In half hexes, from the top."""
        return 2 * self.row + (self.column % 2 == odd_columns_low)

    def neighbours(self, odd_columns_low: bool) -> list["Hex"]:
        near = (
            self._replace(column=self.column + across, row=self.row + down)
            for across in (-1, 0, 1)
            for down in (-1, 0, 1)
        )
        height = self.height(odd_columns_low)
        return [
            one
            for one in near
            if abs(one.height(odd_columns_low) - height) == 1 + (one.column == self.column)
            and all(0 <= each < 10**self.digits for each in one[:2])
        ]


def read_hex(label: str) -> Hex | None:
    """A name may follow the number: "0605 Old tower"."""
    found = re.match(r"([0-9]{4}|[0-9]{6})\b", label)
    if not found:
        return None
    digits = len(found[1]) // 2
    return Hex(int(found[1][:digits]), int(found[1][digits:]), digits)


def labels_in(text: str) -> list[str]:
    """Those of a list such as "0605 → 0606", "A1 A2" or "1014, 1015 Ruins", with their names."""
    text, label = " ".join(text.split()), r"\b(?:[0-9]{1,3}\.?[0-9]{2,3}|[A-Za-z]{1,2}[0-9]{1,3})\b"
    if re.fullmatch(rf"{label} ?(?:[-–]|\.\.\.?|to) ?{label}", text):
        raise ValueError("That may be two hexes or all between them. List each, with commas.")
    between = r"\s*(?:[-–—=]*>|[→⇒➔➜,;/|–—-]|\b(?:then|to|and)\b)\s*"
    labels: list[str] = []
    # After a name, only punctuation begins another hex: "0605 Tower of 1066" is one.
    for part in re.split(rf"\s*(?:[-–—=]+>|[→⇒➔➜])\s*|(?:{between}){{1,2}}(?={label})", text):
        run = re.match(rf"(?:{label} )+(?={label})", part)
        labels += [*run[0].split(), part[run.end() :]] if run else [part]
    # "Ruins, 1015" is a name and its hex.
    if sum(bool(re.match(label, each)) for each in labels) < 2 and not re.search("[>→⇒➔➜]", text):
        return [text]
    return [each.strip(" ,;") for each in labels if each]
