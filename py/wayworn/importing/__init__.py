"""Reads a party from what the referee already has, into rows that can be checked and corrected."""

from wayworn.core.text import MOST_BYTES
from wayworn.importing.joining import Joining, plan
from wayworn.importing.layouts import kinds, layout
from wayworn.importing.preview import Kind, Preview, Row
from wayworn.importing.reading import read_party
from wayworn.importing.rows import edit_row
from wayworn.rules.api.importing.found import PartyError

__all__ = [
    "MOST_BYTES",
    "Joining",
    "Kind",
    "PartyError",
    "Preview",
    "Row",
    "edit_row",
    "kinds",
    "layout",
    "plan",
    "read_party",
]  # fmt: skip
