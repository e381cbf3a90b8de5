"""Restore points, and the sweeping of parts that neither they nor the head still name."""

from contextlib import suppress
from secrets import token_hex
from typing import NamedTuple

from wayworn.saves.chunks import Journal, chain
from wayworn.saves.format import Newer, Unreadable
from wayworn.saves.head import Head, read_record, record_text
from wayworn.saves.locker import CHUNK, HEAD, POINT, STEP, Locker
from wayworn.saves.packing import Damaged
from wayworn.saves.state import State
from wayworn.saves.storage import Storage, StorageError

MOST_POINTS = 10
DAILY = "Before the day's play"


class RestorePoint(NamedTuple):
    campaign_id: str
    id: str
    name: str
    reason: str
    kept: float  # real time
    now: int  # game time
    members: int
    deleted: bool  # its campaign is no longer on the shelf


def keep(head: Head, state: State, journal: Journal, reason: str, when: float) -> None:
    """Raises `StorageError`. It has a locker of its own, so a failure holds up no tap."""
    locker = Locker(journal.locker.storage, journal.locker.id)
    unsaved = journal.locker.waiting.items()
    locker.waiting = {name: part for name, part in unsaved if name.startswith(CHUNK)}
    closed = journal._replace(locker=locker).closed()
    point = head.but(undo=(), redo=(), reason=reason, kept=when)
    # The count orders points that the clock cannot: kept in one instant, or after it was set back.
    last = max((each.id for each in listed(locker, locker.names())), default="0")
    name = f"{int(last[:6], 16) + 1:06x}{token_hex(2)}"
    locker.commit(POINT + name, record_text(point, state, closed.newest, ()))


def listed(locker: Locker, names: list[str]) -> list[RestorePoint]:
    """Those that can be read, newest first."""
    found = []
    for name in sorted((name for name in names if name.startswith(POINT)), reverse=True):
        with suppress(Unreadable):
            head = read_record(locker.get(name) or "").head
            summary = (head.name, head.reason, head.kept, head.now, head.members)
            found.append(
                RestorePoint(locker.id, name.removeprefix(POINT), *summary, HEAD not in names)
            )
    return found


def tidy(storage: Storage, campaign_id: str) -> None:
    """Housekeeping, which can always wait."""
    with suppress(StorageError):
        _thin(Locker(storage, campaign_id))
    sweep(storage, campaign_id)


def sweep(storage: Storage, campaign_id: str) -> None:
    """It removes nothing unless it can tell what is needed."""
    with suppress(StorageError, Unreadable):
        _sweep(Locker(storage, campaign_id))


def _thin(locker: Locker) -> None:
    """The commoner kind gives way, so one evening's removals cannot push out every earlier day."""
    points = listed(locker, locker.names())
    while len(points) > MOST_POINTS:
        daily = [point for point in points if point.reason == DAILY]
        others = [point for point in points if point.reason != DAILY]
        oldest = max(daily, others, key=len)[-1]
        locker.remove(POINT + oldest.id)
        points.remove(oldest)


def _sweep(locker: Locker) -> None:
    names = locker.names()
    heads = _heads(locker, names)
    needed = {STEP + step for head in heads for step in (*head.undo, *head.redo)}
    try:
        for head in heads:
            for name, _ in chain(locker, head.journal):
                if CHUNK + name in needed:
                    break
                needed.add(CHUNK + name)
    except Damaged:
        # Chunks behind a broken link look like orphans, and are the only copy of that journal.
        needed.update(name for name in names if name.startswith(CHUNK))
    for name in names:
        if name.startswith((CHUNK, STEP)) and name not in needed:
            locker.remove(name)


def _heads(locker: Locker, names: list[str]) -> list[Head]:
    heads = []
    for name in names:
        if name == HEAD or name.startswith(POINT):
            try:
                heads.append(read_record(locker.get(name) or "").head)
            except Unreadable as error:
                if name == HEAD or isinstance(error, Newer):
                    raise
    return heads
