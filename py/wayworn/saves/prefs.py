"""Small choices that belong to the device, not to a campaign."""

from contextlib import suppress

from pydantic_core import from_json, to_json

from wayworn.saves.storage import PREFIX, Storage, StorageError

KEY = PREFIX + "prefs"
RESERVED = 100  # characters, so that secrets can still be hidden once storage is full


class Prefs:
    """Never raises: a choice that storage will not take holds until the page closes."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}

    def get(self, name: str, default: str = "") -> str:
        return (self._stored() | self._unsaved).get(name, default)

    def set(self, name: str, value: str) -> bool:
        """Whether storage took it, and so whether other tabs will hear."""
        self._unsaved[name] = value
        stored = self._stored()
        with suppress(StorageError):
            if stored | self._unsaved != stored:
                self._storage.set(KEY, to_json(stored | self._unsaved).decode().ljust(RESERVED))
            self._unsaved.clear()
        return not self._unsaved

    def _stored(self) -> dict[str, str]:
        with suppress(StorageError, ValueError, AttributeError):
            found = from_json(self._storage.get(KEY) or "{}")
            return {name: value for name, value in found.items() if isinstance(value, str)}
        return {}
