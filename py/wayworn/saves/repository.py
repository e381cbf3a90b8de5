"""Every campaign in one browser."""

import time
from collections.abc import Callable
from contextlib import suppress
from secrets import token_hex

from pydantic_core import to_json

from wayworn.campaign import Campaign
from wayworn.core.packing import Damaged
from wayworn.saves import format as formats
from wayworn.saves import maps, points, snapshot
from wayworn.saves.chunks import Journal, chain
from wayworn.saves.copies import copy_name
from wayworn.saves.format import Unreadable
from wayworn.saves.head import Head, read_record
from wayworn.saves.key_space import CHUNK, HEAD, POINT, RESCUED, KeySpace, names_by_id
from wayworn.saves.listing import Summary, Usage, stored_summary, usage_of
from wayworn.saves.points import RestorePoint
from wayworn.saves.prefs import Prefs
from wayworn.saves.save import Save, Stale
from wayworn.saves.storage import Storage, StorageError

BLOCKED = "This browser's storage is blocked, so the campaign cannot be read."
NOT_ERASED = "This browser's storage is blocked, so the campaign could not be erased."
NO_POINT = "Storage is full or blocked, so no restore point could be kept. Nothing was changed."


class Repository:
    def __init__(self, storage: Storage, clock: Callable[[], float] = time.time) -> None:
        self.storage = storage
        self.clock = clock
        self.prefs = Prefs(storage)
        self._opened: dict[str, Save] = {}  # one in trouble is the only copy of its play
        self._current: Save | None = None
        self.forked: list[Save] = []  # since the referee was last told
        self.rescued: list[Save] = []  # likewise

    # Looking

    def summaries(self) -> list[Summary]:
        """The last played first."""
        stored = [key for key, names in self._names().items() if HEAD in names]
        found = filter(None, map(self.summary, {*stored, *self._opened}))
        return sorted(found, key=lambda entry: (-entry.played, entry.id))

    def summary(self, campaign_id: str) -> Summary | None:
        if save := self._unsaved(campaign_id):
            now = save.campaign
            return Summary(campaign_id, now.name, now.settings.rules, now.now, save.head.played)
        return stored_summary(KeySpace(self.storage, campaign_id))

    def unsaved(self) -> list[Save]:
        """Those of which storage holds less than this tab does."""
        return [save for save in self._opened.values() if save.trouble]

    @property
    def current_id(self) -> str | None:
        """The campaign last opened in this tab, or else in this browser, if it is still here."""
        current = self._current.id if self._current else self.prefs.get("current")
        return current if current and self.summary(current) else None

    def raw(self, campaign_id: str) -> str:
        """All that is stored for a campaign, readable or not, as the text of a JSON file."""
        key_space = KeySpace(self.storage, campaign_id)
        stored = {name: key_space.get(name) for name in key_space.names()}
        return to_json({"app": "wayworn", "id": campaign_id, "stored": stored}, indent=1).decode()

    def usage(self) -> Usage:
        return usage_of(self.storage)

    def restore_points(self, campaign_id: str | None = None) -> list[RestorePoint]:
        """Newest first. Without an id, those of every campaign, deleted ones included."""
        found = []
        with suppress(StorageError):
            for key, names in self._names().items():
                if campaign_id in (None, key):
                    found += points.listed(KeySpace(self.storage, key), names)
        return sorted(found, key=lambda point: -point.kept)

    # Opening

    def open(self, campaign_id: str) -> Save:
        """Raises `Unreadable`, and leaves what is stored as it is."""
        self.rescued = [save for save in self.rescued if save.id != campaign_id]
        return self._make_current(self.latest(campaign_id))

    def latest(self, campaign_id: str) -> Save:
        """As `open`, but a new tab will not start with it on that account."""
        try:
            return self._load(campaign_id)
        except StorageError as error:
            raise Unreadable(BLOCKED) from error

    def retry(self) -> None:
        """Tries again to store whatever is unsaved."""
        self._fork_overtaken()
        for save in self.unsaved():
            save.write()

    def take_in_rescued(self) -> None:
        """Names each as a copy, since the campaign that it parted from is still here."""
        for campaign_id in (key for key, names in self._names().items() if RESCUED in names):
            with suppress(Unreadable, StorageError, Stale):
                save, taken = self._load(campaign_id), {entry.name for entry in self.summaries()}
                KeySpace(self.storage, campaign_id).remove(RESCUED)
                save.record(save.campaign.but(name=copy_name(save.campaign.name, taken)), ())
                self.rescued.append(save)

    def create(self, campaign: Campaign) -> Save:
        return self.place(campaign, Journal(KeySpace(self.storage, token_hex(6))))

    def place(self, campaign: Campaign, journal: Journal, **head: object) -> Save:
        """Saves a campaign under the id of its journal's key space, over whatever has that id."""
        self._fork_overtaken()
        text = None
        with suppress(StorageError):
            text = journal.key_space.get(HEAD)
            campaign = maps.with_key(campaign, journal.key_space)  # if a link has left it out
        fresh = Head(format=formats.VERSION, played=self.clock())
        save = Save(fresh, snapshot.written(campaign), journal, text, self.clock, stored=False)
        save.write(**head | _backups_known(text, fresh.but(**head)))
        if not save.trouble:
            # An id with no head may hold the leftovers of an import that was cut short.
            for key, names in self._names().items():
                if key == save.id or HEAD not in names:
                    points.tidy(self.storage, key)
        return self._make_current(save)

    def make_way(self, campaign_id: str, reason: str) -> KeySpace:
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
        return KeySpace(self.storage, campaign_id)

    def restore(self, point: RestorePoint) -> Save:
        """Raises `Unreadable` or `StorageError`, and then nothing has changed."""
        source = KeySpace(self.storage, point.campaign_id)
        if (text := source.get(POINT + point.id)) is None:
            raise Unreadable("That restore point is no longer kept.")
        record = read_record(text)
        campaign, chunks = record.state().with_key(source).campaign, {}
        with suppress(Damaged):
            for name, chunk in chain(source, record.head.journal):
                chunks[CHUNK + name] = chunk.text()
        key_space = self.make_way(point.campaign_id, "Before going back to a restore point")
        key_space.waiting = chunks
        kept = {"downloaded", "verified", "taps_since_backup"}
        journal = Journal(key_space, record.head.journal)
        return self.place(campaign, journal, **record.head.model_dump(include=kept))

    # Removing

    def delete(self, campaign_id: str) -> None:
        """Raises `StorageError` if no restore point can be kept first. `erase` needs none."""
        self._fork_overtaken()
        self.make_way(campaign_id, "Before deleting the campaign")
        KeySpace(self.storage, campaign_id).remove(HEAD)
        points.tidy(self.storage, campaign_id)
        self._opened.pop(campaign_id, None)
        self.retry()

    def erase(self, campaign_id: str) -> None:
        """For good, restore points and all. Raises `StorageError` if storage is blocked."""
        key_space, save = KeySpace(self.storage, campaign_id), self._opened.get(campaign_id)
        try:
            # Records go before the parts that they name.
            for name in sorted(
                key_space.names(), key=lambda n: (n != HEAD, not n.startswith(POINT))
            ):
                key_space.remove(name)
        except StorageError as error:
            if not (save and save.in_memory_only):
                raise StorageError(NOT_ERASED) from error
        self._opened.pop(campaign_id, None)
        self.retry()

    def _fork_overtaken(self) -> None:
        """When another tab has changed a campaign with unsaved play here, both must survive."""
        for save in filter(Save.is_stale, self.unsaved()):
            if not save.has_unsaved_play:
                del self._opened[save.id]
                continue
            name = copy_name(save.campaign.name, {entry.name for entry in self.summaries()})
            del self._opened[save.id]
            save.fork(name)
            self._opened[save.id] = save
            self.forked.append(save)
            save.write()

    def _load(self, campaign_id: str) -> Save:
        self._fork_overtaken()
        # The screen may hold this one, and its later play must stay in sight of `retry`.
        if (save := self._opened.get(campaign_id)) and not save.is_stale():
            return save
        if (text := KeySpace(self.storage, campaign_id).get(HEAD)) is None:
            raise Unreadable("That campaign is no longer in this browser.")
        record = read_record(text)
        head = record.head
        journal = Journal(KeySpace(self.storage, campaign_id), head.journal, record.tail)
        state = record.state().with_key(journal.key_space)
        save = Save(head, state, journal, text, self.clock, stored=True)
        if head.format != formats.VERSION:
            save.carry_steps(record.lines(), head.format)
        self._opened[campaign_id] = save
        return save

    def _make_current(self, save: Save) -> Save:
        self._opened[save.id] = save
        self._current = save
        self.prefs.set("current", save.id)
        return save

    def _unsaved(self, campaign_id: str) -> Save | None:
        save = self._opened.get(campaign_id)
        return save if save and save.trouble and not save.is_stale() else None

    def _is_stored(self, campaign_id: str) -> bool:
        return KeySpace(self.storage, campaign_id).get(HEAD) is not None

    def _names(self) -> dict[str, list[str]]:
        with suppress(StorageError):
            return names_by_id(self.storage)
        return {}


def _backups_known(replaced: str | None, new: Head) -> dict[str, object]:
    """A backup that was made stays made, whatever takes the campaign's place."""
    try:
        old = read_record(replaced or "").head
    except Unreadable:
        return {}
    return {
        "downloaded": max(filter(None, (old.downloaded, new.downloaded)), default=None),
        "verified": max(filter(None, (old.verified, new.verified)), default=None),
        "snoozed_until": old.snoozed_until,
    }
