"""What can be said of stored campaigns without opening them."""

from contextlib import suppress
from typing import NamedTuple

from wayworn.saves.format import Unreadable
from wayworn.saves.head import read_record
from wayworn.saves.key_space import HEAD, KeySpace
from wayworn.saves.storage import PREFIX, Storage, StorageError

BUDGET = 2_500_000


class Summary(NamedTuple):
    id: str
    name: str
    rules: tuple[str, ...] = ()
    now: int = 0  # game time
    played: float = 0  # real time
    problem: str | None = None


class Usage(NamedTuple):
    used: int  # characters, keys included
    budget: int = BUDGET

    @property
    def nearly_full(self) -> bool:
        return self.used >= self.budget * 0.8


def stored_summary(key_space: KeySpace) -> Summary | None:
    try:
        if (text := key_space.get(HEAD)) is None:
            return None
        head = read_record(text).head
    except StorageError:
        return None
    except Unreadable as error:
        return Summary(key_space.id, "A campaign that cannot be read", problem=str(error))
    return Summary(key_space.id, head.name, head.rules, head.now, head.played)


def usage_of(storage: Storage) -> Usage:
    with suppress(StorageError):
        ours = filter(lambda key: key.startswith(PREFIX), storage.keys())
        return Usage(sum(len(key) + len(storage.get(key) or "") for key in ours))
    return Usage(0)
