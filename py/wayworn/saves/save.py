"""One open campaign: every tap is saved, and can be taken back."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from secrets import token_hex
from time import localtime

from wayworn.campaign import Campaign
from wayworn.core.rulings import Ruling
from wayworn.saves import maps, points, snapshot, taps
from wayworn.saves.chunks import Journal
from wayworn.saves.diffs import diff
from wayworn.saves.format import Unreadable
from wayworn.saves.head import Head, record_text
from wayworn.saves.key_space import HEAD, MAP, STEP, KeySpace
from wayworn.saves.snapshot import Snapshot
from wayworn.saves.steps import UndoStep, read_step
from wayworn.saves.storage import StorageError
from wayworn.world.key import NO_KEY

MOST_UNDO = 200
UNREADABLE_STEP = (ValueError, TypeError, LookupError, StorageError)
TROUBLE = (
    "This browser's storage is full or blocked, so play is not being saved. "
    "You can play on, but download a backup before you close this page."
)

Pile = tuple[str, ...]  # the names of steps, the next one last


class Stale(Exception):
    """Another tab has changed or deleted the campaign. Open it again; nothing was written."""


class Save:
    def __init__(
        self,
        head: Head,
        saved: Snapshot,
        journal: Journal,
        text: str | None,
        clock: Callable[[], float],
        *,
        stored: bool,
    ) -> None:
        self.head = head
        self.state = saved
        self.journal = journal
        self.clock = clock
        self.trouble: str | None = None
        self._stored = text  # the head as this tab last saw it
        self._stored_play = self._play if stored else None
        self._spent: list[str] = []  # steps that the stored head may still name
        self._kept_key = saved.campaign.map.key if stored else NO_KEY  # stored, or waiting to be
        self._keys_changed = False  # so that one may no longer be needed

    # Reading

    @property
    def id(self) -> str:
        return self._key_space.id

    @property
    def campaign(self) -> Campaign:
        return self.state.campaign

    @property
    def can_undo(self) -> bool:
        return bool(self.head.undo)

    @property
    def can_redo(self) -> bool:
        return bool(self.head.redo)

    @property
    def last_tap(self) -> list[Ruling]:
        return taps.rulings_of(next(self.journal.lines(), "[]"))

    @property
    def has_unsaved_play(self) -> bool:
        """There can be `trouble` without any: over a snooze, or a tap that was undone."""
        return self._play != self._stored_play

    @property
    def in_memory_only(self) -> bool:
        return self._stored is None

    def rulings(self) -> Iterator[Ruling]:
        """Newest first."""
        for line in self.journal.lines():
            yield from reversed(taps.rulings_of(line))

    def is_stale(self) -> bool:
        try:
            return self._key_space.get(HEAD) != self._stored
        except StorageError:
            return False

    # Playing

    def record(self, campaign: Campaign, rulings: Iterable[Ruling]) -> None:
        """Raises `Invalid` or `Stale`, and then nothing has changed."""
        self.ensure_fresh()
        after, line = snapshot.written(campaign, self.state), taps.line_of(rulings)
        self._greet_the_day()
        undo = (*self.head.undo, self._step_back_from(after))
        kept = undo[-MOST_UNDO:]
        if maps.named_by(undo[-1:]):
            with suppress(StorageError):
                kept = maps.affordable(kept, self._key_space)
        self._drop(*undo[: -len(kept)], *self.head.redo)
        self._move(after, self.journal.extended([line]), kept, ())

    def warm_up(self) -> None:
        """Each of these is slow the first time, and the first tap should not wait for that."""
        with suppress(snapshot.Invalid):
            snapshot.written(self.campaign)
        taps.line_of(())
        localtime()

    def undo(self) -> list[Ruling]:
        """The rulings of the tap taken back; none if there is nothing to undo."""
        self.ensure_fresh()
        if not self.can_undo:
            return []
        try:
            journal, line = self.journal.shortened()
            before, _, undo = self._follow(self.head.undo)
        except UNREADABLE_STEP as error:
            raise Unreadable("That tap cannot be undone: its record cannot be read.") from error
        self._greet_the_day()
        self._drop(self.head.undo[-1])
        self._move(before, journal, undo, (*self.head.redo, self._step_back_from(before, line)))
        return taps.rulings_of(line)

    def redo(self) -> list[Ruling]:
        self.ensure_fresh()
        if not self.can_redo:
            return []
        try:
            after, line, redo = self._follow(self.head.redo)
        except UNREADABLE_STEP as error:
            raise Unreadable("That tap cannot be redone: its record cannot be read.") from error
        self._greet_the_day()
        self._drop(self.head.redo[-1])
        undo = (*self.head.undo, self._step_back_from(after))
        self._move(after, self.journal.extended([line]), undo, redo)
        return taps.rulings_of(line)

    # Keeping

    def keep_restore_point(self, reason: str, *, daily: bool = False) -> bool:
        """Whether storage took it."""
        try:
            points.keep(self.head, self.state, self.journal, reason, self.clock(), daily=daily)
        except StorageError:
            return False
        points.tidy(self._key_space.storage, self.id)
        return True

    def ensure_fresh(self) -> None:
        if self.is_stale():
            raise Stale("This campaign was changed in another tab.")

    def write(self, **changes: object) -> None:
        """Saves all that is unsaved, with any changes to the head. A failure sets `trouble`."""
        self.ensure_fresh()
        self.head = self.head.but(**changes)
        self._write()

    def fork(self, name: str) -> None:
        """Becomes a new, unsaved campaign with the same state and journal, and no undo."""
        self.journal = self.journal.copied_to(KeySpace(self._key_space.storage, token_hex(6)))
        self.state = snapshot.written(self.campaign.but(name=name), self.state)
        self.head = Head(format=self.head.format, played=self.head.played)
        self._stored, self._stored_play, self._spent = None, None, []
        self._kept_key = NO_KEY

    def carry_steps(self, lines: list[str], version: int) -> None:
        """Keeps undo and redo through a migration, given the state as it was. It writes nothing."""
        undo, redo = (
            self._carried(pile, lines, version) for pile in (self.head.undo, self.head.redo)
        )
        self.head = self.head.but(undo=undo, redo=redo)

    @property
    def _key_space(self) -> KeySpace:
        return self.journal.key_space

    @property
    def _play(self) -> tuple[list[str], str, tuple[str, ...]]:
        return self.state.lines, self.journal.newest, self.journal.tail

    def _write(self) -> None:
        self._keep_keys()
        text = record_text(self.head, self.state, self.journal.newest, self.journal.tail)
        done = self._commit(text)
        if not done and not self.trouble:
            # Leftovers of an earlier failure may be all that is in the way.
            points.sweep(self._key_space.storage, self.id)
            done = self._commit(text)
        self.trouble = None if done else TROUBLE
        with suppress(StorageError):
            while done and self._spent:
                self._key_space.remove(self._spent.pop())
        if done and self._keys_changed:
            self._keys_changed = False
            points.sweep(self._key_space.storage, self.id)

    def _keep_keys(self) -> None:
        """An ordinary tap neither reads nor writes one."""
        key, waiting = self.campaign.map.key, self._key_space.waiting
        if key != self._kept_key:
            maps.put(self.campaign, self._key_space)
            self._kept_key = key
        if self._keys_changed:
            needed = {MAP + key.digest, *maps.named_by((*self.head.undo, *self.head.redo))}
            for name in {name for name in waiting if name.startswith(MAP)} - needed:
                del waiting[name]

    def _commit(self, text: str) -> bool:
        try:
            # Storage that cannot be read might hold another tab's play.
            if self._key_space.get(HEAD) != self._stored:
                return False
            self._key_space.commit(HEAD, text)
        except StorageError:
            return False
        self._stored, self._stored_play = text, self._play
        return True

    def _move(
        self, to: Snapshot, journal: Journal, undo: Iterable[str], redo: Iterable[str]
    ) -> None:
        self.state, self.journal = to, journal
        self.head = self.head.but(
            undo=tuple(undo),
            redo=tuple(redo),
            played=self.clock(),
            taps_since_backup=self.head.taps_since_backup + 1,
        )
        self._write()

    def _greet_the_day(self) -> None:
        if localtime(self.head.played)[:3] != localtime(self.clock())[:3]:
            self.keep_restore_point("Before the day's play", daily=True)

    def _step_back_from(self, other: Snapshot, line: str = "") -> str:
        """Keeps the way from `other` to the present state, with the tap that a redo puts back."""
        name = maps.step_name(token_hex(4), self.campaign, other.campaign)
        return self._keep(UndoStep(diff(other.lines, self.state.lines), line), name)

    def _keep(self, step: UndoStep, name: str) -> str:
        self._key_space.waiting[STEP + name] = step.text()
        return name

    def _top(self, pile: Pile) -> UndoStep:
        return read_step(self._key_space.get(STEP + pile[-1]) or "")

    def _follow(self, pile: Pile) -> tuple[Snapshot, str, Pile]:
        """The state that the top step leads to, its tap, and the steps beneath it."""
        step = self._top(pile)
        lines = step.lines(self.state.lines)
        if not step.older:
            return self._with_key(snapshot.read(lines, self.state)), step.line, pile[:-1]
        reached = snapshot.migrated(lines, step.older)
        return reached, step.line, self._carried(pile[:-1], lines, step.older)

    def _with_key(self, state: Snapshot) -> Snapshot:
        key = self.campaign.map.key
        if state.campaign.map.key.digest != key.digest:
            return state.with_key(self._key_space)
        return state._replace(campaign=maps.with_text(state.campaign, key.packed))

    def _carried(self, pile: Pile, lines: list[str], version: int) -> Pile:
        """With its top step made whole, or empty if that cannot be read."""
        if not pile:
            return ()
        try:
            whole = self._top(pile).made_whole(lines, version)
        except UNREADABLE_STEP:
            return ()
        self._drop(pile[-1])
        return (*pile[:-1], self._keep(whole, token_hex(4)))

    def _drop(self, *steps: str) -> None:
        self._keys_changed = self._keys_changed or bool(maps.named_by(steps))
        for step in steps:
            self._key_space.waiting.pop(STEP + step, None)
            self._spent.append(STEP + step)
