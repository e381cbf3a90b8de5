"""Storage that is full, blocked, or gives out at any one write."""

from contextlib import suppress
from functools import cache

import pytest

from tests.saves.table import DAY, Clock, Unreliable, kinds, party, read_back, reloaded, seen, tap
from wayworn.saves import MemoryStorage, Repository, Stale, StorageError, upkeep
from wayworn.saves.backup import read_backup, write_backup
from wayworn.saves.chunks import LOST


@cache
def long_played():
    """Undo and restore points are full, and the next long tap seals a chunk."""
    repository = Repository(MemoryStorage(), Clock())
    save = repository.create(party())
    early = read_backup(write_backup(tap(save, 20, size=2000)).encode())
    for _ in range(10):
        tap(save, 2, size=2000).keep_restore_point("Earlier")
    tap(save, 210, size=200)
    save.undo()
    return repository.storage.items, early


def on_a_new_day(repository, save):
    repository.clock.now += DAY
    tap(save)


OPERATIONS = {
    "tap": lambda repository, save: tap(save),
    "sealing tap": lambda repository, save: tap(save, size=40_000),
    "first tap of a day": on_a_new_day,
    "undo": lambda repository, save: save.undo(),
    "redo": lambda repository, save: save.redo(),
    "create": lambda repository, save: repository.create(party("Barrow")),
    "delete": lambda repository, save: repository.delete(save.id),
    "erase": lambda repository, save: repository.erase(save.id),
    "restore point": lambda repository, save: save.keep_restore_point("Now"),
    "restore": lambda repository, save: repository.restore(repository.restore_points()[-1]),
    "add": lambda repository, save: long_played()[1].add_to(repository),
    "replace": lambda repository, save: long_played()[1].replace_on(repository),
    "archive": lambda repository, save: upkeep.archive(save, read_back(save)),
    "snooze": lambda repository, save: upkeep.snooze(save),
}


def attempt(operation, refuses):
    storage = Unreliable(long_played()[0])
    repository = Repository(storage, Clock())
    save = repository.open(repository.current_id)
    storage.writes, storage.refuses = 0, refuses
    with suppress(StorageError):
        operation(repository, save)
    return storage


def found(storage):
    """What a reload shows. On the way, every restore point and the next undo must work."""
    return _found_in(tuple(storage.items.items()))


@cache
def _found_in(items):
    """Many failures leave the very same bytes."""
    repository = Repository(MemoryStorage(dict(items)), Clock())
    for point in repository.restore_points():
        restored = Repository(MemoryStorage(dict(items)), Clock()).restore(point)
        assert LOST not in (ruling.facts["text"] for ruling in restored.rulings())
    shown = {}
    for entry in repository.summaries():
        save = repository.open(entry.id)
        shown[entry.name] = (seen(save), save.undo(), seen(save))
    return shown


@pytest.mark.slow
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


def test_parts_left_by_a_failed_tap_are_swept(repository, save, storage):
    storage.writes, storage.refuses = 0, lambda number: number > 2
    tap(save, size=40_000)
    orphans = {*kinds(storage, "j"), *kinds(storage, "u")}
    storage.refuses = lambda number: False
    reloaded(repository).keep_restore_point("Sweeps")
    assert len(orphans) == 2
    assert orphans.isdisjoint(storage.items)


def test_parts_left_by_a_failed_import_are_swept(repository, storage, clock):
    storage.refuses = lambda number: number > 1
    long_played()[1].add_to(repository)
    assert kinds(storage, "j")
    storage.refuses = lambda number: False
    Repository(storage, clock).create(party())
    assert not kinds(storage, "j")


def test_play_goes_on_in_full_storage_and_is_saved_once_there_is_room(repository, save, storage):
    saved = seen(tap(save, 3))
    storage.quota = storage.size() + 500
    tap(save, 40, size=2000).undo()
    assert "full" in save.trouble
    assert seen(reloaded(repository)) == saved
    assert read_backup(write_backup(save).encode()).entries == 42
    storage.quota = None
    assert tap(save).trouble is None
    again = reloaded(repository)
    assert seen(again) == seen(save)
    assert sum(len(again.undo()) for _ in range(50)) == 43


def test_blocked_storage_still_plays_lists_switches_exports_and_erases(
    repository, storage, elsewhere
):
    storage.blocked = True
    assert (repository.summaries(), repository.current_id, repository.restore_points()) == (
        [],
        None,
        [],
    )
    save = tap(repository.create(party()), 20, size=2000)
    other = repository.create(party("Barrow"))
    repository.prefs.set("theme", "dark")
    assert save.trouble
    assert (repository.current_id, repository.prefs.get("theme")) == (other.id, "dark")
    assert repository.open(save.id).undo()
    assert seen(read_backup(write_backup(save).encode()).add_to(elsewhere)) == seen(save)
    with pytest.raises(StorageError, match="no restore point"):
        repository.delete(other.id)
    repository.erase(other.id)
    assert [entry.id for entry in repository.summaries()] == [save.id]


def test_unsaved_play_never_overwrites_another_tab_and_is_kept_apart(repository, save, storage):
    storage.blocked = True
    unsaved = seen(tap(save, 20, size=2000))
    storage.blocked = False
    other = tap(reloaded(repository))
    with pytest.raises(Stale):
        tap(save)
    assert seen(repository.open(other.id)) == seen(other)
    assert seen(reloaded(repository, save.id)) == (
        unsaved[0].but(name="The Keep (copy)"),
        unsaved[1],
    )


def test_a_failed_snooze_is_not_worth_a_copy(repository, save, storage):
    storage.quota = storage.size()
    upkeep.snooze(save)
    storage.quota = None
    tap(reloaded(repository))
    assert repository.unsaved() == [save]
    repository.retry()
    assert (repository.unsaved(), len(repository.summaries())) == ([], 1)


def test_play_after_a_refused_restore_is_still_known_to_be_unsaved(repository, save, storage):
    save.keep_restore_point("Early")
    storage.quota = storage.size()
    with pytest.raises(StorageError):
        repository.restore(repository.restore_points()[0])
    assert repository.unsaved() == []
    assert [tap(save)] == repository.unsaved()


def test_erasing_in_blocked_storage_is_refused_and_not_pretended(repository, save, storage):
    storage.blocked = True
    with pytest.raises(StorageError, match="could not be erased"):
        repository.erase(save.id)


def test_with_no_room_for_a_restore_point_only_erasing_removes_a_campaign(
    repository, save, storage
):
    storage.quota = storage.size()
    with pytest.raises(StorageError, match="no restore point"):
        repository.delete(save.id)
    assert repository.summaries()
    repository.erase(save.id)
    assert not repository.summaries()
