"""Storage that is full, blocked, or gives out at any one write."""

from contextlib import suppress
from functools import cache

import pytest

from tests.saves.table import DAY, Clock, Unreliable, kinds, party, read_back, reloaded, seen, tap
from wayworn.saves import MemoryStorage, Shelf, Stale, StorageError, upkeep
from wayworn.saves.backup import read_backup, write_backup
from wayworn.saves.chunks import LOST


@cache
def long_played():
    """Undo and restore points are full, and the next long tap seals a chunk."""
    shelf = Shelf(MemoryStorage(), Clock())
    save = shelf.create(party())
    early = read_backup(write_backup(tap(save, 20, size=2000)).encode())
    for _ in range(10):
        tap(save, 2, size=2000).keep_restore_point("Earlier")
    tap(save, 210, size=200)
    save.undo()
    return shelf.storage.items, early


def on_a_new_day(shelf, save):
    shelf.clock.now += DAY
    tap(save)


OPERATIONS = {
    "tap": lambda shelf, save: tap(save),
    "sealing tap": lambda shelf, save: tap(save, size=40_000),
    "first tap of a day": on_a_new_day,
    "undo": lambda shelf, save: save.undo(),
    "redo": lambda shelf, save: save.redo(),
    "create": lambda shelf, save: shelf.create(party("Barrow")),
    "delete": lambda shelf, save: shelf.delete(save.id),
    "erase": lambda shelf, save: shelf.erase(save.id),
    "restore point": lambda shelf, save: save.keep_restore_point("Now"),
    "restore": lambda shelf, save: shelf.restore(shelf.restore_points()[-1]),
    "add": lambda shelf, save: long_played()[1].add_to(shelf),
    "replace": lambda shelf, save: long_played()[1].replace_on(shelf),
    "archive": lambda shelf, save: upkeep.archive(save, read_back(save)),
    "snooze": lambda shelf, save: upkeep.snooze(save),
}


def attempt(operation, refuses):
    storage = Unreliable(long_played()[0])
    shelf = Shelf(storage, Clock())
    save = shelf.open(shelf.current_id)
    storage.writes, storage.refuses = 0, refuses
    with suppress(StorageError):
        operation(shelf, save)
    return storage


def found(storage):
    """What a reload shows. On the way, every restore point and the next undo must work."""
    shelf = Shelf(MemoryStorage(storage.items), Clock())
    for point in shelf.restore_points():
        restored = Shelf(MemoryStorage(storage.items), Clock()).restore(point)
        assert LOST not in (ruling.facts["text"] for ruling in restored.rulings())
    shown = {}
    for entry in shelf.entries():
        save = shelf.open(entry.id)
        shown[entry.name] = (seen(save), save.undo(), seen(save))
    return shown


@pytest.mark.parametrize("for_good", [True, False], ids=["and all after it", "alone"])
@pytest.mark.parametrize("name", OPERATIONS)
def test_a_failure_at_each_write_leaves_the_old_state_or_the_new(name, for_good):
    whole = attempt(OPERATIONS[name], lambda number: False)
    either = [found(Unreliable(long_played()[0])), found(whole)]
    assert whole.writes
    # Past the first twenty, they are all alike: the removal of undo steps that nothing names.
    for failing in {*range(1, min(20, whole.writes)), whole.writes}:
        refuses = failing.__le__ if for_good else failing.__eq__
        assert found(attempt(OPERATIONS[name], refuses)) in either, f"write {failing}"


def test_parts_left_by_a_failed_tap_are_swept(shelf, save, storage):
    storage.writes, storage.refuses = 0, lambda number: number > 2
    tap(save, size=40_000)
    orphans = {*kinds(storage, "j"), *kinds(storage, "u")}
    storage.refuses = lambda number: False
    reloaded(shelf).keep_restore_point("Sweeps")
    assert len(orphans) == 2
    assert orphans.isdisjoint(storage.items)


def test_parts_left_by_a_failed_import_are_swept(shelf, storage, clock):
    storage.refuses = lambda number: number > 1
    long_played()[1].add_to(shelf)
    assert kinds(storage, "j")
    storage.refuses = lambda number: False
    Shelf(storage, clock).create(party())
    assert not kinds(storage, "j")


def test_play_goes_on_in_full_storage_and_is_saved_once_there_is_room(shelf, save, storage):
    saved = seen(tap(save, 3))
    storage.quota = storage.size() + 500
    tap(save, 40, size=2000).undo()
    assert "full" in save.trouble
    assert seen(reloaded(shelf)) == saved
    assert read_backup(write_backup(save).encode()).entries == 42
    storage.quota = None
    assert tap(save).trouble is None
    again = reloaded(shelf)
    assert seen(again) == seen(save)
    assert sum(len(again.undo()) for _ in range(50)) == 43


def test_blocked_storage_still_plays_lists_switches_exports_and_erases(shelf, storage, elsewhere):
    storage.blocked = True
    assert (shelf.entries(), shelf.current_id, shelf.restore_points()) == ([], None, [])
    save = tap(shelf.create(party()), 20, size=2000)
    other = shelf.create(party("Barrow"))
    shelf.prefs.set("theme", "dark")
    assert save.trouble
    assert (shelf.current_id, shelf.prefs.get("theme")) == (other.id, "dark")
    assert shelf.open(save.id).undo()
    assert seen(read_backup(write_backup(save).encode()).add_to(elsewhere)) == seen(save)
    with pytest.raises(StorageError, match="no restore point"):
        shelf.delete(other.id)
    shelf.erase(other.id)
    assert [entry.id for entry in shelf.entries()] == [save.id]


def test_unsaved_play_never_overwrites_another_tab_and_is_kept_apart(shelf, save, storage):
    storage.blocked = True
    unsaved = seen(tap(save, 20, size=2000))
    storage.blocked = False
    other = tap(reloaded(shelf))
    with pytest.raises(Stale):
        tap(save)
    assert seen(shelf.open(other.id)) == seen(other)
    assert seen(reloaded(shelf, save.id)) == (unsaved[0].but(name="The Keep (copy)"), unsaved[1])


def test_a_failed_snooze_is_not_worth_a_copy(shelf, save, storage):
    storage.quota = storage.size()
    upkeep.snooze(save)
    storage.quota = None
    tap(reloaded(shelf))
    assert shelf.unsaved() == [save]
    shelf.retry()
    assert (shelf.unsaved(), len(shelf.entries())) == ([], 1)


def test_play_after_a_refused_restore_is_still_known_to_be_unsaved(shelf, save, storage):
    save.keep_restore_point("Early")
    storage.quota = storage.size()
    with pytest.raises(StorageError):
        shelf.restore(shelf.restore_points()[0])
    assert shelf.unsaved() == []
    assert [tap(save)] == shelf.unsaved()


def test_erasing_in_blocked_storage_is_refused_and_not_pretended(shelf, save, storage):
    storage.blocked = True
    with pytest.raises(StorageError, match="could not be erased"):
        shelf.erase(save.id)


def test_with_no_room_for_a_restore_point_only_erasing_removes_a_campaign(shelf, save, storage):
    storage.quota = storage.size()
    with pytest.raises(StorageError, match="no restore point"):
        shelf.delete(save.id)
    assert shelf.entries()
    shelf.erase(save.id)
    assert not shelf.entries()
