"""Campaigns kept in a browser's storage.

Start-up needs only what is named here. `backup`, `link` and `reports` load on first use.
"""

from wayworn.saves.format import Newer, Unreadable
from wayworn.saves.listing import Entry, Usage
from wayworn.saves.points import RestorePoint
from wayworn.saves.save import Save, Stale
from wayworn.saves.shelf import Shelf
from wayworn.saves.state import Invalid
from wayworn.saves.storage import MemoryStorage, Storage, StorageError

__all__ = [
    "Entry",
    "Invalid",
    "MemoryStorage",
    "Newer",
    "RestorePoint",
    "Save",
    "Shelf",
    "Stale",
    "Storage",
    "StorageError",
    "Unreadable",
    "Usage",
]
