"""When to ask for a backup, and making room once one has been read back.

A page cannot tell whether a download arrived, so only a file that is read back counts.
"""

from contextlib import suppress
from itertools import takewhile
from time import localtime, strftime
from typing import TYPE_CHECKING

from wayworn.core.clock import DAY
from wayworn.core.packing import Damaged
from wayworn.saves import points, taps
from wayworn.saves.chunks import Chunk, chain, sealed
from wayworn.saves.format import Unreadable
from wayworn.saves.key_space import CHUNK
from wayworn.saves.save import MOST_UNDO, Save
from wayworn.saves.storage import StorageError

if TYPE_CHECKING:
    from wayworn.saves.incoming import Incoming

WORTH_A_BACKUP = 50  # taps
QUIET_FOR = 6 * DAY  # just short of a week, so a weekly game is asked once an evening at most

Chunks = list[tuple[str, Chunk]]  # with their names, newest first


def backup_age(save: Save) -> float | None:
    """In seconds; None if none has been read back."""
    made = save.head.verified
    return None if made is None else max(0, save.clock() - made)


def download_age(save: Save) -> float | None:
    """In seconds; None unless a download has begun since the last backup was made."""
    began = save.head.downloaded
    # A file gives its time in whole seconds.
    if began is None or int(began) <= (save.head.verified or 0):
        return None
    return max(0, save.clock() - began)


def backup_due(save: Save) -> bool:
    """Only with real play at stake, not soon after a backup or a snooze, and never mid-fight."""
    age, campaign = backup_age(save), save.campaign
    return (
        save.head.taps_since_backup >= WORTH_A_BACKUP
        and (age is None or age >= QUIET_FOR)
        and save.clock() >= save.head.snoozed_until
        and campaign.halt is None
        and all(group.activity != "fight" for group in campaign.groups)
    )


def snooze(save: Save) -> None:
    save.write(snoozed_until=save.clock() + QUIET_FOR)


def mark_downloaded(save: Save, when: float) -> None:
    save.write(downloaded=when)


def verify(save: Save, backup: "Incoming") -> bool:
    """Counts a file as a backup, and says whether it is up to date. Raises `Unreadable`."""
    if backup.id != save.id:
        raise Unreadable(f"That is a backup of another campaign: {backup.campaign.name}.")
    current = backup.campaign == save.campaign and backup.entries == save.journal.entries()
    save.write(
        verified=max(filter(None, (backup.backed_up, save.head.verified)), default=None),
        taps_since_backup=0 if current else save.head.taps_since_backup,
    )
    return current


def archivable(save: Save) -> int:
    """The characters that `archive` would free, given a backup made now."""
    return sum(len(chunk.packed) for _, chunk in _worth_archiving(_beyond_undo(save)))


def archive(save: Save, backup: "Incoming") -> int:
    """Lets go of old journal that the file holds, and returns how many entries that was.

    Each chunk is overwritten by a shorter note, which full storage allows and which cuts every
    restore point's journal too. Raises `StorageError` if storage is blocked.
    """
    verify(save, backup)
    old, key_space = _worth_archiving(_held_by(backup, _beyond_undo(save))), save.journal.key_space
    if not old:
        return 0
    day = strftime("%Y-%m-%d", localtime(backup.backed_up or save.clock()))
    ends = max((one.at for line in old[0][1].lines() for one in taps.rulings_of(line)), default=0)
    words = f"Earlier entries were archived. They are in the backups made up to {day}."
    note = sealed([taps.gap(words, ends)]).text()
    for index, (name, _) in enumerate(old):
        try:
            if CHUNK + name in key_space.waiting:
                key_space.waiting[CHUNK + name] = note
            else:
                key_space.storage.set(key_space.key(CHUNK + name), note)
        except StorageError:
            if index == 0:  # the first write is the archiving; the rest only free space
                raise
    points.sweep(key_space.storage, save.id)
    save.write()
    return sum(chunk.entries for _, chunk in old)


def _beyond_undo(save: Save) -> Chunks:
    chunks, recent = _whole_chain(save), len(save.journal.tail)
    while chunks and recent <= MOST_UNDO:
        recent += len(chunks.pop(0)[1].lines())
    return chunks


def _held_by(backup: "Incoming", chunks: Chunks) -> Chunks:
    """From the oldest, up to the first that the file lacks."""
    held = {part.packed for part in backup.parts}
    safe = takewhile(lambda each: each[1].packed in held or _is_note(each[1]), reversed(chunks))
    return list(safe)[::-1]


def _worth_archiving(chunks: Chunks) -> Chunks:
    return [] if all(_is_note(chunk) for _, chunk in chunks) else chunks


def _is_note(chunk: Chunk) -> bool:
    """All that is left of a chunk that was archived, or damaged."""
    first, *others = chunk.lines()
    return not others and taps.is_gap(first)


def _whole_chain(save: Save) -> Chunks:
    with suppress(Damaged, StorageError):
        return list(chain(save.journal.key_space, save.journal.newest))
    return []
