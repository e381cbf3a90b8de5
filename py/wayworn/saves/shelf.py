"""Every campaign in one browser."""

import time
from collections.abc import Callable
from contextlib import suppress
from secrets import token_hex
from typing import NamedTuple

from pydantic_core import to_json

from wayworn.campaign import Campaign
from wayworn.saves import format as formats
from wayworn.saves import points, state
from wayworn.saves.chunks import Journal, chain
from wayworn.saves.format import Unreadable
from wayworn.saves.head import Head, read_record
from wayworn.saves.locker import CHUNK, HEAD, POINT, Locker, names_by_id
from wayworn.saves.packing import Damaged
from wayworn.saves.points import RestorePoint
from wayworn.saves.prefs import Prefs
from wayworn.saves.save import Save
from wayworn.saves.storage import PREFIX, Storage, StorageError

BUDGET = 2_500_000
BLOCKED = "This browser's storage is blocked, so the campaign cannot be read."
NO_POINT = "Storage is full or blocked, so no restore point could be kept. Nothing was changed."


class Entry(NamedTuple):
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


class Shelf:
    def __init__(self, storage: Storage, clock: Callable[[], float] = time.time) -> None:
        self.storage = storage
        self.clock = clock
        self.prefs = Prefs(storage)
        self._opened: dict[str, Save] = {}  # one in trouble is the only copy of its play
        self._current: str | None = None

    # Looking

    def entries(self) -> list[Entry]:
        """The last played first."""
        stored = [key for key, names in self._names().items() if HEAD in names]
        found = filter(None, map(self.entry, {*stored, *self._opened}))
        return sorted(found, key=lambda entry: (-entry.played, entry.id))

    def entry(self, campaign_id: str) -> Entry | None:
        if save := self._unsaved(campaign_id):
            now = save.campaign
            return Entry(campaign_id, now.name, now.settings.rules, now.now, save.head.played)
        try:
            if (text := Locker(self.storage, campaign_id).get(HEAD)) is None:
                return None
            head = read_record(text).head
        except StorageError:
            return None
        except Unreadable as error:
            return Entry(campaign_id, "A campaign that cannot be read", problem=str(error))
        return Entry(campaign_id, head.name, head.rules, head.now, head.played)

    @property
    def current_id(self) -> str | None:
        """The campaign last opened in this tab, or else in this browser, if it is still here."""
        current = self._current or self.prefs.get("current")
        return current if current and self.entry(current) else None

    def raw(self, campaign_id: str) -> str:
        """All that is stored for a campaign, readable or not, as the text of a JSON file."""
        locker = Locker(self.storage, campaign_id)
        stored = {name: locker.get(name) for name in locker.names()}
        return to_json({"app": "wayworn", "id": campaign_id, "stored": stored}, indent=1).decode()

    def usage(self) -> Usage:
        with suppress(StorageError):
            ours = filter(lambda key: key.startswith(PREFIX), self.storage.keys())
            return Usage(sum(len(key) + len(self.storage.get(key) or "") for key in ours))
        return Usage(0)

    def restore_points(self, campaign_id: str | None = None) -> list[RestorePoint]:
        """Newest first. Without an id, those of every campaign, deleted ones included."""
        found = []
        with suppress(StorageError):
            for key, names in self._names().items():
                if campaign_id in (None, key):
                    found += points.listed(Locker(self.storage, key), names)
        return sorted(found, key=lambda point: -point.kept)

    # Opening

    def open(self, campaign_id: str) -> Save:
        """Raises `Unreadable`, and leaves what is stored as it is."""
        try:
            return self._make_current(self._load(campaign_id))
        except StorageError as error:
            raise Unreadable(BLOCKED) from error

    def create(self, campaign: Campaign) -> Save:
        return self.place(campaign, Journal(Locker(self.storage, token_hex(6))))

    def place(self, campaign: Campaign, journal: Journal, **head: object) -> Save:
        """Saves a campaign under the id of its journal's locker, over whatever has that id."""
        text = None
        with suppress(StorageError):
            text = journal.locker.get(HEAD)
        fresh = Head(format=formats.VERSION, played=self.clock())
        save = Save(fresh, state.written(campaign), journal, text, self.clock)
        save.write(**head)
        if not save.trouble:
            # An id with no head may hold the leftovers of an import that was cut short.
            for key, names in self._names().items():
                if key == save.id or HEAD not in names:
                    points.tidy(self.storage, key)
        return self._make_current(save)

    def make_way(self, campaign_id: str, reason: str) -> Locker:
        """Where to put a campaign in this one's place, once a restore point holds the present.

        One that cannot be read is never overwritten: the newcomer gets a new id.
        """
        try:
            if self._unsaved(campaign_id) or self._is_stored(campaign_id):
                save = self._load(campaign_id)
                points.keep(save.head, save.state, save.journal, reason, self.clock())
        except Unreadable:
            campaign_id = token_hex(6)
        except StorageError as error:
            raise StorageError(NO_POINT) from error
        return Locker(self.storage, campaign_id)

    def restore(self, point: RestorePoint) -> Save:
        """Raises `Unreadable` or `StorageError`, and then nothing has changed."""
        source = Locker(self.storage, point.campaign_id)
        if (text := source.get(POINT + point.id)) is None:
            raise Unreadable("That restore point is no longer kept.")
        record = read_record(text)
        campaign, chunks = record.state().campaign, {}
        with suppress(Damaged):
            for name, chunk in chain(source, record.head.journal):
                chunks[CHUNK + name] = chunk.text()
        locker = self.make_way(point.campaign_id, "Before going back to a restore point")
        locker.waiting = chunks
        kept = {"backed_up", "taps_since_backup"}
        journal = Journal(locker, record.head.journal)
        return self.place(campaign, journal, **record.head.model_dump(include=kept))

    # Removing

    def delete(self, campaign_id: str) -> None:
        """Raises `StorageError` if no restore point can be kept first. `erase` needs none."""
        save = self._unsaved(campaign_id)
        if save is None or HEAD in self._names().get(campaign_id, ()):
            self.make_way(campaign_id, "Before deleting the campaign")
            Locker(self.storage, campaign_id).remove(HEAD)
            points.tidy(self.storage, campaign_id)
        else:
            # It lives in memory alone, and blocked storage must not make it undeletable.
            save.keep_restore_point("Before deleting the campaign")
        self._opened.pop(campaign_id, None)

    def erase(self, campaign_id: str) -> None:
        """For good, restore points and all."""
        locker, names = Locker(self.storage, campaign_id), self._names().get(campaign_id, [])
        # Records go before the parts that they name.
        for name in sorted(names, key=lambda name: (name != HEAD, not name.startswith(POINT))):
            locker.remove(name)
        self._opened.pop(campaign_id, None)

    def _load(self, campaign_id: str) -> Save:
        if save := self._unsaved(campaign_id):
            return save
        if (overtaken := self._opened.pop(campaign_id, None)) and overtaken.trouble:
            overtaken.keep_restore_point("Unsaved play that another tab overtook")
        if (text := Locker(self.storage, campaign_id).get(HEAD)) is None:
            raise Unreadable("That campaign is no longer in this browser.")
        record = read_record(text)
        head = record.head
        if head.format != formats.VERSION:
            head = head.but(undo=(), redo=())  # they lead to states in the old format
        journal = Journal(Locker(self.storage, campaign_id), head.journal, record.tail)
        save = self._opened[campaign_id] = Save(head, record.state(), journal, text, self.clock)
        return save

    def _make_current(self, save: Save) -> Save:
        self._opened[save.id] = save
        self._current = save.id
        self.prefs.set("current", save.id)
        return save

    def _unsaved(self, campaign_id: str) -> Save | None:
        save = self._opened.get(campaign_id)
        return save if save and save.trouble and not save.is_stale() else None

    def _is_stored(self, campaign_id: str) -> bool:
        return Locker(self.storage, campaign_id).get(HEAD) is not None

    def _names(self) -> dict[str, list[str]]:
        with suppress(StorageError):
            return names_by_id(self.storage)
        return {}
