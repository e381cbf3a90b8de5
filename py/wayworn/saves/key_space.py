"""The keys of one campaign. Parts are written first, then the one record that names them."""

import re

from wayworn.saves.storage import PREFIX, Storage

ID = "[0-9a-f]{12}"
HEAD, CHUNK, STEP, POINT, MAP = "head", "j:", "u:", "p:", "m:"
RESCUED = "rescued"  # static/reconcile.js marks a second copy that it has had to set aside
_KEY = re.compile(f"{PREFIX}({ID}):(.+)")


def names_by_id(storage: Storage) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for key in filter(None, map(_KEY.fullmatch, storage.keys())):
        found.setdefault(key[1], []).append(key[2])
    return found


class KeySpace:
    def __init__(self, storage: Storage, campaign_id: str) -> None:
        self.storage = storage
        self.id = campaign_id
        self.waiting: dict[str, str] = {}  # parts that no stored head names yet

    def key(self, name: str) -> str:
        return f"{PREFIX}{self.id}:{name}"

    def names(self) -> list[str]:
        return names_by_id(self.storage).get(self.id, [])

    def get(self, name: str) -> str | None:
        return self.waiting.get(name) or self.storage.get(self.key(name))

    def remove(self, name: str) -> None:
        self.storage.remove(self.key(name))

    def commit(self, name: str, record: str) -> None:
        """Until the last write succeeds, nothing stored refers to the others."""
        for part, value in self.waiting.items():
            self.storage.set(self.key(part), value)
        self.storage.set(self.key(name), record)
        self.waiting.clear()
