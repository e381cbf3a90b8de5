"""Reads a party from what the referee already has, into rows that can be checked and corrected."""

from wayworn.importing.games import kinds, layout
from wayworn.importing.joining import Plan, plan
from wayworn.importing.preview import Kind, PartyError, Preview, Row
from wayworn.importing.reading import read_party
from wayworn.importing.rows import edit_row
from wayworn.text import MOST_BYTES

__all__ = [
    "MOST_BYTES", "Kind", "PartyError", "Plan", "Preview", "Row",
    "edit_row", "kinds", "layout", "plan", "read_party",
]  # fmt: skip
