from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.plays import plays
from tests.saves.table import Clock, kinds, note, party, reloaded, seen, tap
from wayworn.saves import MemoryStorage, Repository, Save, Unreadable
from wayworn.saves.backup import read_backup, write_backup
from wayworn.saves.diffs import diff, patched
from wayworn.saves.link import read_link, write_link
from wayworn.world.scene import Site


def recorded(record):
    """The repository, and what was to be seen after each tap."""
    repository = Repository(MemoryStorage(), Clock())
    save, journal = repository.create(record[0].before), []
    history = [(record[0].before, [])]
    for one in record:
        save.record(one.after, one.rulings)
        journal = one.rulings[::-1] + journal
        history.append((one.after, journal))
    return repository, history


@pytest.mark.slow
@given(plays())
def test_undo_and_redo_restore_every_reachable_state_exactly_across_reloads(record):
    repository, history = recorded(record)
    for one, before in zip(record[::-1], history[-2::-1], strict=True):
        assert reloaded(repository).undo() == one.rulings
        assert seen(reloaded(repository)) == before
    assert not reloaded(repository).can_undo
    for one, after in zip(record, history[1:], strict=True):
        assert reloaded(repository).redo() == one.rulings
        assert seen(reloaded(repository)) == after


@pytest.mark.slow
@given(plays())
def test_every_reachable_state_travels_unchanged_by_file_and_by_link(record):
    repository, history = recorded(record)
    save = reloaded(repository)
    by_link = read_link(write_link(save, length=200_000).fragment)
    for incoming in read_backup(write_backup(save).encode()), by_link:
        assert seen(incoming.add_to(Repository(MemoryStorage()))) == history[-1]


lines = st.lists(st.text("ab{}é", max_size=8), max_size=6)


@given(lines, lines)
def test_a_diff_leads_from_any_lines_to_any_others(have, want):
    assert patched(have, diff(have, want)) == want


long_lines = st.lists(st.sampled_from(["ab" * 20, "é" * 300, "{}", "b" * 23, "c"]), max_size=20)


@given(long_lines, long_lines)
def test_a_diff_leads_between_long_lines_that_share_runs(have, want):
    have, want = ["".join(have)], ["".join(want)]
    assert patched(have, diff(have, want)) == want


@pytest.mark.parametrize("hexes", [100, 900])
def test_a_step_costs_what_it_changed_however_many_places_are_known(repository, storage, hexes):
    sites = [Site(name=f"{n:04}", notes=Random(n).randbytes(40).hex()) for n in range(hexes + 1)]
    *known, new = sites
    save = repository.create(party().but(sites=tuple(known)))
    start = save.campaign
    found, revisited = (*known, new), (*known[:40], *known[41:], new, known[40])
    for places in found, revisited, revisited[1:]:
        # A change on each side of the list, as when a roll on the way pauses the clock.
        now = save.campaign.now + 600
        save.record(save.campaign.but(now=now, sites=places, answered=now), [])
    end = save.campaign
    for move, reached in (Save.undo, start), (Save.redo, end):
        assert max(len(storage.items[key]) for key in kinds(storage, "u")) < 500
        for _ in range(3):
            move(reloaded(repository))
        assert reloaded(repository).campaign == reached


def test_two_hundred_taps_undo_and_redo_across_sealed_chunks(repository, save, storage):
    start = seen(tap(save, 30, size=600))
    end = seen(tap(save, 200, size=600))
    save, undone = reloaded(repository), 0
    while save.can_undo:
        undone += len(save.undo())
    assert (undone, seen(reloaded(repository))) == (200, start)
    save = reloaded(repository)
    while save.can_redo:
        save.redo()
    assert seen(reloaded(repository)) == end
    assert len(kinds(storage, "u")) == 200


def test_a_tap_larger_than_a_chunk_is_sealed_and_still_undoes(repository, save, storage):
    before, many = seen(tap(save)), [note("A long month.")] * 3000
    save.record(save.campaign, many)
    assert storage.size() < 5000
    assert reloaded(repository).last_tap == many
    assert reloaded(repository).undo() == many
    assert seen(reloaded(repository)) == before


def test_a_new_tap_ends_redo(save, storage):
    tap(save, 2).undo()
    assert not tap(save).can_redo
    assert len(kinds(storage, "u")) == 2


def test_with_nothing_to_take_back_nothing_happens(save):
    assert (save.undo(), save.redo(), save.last_tap) == ([], [], [])


def test_a_lost_step_is_reported_and_changes_nothing(save, storage):
    before = seen(tap(save))
    del storage.items[kinds(storage, "u")[0]]
    with pytest.raises(Unreadable, match="cannot be undone"):
        save.undo()
    assert seen(save) == before
