import subprocess
import sys
from pathlib import Path

import pytest

import wayworn
from tests.saves.table import kinds, note, party, reloaded, seen, tap
from wayworn.campaign import Timer
from wayworn.saves import Invalid, Newer, Repository, Stale, Unreadable
from wayworn.saves.chunks import LOST


def test_a_reload_finds_the_state_the_journal_and_the_last_tap(repository, save):
    tap(save, 40, size=2000).record(save.campaign, [note("one"), note("two")])
    again = reloaded(repository)
    assert seen(again) == seen(save)
    assert again.last_tap == [note("one"), note("two")]
    assert list(again.rulings())[:2] == [note("two"), note("one")]


def test_campaigns_are_listed_last_played_first(repository, save, clock):
    other = repository.create(party("Barrow"))
    clock.now += 5
    tap(save)
    assert repository.summaries() == [
        (save.id, "The Keep", ("wsg",), 600, clock.now, None),
        (other.id, "Barrow", ("wsg",), 0, clock.now - 5, None),
    ]


def test_a_deleted_campaign_is_neither_listed_nor_current(repository, save):
    repository.delete(save.id)
    assert (repository.summaries(), repository.current_id) == ([], None)


def test_opening_reads_no_sealed_journal_and_no_undo(repository, save, storage):
    tap(save, 40, size=2000)
    storage.reads.clear()
    assert reloaded(repository).last_tap
    assert set(storage.reads) == {"wayworn:prefs", f"wayworn:{save.id}:head"}


def test_start_up_loads_no_import_or_export_code():
    code = "import sys, wayworn.saves, wayworn.saves.upkeep; print(*sys.modules)"
    source = Path(wayworn.__file__).parent.parent
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=source, text=True).split()
    late = {f"wayworn.saves.{name}" for name in ("backup", "link", "reports", "party")}
    assert "wayworn.saves.repository" in loaded
    assert late.isdisjoint(loaded)


def test_a_tap_writes_no_more_however_long_the_journal(save, storage):
    def most_written(taps):
        most = 0
        for _ in range(taps):
            storage.written = 0
            tap(save, size=2000)
            most = max(most, storage.written)
        return most

    most_written(200)
    assert most_written(32) * 1.02 > most_written(400)


def test_only_our_own_keys_are_touched_or_counted(repository, storage):
    others = {"other-app": "x" * 900, "0123456789ab:head": "x", "wayworn:screen": "<p>"}
    storage.items |= others
    save = tap(repository.create(party()), 20, size=2000)
    assert repository.usage().used == storage.size() - 909 - 18
    repository.delete(save.id)
    repository.erase(save.id)
    assert storage.items.items() >= others.items()
    assert set(storage.items) == {*others, "wayworn:prefs"}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda one: one.but(now=-1),
        lambda one: one.but(members=(one.members[0].but(max_hp=0),)),
        lambda one: one.but(members=(one.members[0].but(group=7),)),
        lambda one: one.but(members=one.members[:1] * 2),
        lambda one: one.but(stores=Timer(name="Torch", left=1)),
    ],
)
def test_an_invalid_state_is_refused_and_changes_nothing(save, storage, spoil):
    before, stored = seen(tap(save)), dict(storage.items)
    with pytest.raises(Invalid):
        save.record(spoil(save.campaign), [note("never")])
    assert (seen(save), storage.items) == (before, stored)


def test_a_ruling_that_no_backup_could_bring_back_is_refused(save):
    with pytest.raises(Invalid):
        save.record(save.campaign, [note(float("nan"))])
    assert not save.can_undo


@pytest.mark.parametrize("act", [tap, lambda one: one.undo(), lambda one: one.redo()])
def test_a_tab_that_has_fallen_behind_overwrites_nothing(repository, save, storage, act):
    tap(save, 2).undo()
    assert not save.is_stale()
    other = tap(reloaded(repository))
    stored = dict(storage.items)
    assert save.is_stale()
    with pytest.raises(Stale):
        act(save)
    assert storage.items == stored
    assert seen(repository.open(save.id)) == seen(other)


def test_a_campaign_deleted_in_another_tab_is_not_brought_back(save, storage, clock):
    Repository(storage, clock).delete(save.id)
    with pytest.raises(Stale):
        tap(save)


def test_opening_in_another_tab_does_not_disturb_this_one(repository, save):
    reloaded(repository)
    assert not save.is_stale()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-3], "damaged"),
        (lambda text: text.rpartition("\n")[0], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: text.replace('"played"', '"gone"'), "damaged"),
        (lambda text: text.replace('"format":', '"new":[],"format":9'), "newer version"),
    ],
)
def test_an_unreadable_save_is_named_kept_and_offered(repository, save, storage, spoil, cause):
    tap(save, 20, size=2000)
    key = f"wayworn:{save.id}:head"
    storage.items[key] = spoil(storage.items[key])
    stored = {key: value for key, value in storage.items.items() if save.id in key}
    assert cause in repository.summaries()[0].problem
    with pytest.raises(Unreadable, match=cause) as refused:
        repository.open(save.id)
    assert isinstance(refused.value, Newer) == (cause != "damaged")
    tap(repository.create(party("Barrow")))
    assert storage.items.items() >= stored.items()
    assert storage.items[kinds(storage, "j")[0]] in repository.raw(save.id)


def test_a_damaged_chunk_leaves_a_note_and_the_rest_of_the_journal(save, storage):
    tap(save, 50, size=2000)
    key = kinds(storage, "j")[1]
    storage.items[key] = storage.items[key][:-50]
    texts = [ruling.facts["text"] for ruling in save.rulings()]
    assert (texts.count(LOST), len(texts)) == (1, 50 - 16 + 1)


def test_chunks_behind_a_missing_one_are_not_swept(save, storage):
    tap(save, 50, size=2000)
    oldest, middle, _ = kinds(storage, "j")
    del storage.items[middle]
    save.keep_restore_point("Sweeps")
    assert oldest in storage.items


def test_preferences_survive_a_reload(repository, storage):
    repository.prefs.set("theme", "dark")
    prefs = Repository(storage).prefs
    assert (prefs.get("theme"), prefs.get("other", "default")) == ("dark", "default")


@pytest.mark.parametrize("stored", ["{", "[1]", '{"theme": 3}'])
def test_damaged_preferences_fall_back_to_defaults(repository, storage, stored):
    storage.items["wayworn:prefs"] = stored
    assert repository.prefs.get("theme", "light") == "light"
