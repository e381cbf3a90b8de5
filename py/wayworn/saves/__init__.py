"""Campaigns kept in a browser's storage.

Start-up needs only what is named here. `backup`, `link` and `reports` load on first use.
"""

from wayworn.saves.format import Newer, Unreadable
from wayworn.saves.listing import Summary, Usage
from wayworn.saves.points import RestorePoint
from wayworn.saves.repository import Repository
from wayworn.saves.save import Save, Stale
from wayworn.saves.snapshot import Invalid
from wayworn.saves.storage import MemoryStorage, Storage, StorageError

__all__ = [
    "Invalid",
    "MemoryStorage",
    "Newer",
    "Repository",
    "RestorePoint",
    "Save",
    "Stale",
    "Storage",
    "StorageError",
    "Summary",
    "Unreadable",
    "Usage",
]
