"""When to ask for a backup, and making room once one has been made."""

from contextlib import suppress
from time import localtime, strftime

from wayworn.clock import DAY
from wayworn.saves import points, taps
from wayworn.saves.chunks import Chunk, chain, sealed
from wayworn.saves.locker import CHUNK
from wayworn.saves.packing import Damaged
from wayworn.saves.save import MOST_UNDO, Save
from wayworn.saves.storage import StorageError

WORTH_A_BACKUP = 50  # taps
QUIET_FOR = 6 * DAY  # just short of a week, so a weekly game is asked once an evening at most


def backup_age(save: Save) -> float | None:
    """In seconds; None if there has never been one."""
    made = save.head.backed_up
    return None if made is None else max(0, save.clock() - made)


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


def mark_backed_up(save: Save) -> None:
    """Call it once the referee has the backup file."""
    # A backup made while chunks were out of reach does not hold them.
    exported = save.journal.newest if _whole_chain(save) else ""
    save.write(backed_up=save.clock(), taps_since_backup=0, exported=exported)


def archivable(save: Save) -> int:
    """The characters that `archive` would free."""
    return sum(len(chunk.packed) for _, chunk in _exported(save))


def archive(save: Save) -> int:
    """Lets go of old journal that the last backup holds, and returns how many entries that was.

    Each chunk is overwritten by a shorter note, which full storage allows and which cuts every
    restore point's journal too. Raises `StorageError` if storage is blocked.
    """
    save.ensure_fresh()
    old, locker = _exported(save), save.journal.locker
    if not old:
        return 0
    day = strftime("%Y-%m-%d", localtime(save.head.backed_up))
    ends = max((one.at for line in old[0][1].lines() for one in taps.rulings_of(line)), default=0)
    words = f"Earlier entries were archived. They are in the backups made up to {day}."
    note = sealed([taps.gap(words, ends)]).text()
    for index, (name, _) in enumerate(old):
        try:
            if CHUNK + name in locker.waiting:
                locker.waiting[CHUNK + name] = note
            else:
                locker.storage.set(locker.key(CHUNK + name), note)
        except StorageError:
            if index == 0:  # the first write is the archiving; the rest only free space
                raise
    points.sweep(locker.storage, save.id)
    save.write(exported="")
    return sum(chunk.entries for _, chunk in old)


def _exported(save: Save) -> list[tuple[str, Chunk]]:
    """The chunks that are in the last backup and beyond the reach of undo, newest first."""
    chunks, recent = _whole_chain(save), len(save.journal.tail)
    names = [name for name, _ in chunks]
    if save.head.exported not in names:
        return []
    kept = 0
    while kept < len(chunks) and recent <= MOST_UNDO:
        recent += len(chunks[kept][1].lines())
        kept += 1
    old = chunks[max(kept, names.index(save.head.exported)) :]
    only_a_note = len(old) == 1 and old[0][1].entries <= 1
    return [] if only_a_note else old


def _whole_chain(save: Save) -> list[tuple[str, Chunk]]:
    with suppress(Damaged, StorageError):
        return list(chain(save.journal.locker, save.journal.newest))
    return []
