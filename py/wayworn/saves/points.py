"""Restore points, and the sweeping of parts that neither they nor the head still name."""

from contextlib import suppress
from secrets import token_hex
from typing import NamedTuple

from wayworn.core.packing import Damaged
from wayworn.saves import maps
from wayworn.saves.chunks import Journal, chain
from wayworn.saves.format import Newer, Unreadable
from wayworn.saves.head import Head, read_record, record_text
from wayworn.saves.key_space import CHUNK, HEAD, MAP, POINT, STEP, KeySpace
from wayworn.saves.snapshot import Snapshot
from wayworn.saves.storage import Storage, StorageError

MOST_POINTS = 10


class RestorePoint(NamedTuple):
    campaign_id: str
    id: str
    name: str
    reason: str
    daily: bool
    kept: float  # real time
    now: int  # game time
    members: int
    deleted: bool  # its campaign is no longer in the repository


def keep(
    head: Head, state: Snapshot, journal: Journal, reason: str, when: float, *, daily: bool = False
) -> None:
    """Raises `StorageError`. It has a key space of its own, so a failure holds up no tap."""
    key_space = KeySpace(journal.key_space.storage, journal.key_space.id)
    unsaved = journal.key_space.waiting.items()
    key_space.waiting = {name: part for name, part in unsaved if name.startswith(CHUNK)}
    closed, names = journal._replace(key_space=key_space).closed(), key_space.names()
    if MAP + state.campaign.map.key.digest not in names:
        maps.put(state.campaign, key_space)
    point = head.but(undo=(), redo=(), reason=reason, daily=daily, kept=when)
    # The count orders points that the clock cannot: kept in one instant, or after it was set back.
    last = max((each.id for each in listed(key_space, names)), default="0")
    name = f"{int(last[:6], 16) + 1:06x}{token_hex(2)}"
    key_space.commit(POINT + name, record_text(point, state, closed.newest, ()))


def listed(key_space: KeySpace, names: list[str]) -> list[RestorePoint]:
    """Those that can be read, newest first."""
    found = []
    for name in sorted((name for name in names if name.startswith(POINT)), reverse=True):
        with suppress(Unreadable):
            head = read_record(key_space.get(name) or "").head
            summary = (head.name, head.reason, head.daily, head.kept, head.now, head.members)
            found.append(
                RestorePoint(key_space.id, name.removeprefix(POINT), *summary, HEAD not in names)
            )
    return found


def tidy(storage: Storage, campaign_id: str) -> None:
    """Housekeeping, which can always wait."""
    with suppress(StorageError):
        _thin(KeySpace(storage, campaign_id))
    sweep(storage, campaign_id)


def sweep(storage: Storage, campaign_id: str) -> None:
    """It removes nothing unless it can tell what is needed."""
    with suppress(StorageError, Unreadable):
        _sweep(KeySpace(storage, campaign_id))


def _thin(key_space: KeySpace) -> None:
    """The commoner kind gives way, so one evening's removals cannot push out every earlier day."""
    points = listed(key_space, key_space.names())
    while len(points) > MOST_POINTS:
        daily = [point for point in points if point.daily]
        others = [point for point in points if not point.daily]
        oldest = max(daily, others, key=len)[-1]
        key_space.remove(POINT + oldest.id)
        points.remove(oldest)


def _sweep(key_space: KeySpace) -> None:
    names = key_space.names()
    heads = _heads(key_space, names)
    steps = [step for head in heads for step in (*head.undo, *head.redo)]
    needed = {STEP + step for step in steps} | maps.named_by(steps)
    needed |= {MAP + head.map for head in heads}
    try:
        for head in heads:
            for name, _ in chain(key_space, head.journal):
                if CHUNK + name in needed:
                    break
                needed.add(CHUNK + name)
    except Damaged:
        # Chunks behind a broken link look like orphans, and are the only copy of that journal.
        needed.update(name for name in names if name.startswith(CHUNK))
    for name in names:
        if name.startswith((CHUNK, STEP, MAP)) and name not in needed:
            key_space.remove(name)


def _heads(key_space: KeySpace, names: list[str]) -> list[Head]:
    heads = []
    for name in names:
        if name == HEAD or name.startswith(POINT):
            try:
                heads.append(read_record(key_space.get(name) or "").head)
            except Unreadable as error:
                if name == HEAD or isinstance(error, Newer):
                    raise
    return heads
