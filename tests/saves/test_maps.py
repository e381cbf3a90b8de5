"""A map's key is stored once, and kept for as long as anything needs it."""

import json

import pytest

from tests.maps import at, keyed, largest, scattered, vale
from tests.saves.table import DAY, kinds, party, read_back, reloaded, tap
from tests.ui.referee import Referee
from wayworn.engine import apply, sites
from wayworn.engine.map.reading import atlas_of
from wayworn.map_commands import EditHex, PutAt
from wayworn.saves import Unreadable, snapshot
from wayworn.saves.backup import read_backup, write_backup
from wayworn.saves.link import read_link, write_link
from wayworn.saves.save import MOST_UNDO
from wayworn.world import key as keys


def order(save, *commands):
    for command in commands:
        save.record(*apply(save.campaign, command))
    return save


def wordy(seed):
    return keyed(scattered(seed, 20, 20, notes=200))


def peak(save):
    return atlas_of(save.campaign).notes(at("0302"))


def test_a_tap_neither_reads_nor_writes_the_largest_key(repository, storage):
    def written_by_taps(save):
        storage.written, storage.reads = 0, []
        return tap(save, 10) and storage.written

    plain = written_by_taps(repository.create(party()))
    save = order(repository.create(party("Mapped")), largest(), PutAt(at=at("050050")))
    assert written_by_taps(tap(reloaded(repository))) < 1.5 * plain
    assert not [key for key in storage.reads if ":m:" in key]
    assert reloaded(repository).campaign.map == save.campaign.map
    assert storage.size() < 700_000


def test_an_import_and_an_edit_are_undone_and_redone_after_a_reload(repository, save):
    states = [order(save, vale()).campaign]
    states += [order(save, one).campaign for one in (wordy(1), EditHex(at=at("0101"), name="X"))]
    for state in (states[1], states[0], party()):
        reloaded(repository).undo()
        assert reloaded(repository).campaign == state
    for state in states:
        reloaded(repository).redo()
        assert reloaded(repository).campaign == state


def test_a_key_goes_once_no_undo_or_restore_point_needs_it(repository, storage, save, clock):
    order(save, vale())
    clock.now += DAY
    tap(order(save, wordy(1), wordy(2)), MOST_UNDO - 1)
    assert len(kinds(storage, "m")) == 3
    assert len(kinds(tap(save) and storage, "m")) == 2
    order(save, wordy(3)).undo()
    assert len(kinds(tap(save) and storage, "m")) == 2
    (point,) = repository.restore_points()
    assert peak(repository.restore(point)) == peak(reloaded(repository)) != ()
    repository.erase(save.id)
    assert not kinds(storage, "m")


def test_undo_gives_up_the_oldest_keys_before_they_fill_storage(storage, save, monkeypatch):
    monkeypatch.setattr("wayworn.saves.maps.MOST_FOR_UNDO", 1)
    first = order(save, wordy(1), wordy(2)).campaign
    order(save, wordy(3)).undo()
    assert (save.campaign, save.can_undo, len(kinds(storage, "m"))) == (first, False, 2)


def test_a_key_that_does_not_fit_loses_nothing_and_can_be_taken_back(repository, storage, save):
    storage.quota = storage.size() + 5_000
    assert order(save, wordy(1)).trouble
    assert read_back(save).campaign == save.campaign
    assert reloaded(repository).campaign == party()
    save.undo()
    assert not tap(save).trouble


def test_a_backup_a_copy_and_a_rescued_file_each_hold_the_key(repository, save, elsewhere):
    order(save, vale())
    for incoming in (read_back(save), read_backup(repository.raw(save.id).encode())):
        incoming.add_to(elsewhere)
        assert peak(reloaded(elsewhere)) == peak(save)
    save.fork("Another")
    save.write()
    assert peak(reloaded(repository, save.id)) == peak(save)


def test_a_link_says_if_it_leaves_the_key_out_and_finds_it_again(repository, save, elsewhere):
    small = write_link(order(save, vale()))
    assert (small.lacks_key, read_link(small.fragment).campaign) == (False, save.campaign)
    large = write_link(order(save, wordy(1), PutAt(at=at("0302"))))
    away = read_link(large.fragment).add_to(elsewhere)
    assert large.lacks_key
    assert away.campaign.map.key.is_missing
    read_link(write_link(tap(away)).fragment).replace_on(repository)
    assert peak(reloaded(repository)) == peak(save)


@pytest.mark.parametrize("spoil", [lambda text: text[:-9], lambda text: "x" + text, str.lower])
def test_a_spoilt_key_is_refused_in_a_file_and_survived_in_storage(
    repository, storage, save, spoil
):
    document = json.loads(write_backup(order(save, vale())))
    key = document["campaign"]["map"]["key"]
    key["packed"] = spoil(key["packed"])
    key["digest"] = keys.digest_of(key["packed"])
    with pytest.raises(Unreadable, match="damaged"):
        read_backup(json.dumps(document).encode())
    storage.items[kinds(storage, "m")[0]] = key["packed"]
    assert peak(tap(reloaded(repository))) in ((), (keys.UNREADABLE,))


def test_the_places_of_format_2_become_the_map():
    old = {
        "name": "Old",
        "settings": {"rules": ["travel-points"], "odd_columns_low": True},
        "groups": [{"travel": {"trail": ["0605", "0606", "Ford"]}, "scene": {"name": "Ford"}}],
        "sites": [
            {"name": "0605", "land": "hills", "notes": "A stone", "finds": ["Day 1: a key"]},
            {"name": "0606", "town": True},
            {"name": "0605 Old tower", "land": "forest", "notes": "An owl", "has_water": False},
            {"name": "Ford", "notes": "Deep"},
        ],
    }
    campaign = snapshot.loaded(old, 2)
    atlas, tower = atlas_of(campaign), sites.named(campaign, "0605")
    assert (tower.name, tower.land, tower.has_water) == ("0605 Old tower", "forest", False)
    assert (tower.notes, tower.finds) == ("A stone\n\nAn owl", ("Day 1: a key",))
    assert (atlas.layout, atlas.is_town(at("0606"))) == ("odd-columns", True)
    assert atlas.entered == {at("0605"), at("0606")}
    assert campaign.groups[0].travel.at == at("0606")
    assert [(site.name, site.notes) for site in campaign.sites] == [("Ford", "Deep")]


def test_the_map_says_when_its_key_is_missing(save, elsewhere):
    link = write_link(order(save, wordy(1), PutAt(at=at("0302"))))
    assert (
        "leaves out the map"
        in Referee(save.journal.key_space.storage).send("show?dialog=send").page.text
    )
    read_link(link.fragment).add_to(elsewhere)
    assert "is not on this device" in Referee(elsewhere.storage).send("show?dialog=map").page.text
