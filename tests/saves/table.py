"""Campaigns, clocks and unreliable storage for the tests of saving."""

from functools import cache
from random import Random

from wayworn import commands as c
from wayworn.campaign import Campaign
from wayworn.core.rulings import Ruling
from wayworn.engine import apply
from wayworn.party.member import Member
from wayworn.saves import MemoryStorage, Repository, StorageError
from wayworn.saves.backup import read_backup, write_backup
from wayworn.settings import Settings

DAY = 24 * 3600


class Clock:
    def __init__(self):
        self.now = 1_780_000_000.0

    def __call__(self):
        return self.now


class Unreliable(MemoryStorage):
    """Counts writes and removals, and refuses those that it is told to."""

    def __init__(self, items=None):
        super().__init__(items)
        self.writes, self.written, self.reads = 0, 0, []
        self.refuses = lambda number: False
        self.blocked = False
        self.quota = None

    def size(self):
        return sum(len(key) + len(value) for key, value in self.items.items())

    def get(self, key):
        self._allow(not self.blocked)
        self.reads.append(key)
        return super().get(key)

    def keys(self):
        self._allow(not self.blocked)
        return super().keys()

    def set(self, key, value):
        self._write()
        if self.quota is not None:
            growth = len(value) - len(self.items[key]) if key in self.items else len(key + value)
            self._allow(growth <= 0 or self.size() + growth <= self.quota)
        self.written += len(key) + len(value)
        super().set(key, value)

    def remove(self, key):
        self._write()
        super().remove(key)

    def _write(self):
        self.writes += 1
        self._allow(not self.blocked and not self.refuses(self.writes))

    def _allow(self, allowed):
        if not allowed:
            raise StorageError


@cache
def party(name="The Keep", size=3):
    campaign = Campaign(name=name, settings=Settings(rules=("wsg",)), seed="fixed")
    return apply(campaign, c.AddMembers(members=(Member(name="Éowyn"),), count=size))[0]


def note(text, at=0, who="", secret=False):
    return Ruling(at, "C7.note", who, (), {"text": text}, secret=secret)


def tap(save, count=1, size=10):
    """Each moves the clock and leaves a random note. Sixteen of size 2000 fill a chunk."""
    for _ in range(count):
        now = save.campaign.now + 600
        text = Random(now).randbytes(size // 2).hex()
        save.record(save.campaign.but(now=now), [note(text, now)])
    return save


def read_back(save):
    return read_backup(write_backup(save).encode())


def seen(save):
    return save.campaign, list(save.rulings())


def reloaded(repository, campaign_id=None):
    """As a new page would find it."""
    fresh = Repository(repository.storage, repository.clock)
    return fresh.open(campaign_id or fresh.current_id)


def kinds(storage, kind):
    """The stored keys of chunks ("j"), steps ("u") or restore points ("p")."""
    return [key for key in storage.items if f":{kind}:" in key]
