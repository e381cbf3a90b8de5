import pytest

from tests.saves.table import DAY, party, read_back, reloaded, seen, tap
from wayworn import commands as c
from wayworn.engine import apply
from wayworn.saves import Unreadable, Usage, upkeep
from wayworn.saves.upkeep import archivable, archive, backup_age, backup_due, snooze, verify


def back_up(save):
    file = read_back(save)
    verify(save, file)
    return file


def test_only_a_file_that_is_read_back_counts_as_a_backup(repository, save, clock):
    file = read_back(tap(save, 50))
    upkeep.mark_downloaded(save, clock.now)
    clock.now += 90
    assert (backup_age(save), upkeep.download_age(save), backup_due(save)) == (None, 90, True)
    assert verify(save, file)
    again = reloaded(repository)
    assert (backup_age(again), upkeep.download_age(again), backup_due(again)) == (90, None, False)


def test_an_old_file_counts_for_no_more_than_it_is(repository, save, clock):
    file = read_back(save)
    clock.now += 7 * DAY
    assert not verify(tap(save, 50), file)
    assert backup_due(save)
    with pytest.raises(Unreadable, match="another campaign: Barrow"):
        verify(save, read_back(repository.create(party("Barrow"))))


def test_a_backup_is_asked_for_only_once_there_is_play_to_lose(save):
    assert not backup_due(tap(save, 49))
    assert backup_due(tap(save))


def test_a_backup_or_a_snooze_buys_six_days_of_quiet(repository, save, clock):
    for answer in back_up, snooze:
        answer(save)
        tap(save, 50)
        clock.now += 6 * DAY - 1
        assert not backup_due(reloaded(repository))
        clock.now += 1
        assert backup_due(reloaded(repository))


def test_a_backup_is_never_asked_for_during_a_fight(save):
    tap(save, 50).record(*apply(save.campaign, c.SetActivity(activity="fight")))
    assert not backup_due(save)


def test_storage_is_nearly_full_at_four_fifths_of_the_budget():
    assert (Usage(1_999_999).nearly_full, Usage(2_000_000).nearly_full) == (False, True)


def test_nothing_is_archived_that_the_file_lacks(save):
    early = read_back(tap(save, 3))
    tap(save, 300, size=2000)
    without_the_oldest = read_back(save)._replace(parts=read_back(save).parts[1:])
    assert archivable(save)
    assert (archive(save, early), archive(save, without_the_oldest)) == (0, 0)


def test_a_backup_made_while_storage_was_blocked_allows_no_archiving(save, storage):
    tap(save, 300, size=2000)
    storage.blocked = True
    file = read_back(save)
    storage.blocked = False
    assert archive(save, file) == 0


def test_archiving_frees_the_exported_journal_and_leaves_a_note(repository, save, storage):
    tap(save, 20, size=2000).keep_restore_point("Holds old chunks too")
    file = read_back(tap(save, 76, size=2000))
    journal = seen(tap(save, 300, size=2000))[1]
    size = storage.size()
    assert archive(save, file) == 96
    *kept, note = seen(reloaded(repository))[1]
    assert (kept, "archived" in note.facts["text"]) == (journal[:300], True)
    assert size - storage.size() > 90_000
    assert archive(save, file) == 0
    assert archive(save, read_back(save)) > 90
    assert archivable(save) == 0


def test_archiving_leaves_every_step_of_undo(save):
    start = tap(save, 100, size=2000).campaign
    assert archive(save, read_back(tap(save, 200, size=2000)))
    assert sum(len(save.undo()) for _ in range(200)) == 200
    assert (save.campaign, save.last_tap[0].at) == (start, start.now)


def test_archiving_gets_full_storage_saving_again(repository, save, storage):
    tap(save, 400, size=2000)
    storage.quota = storage.size()
    assert tap(save, 20, size=2000).trouble
    archive(save, read_back(save))
    assert save.trouble is None
    assert seen(reloaded(repository)) == seen(save)


def test_the_backup_brings_archived_journal_back(repository, save):
    whole, file = seen(tap(save, 300, size=2000)), read_back(save)
    assert archive(save, file)
    assert seen(file.replace_on(repository)) == whole
