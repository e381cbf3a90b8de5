import json

import pytest

from tests.saves.table import DAY, kinds, reloaded, seen, tap
from wayworn.saves import Unreadable
from wayworn.saves.head import read_record

DAILY = "Before the day's play"


def test_the_first_tap_of_a_real_day_keeps_the_state_before_it(repository, save, clock):
    last_week = seen(tap(save, 3))
    assert not repository.restore_points()
    clock.now += 7 * DAY
    tap(reloaded(repository), 3)
    (point,) = repository.restore_points()
    assert (point.reason, point.kept, point.now, point.members) == (DAILY, clock.now, 1800, 3)
    assert seen(repository.restore(point)) == last_week


def test_restoring_keeps_the_present_as_a_restore_point(repository, save):
    tap(save, 20, size=2000).keep_restore_point("Before removing Éowyn")
    present = seen(tap(save, 40, size=2000))
    assert not repository.restore(repository.restore_points()[0]).can_undo
    assert seen(repository.restore(repository.restore_points()[0])) == present
    assert seen(reloaded(repository)) == present


def test_a_deleted_campaign_comes_back_whole(repository, save):
    before = seen(tap(save, 40, size=2000))
    repository.delete(save.id)
    (point,) = repository.restore_points()
    assert (point.deleted, point.name) == (True, "The Keep")
    assert repository.restore(point).id == save.id
    assert seen(reloaded(repository)) == before


def test_restore_points_share_the_sealed_journal(save, storage):
    size = tap(save, 160, size=2000) and storage.size()
    for _ in range(10):
        tap(save).keep_restore_point("Again")
    assert storage.size() < size * 1.15


@pytest.mark.parametrize("reason", ["Before removing Odo", DAILY])
def test_many_removals_do_not_push_out_the_earlier_days(repository, save, clock, reason):
    for _ in range(12):
        clock.now += DAY
        tap(save)
    for _ in range(12):
        save.keep_restore_point(reason)
    kept = [(point.reason, point.daily) for point in repository.restore_points(save.id)]
    assert kept == [(reason, False)] * 5 + [(DAILY, True)] * 5


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(("reason", "daily"), [(DAILY, True), ("Before removing Odo", False)])
def test_an_older_restore_point_is_still_known_as_daily(version, reason, daily):
    summary = {"format": version, "played": 0, "reason": reason}
    assert read_record(json.dumps(summary)).head.daily == daily


def test_a_dropped_restore_point_frees_its_journal_and_cannot_be_restored(
    repository, save, storage
):
    tap(save).keep_restore_point("First")
    (first,), (chunk,) = repository.restore_points(), kinds(storage, "j")
    for _ in range(10):
        tap(save).keep_restore_point("Later")
    assert chunk not in storage.items
    with pytest.raises(Unreadable, match="no longer kept"):
        repository.restore(first)


def test_a_damaged_campaign_is_restored_beside_itself(repository, save, storage):
    before = seen(tap(save, 20, size=2000))
    save.keep_restore_point("Sound")
    storage.items[f"wayworn:{save.id}:head"] = "damaged"
    restored = repository.restore(repository.restore_points()[0])
    assert seen(reloaded(repository, restored.id)) == before
    assert storage.items[f"wayworn:{save.id}:head"] == "damaged"
