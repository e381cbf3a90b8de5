"""Reads a party from what the referee already has, into rows that can be checked and corrected."""

from wayworn.saves.packing import MOST_BYTES
from wayworn.saves.party.columns import LABELS, kinds
from wayworn.saves.party.joining import Plan, plan
from wayworn.saves.party.preview import Kind, PartyError, Preview, Row
from wayworn.saves.party.reading import read_party
from wayworn.saves.party.rows import edit_row

__all__ = [
    "LABELS", "MOST_BYTES", "Kind", "PartyError", "Plan", "Preview", "Row",
    "edit_row", "kinds", "plan", "read_party",
]  # fmt: skip
