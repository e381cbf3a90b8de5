from tests.saves.table import DAY, reloaded, seen, tap
from wayworn import commands as c
from wayworn.engine import apply
from wayworn.saves import Usage
from wayworn.saves.backup import read_backup, write_backup
from wayworn.saves.upkeep import archivable, archive, backup_age, backup_due, mark_backed_up, snooze


def test_the_age_of_the_last_backup_survives_a_reload(shelf, save, clock):
    assert backup_age(save) is None
    mark_backed_up(save)
    clock.now += 90
    assert backup_age(reloaded(shelf)) == 90


def test_a_backup_is_asked_for_only_once_there_is_play_to_lose(save):
    assert not backup_due(tap(save, 49))
    assert backup_due(tap(save))


def test_a_backup_or_a_snooze_buys_six_days_of_quiet(shelf, save, clock):
    for answer in mark_backed_up, snooze:
        answer(save)
        tap(save, 50)
        clock.now += 6 * DAY - 1
        assert not backup_due(reloaded(shelf))
        clock.now += 1
        assert backup_due(reloaded(shelf))


def test_a_backup_is_never_asked_for_during_a_fight(save):
    tap(save, 50).record(*apply(save.campaign, c.SetActivity(activity="fight")))
    assert not backup_due(save)


def test_storage_is_nearly_full_at_four_fifths_of_the_budget():
    assert (Usage(1_999_999).nearly_full, Usage(2_000_000).nearly_full) == (False, True)


def test_nothing_is_archived_that_no_backup_holds(save):
    tap(save, 300, size=2000)
    assert (archivable(save), archive(save)) == (0, 0)


def test_a_backup_made_while_storage_was_blocked_allows_no_archiving(save, storage):
    tap(save, 300, size=2000)
    storage.blocked = True
    mark_backed_up(save)
    storage.blocked = False
    assert archive(save) == 0


def test_archiving_frees_the_exported_journal_and_leaves_a_note(shelf, save, storage):
    tap(save, 20, size=2000).keep_restore_point("Holds old chunks too")
    mark_backed_up(tap(save, 76, size=2000))
    journal = seen(tap(save, 300, size=2000))[1]
    size, promised = storage.size(), archivable(save)
    assert archive(save) == 96
    *kept, note = seen(reloaded(shelf))[1]
    assert (kept, "archived" in note.facts["text"]) == (journal[:300], True)
    assert size - storage.size() > promised * 0.99 > 90_000
    assert archivable(save) == 0


def test_archiving_leaves_every_step_of_undo(save):
    start = tap(save, 100, size=2000).campaign
    mark_backed_up(tap(save, 200, size=2000))
    assert archive(save)
    assert sum(len(save.undo()) for _ in range(200)) == 200
    assert (save.campaign, save.last_tap[0].at) == (start, start.now)


def test_archiving_gets_full_storage_saving_again(shelf, save, storage):
    tap(save, 400, size=2000)
    storage.quota = storage.size()
    assert tap(save, 20, size=2000).trouble
    mark_backed_up(save)
    archive(save)
    assert save.trouble is None
    assert seen(reloaded(shelf)) == seen(save)


def test_the_backup_brings_archived_journal_back(shelf, save):
    whole, file = seen(tap(save, 300, size=2000)), write_backup(save)
    mark_backed_up(save)
    assert archive(save)
    assert seen(read_backup(file.encode()).replace_on(shelf)) == whole
