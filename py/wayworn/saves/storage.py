"""What saving needs from a browser: the shape of localStorage."""

from typing import Protocol

PREFIX = "wayworn:"


class StorageError(Exception):
    """Storage is full or blocked."""


class Storage(Protocol):
    """Any call may raise `StorageError`. A `set` that does leaves the old value."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class MemoryStorage:
    def __init__(self, items: dict[str, str] | None = None) -> None:
        self.items = dict(items or {})

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def set(self, key: str, value: str) -> None:
        self.items[key] = value

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.items)
