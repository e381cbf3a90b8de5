"""Saves written by each format still open. If one does not, the models need a migration."""

import json
from functools import cache

import pytest

from tests.exhaustion.rules import EXHAUSTION
from tests.maps import at
from tests.saves.make_fixture import FIXTURES, present_fixture, released
from tests.saves.table import kinds, reloaded, seen, tap
from wayworn.registry import RULE_SETS
from wayworn.saves import MemoryStorage, Repository
from wayworn.saves import format as formats
from wayworn.saves.backup import read_backup, write_backup
from wayworn.saves.link import read_link, write_link

every_format = pytest.mark.parametrize("version", range(1, formats.VERSION + 1))


@cache
def written_by(version):
    if version not in released():
        return present_fixture()
    return json.loads((FIXTURES / f"format-{version}.json").read_text())


def fixture(version):
    found = written_by(version)
    return Repository(MemoryStorage(dict(found["storage"]))), found["campaigns"]


@every_format
def test_storage_backups_links_and_restore_points_of_every_format_open(version, elsewhere):
    repository, campaigns = fixture(version)
    for kept in campaigns:
        campaign, journal = seen(repository.open(kept["id"]))
        assert len(journal) == kept["entries"]
        for incoming in read_backup(kept["backup"].encode()), read_link(kept["link"]):
            assert seen(incoming.replace_on(elsewhere)) == (campaign, journal)
        assert (
            repository.restore(repository.restore_points(kept["id"])[0]).campaign.seed
            == campaign.seed
        )


@every_format
def test_stored_undo_leads_back_to_the_start(version):
    repository, campaigns = fixture(version)
    for kept in campaigns:
        save = repository.open(kept["id"])
        assert save.redo()
        latest = seen(save)
        while save.can_undo:
            save.undo()
            save = reloaded(repository, save.id)
        assert (save.campaign.members, list(save.rulings())) == ((), [])
        while save.can_redo:
            save.redo()
        assert seen(save) == latest


def test_the_present_fixture_plays_every_rule_set():
    repository, _ = fixture(formats.VERSION)
    played = {name for entry in repository.summaries() for name in entry.rules}
    assert played == RULE_SETS.keys() - {EXHAUSTION.name}


def test_the_present_fixture_is_part_way_through_a_journey():
    repository, campaigns = fixture(formats.VERSION)
    for kept in campaigns:
        campaign = repository.open(kept["id"]).campaign
        travel = campaign.groups[0].travel
        assert (travel.trail, len(travel.route)) == (("0604", "0605"), 1)
        assert (campaign.map.marks[0].notes, campaign.stores.torches) == ("A standing stone", 1)


def test_the_present_fixture_has_a_map_with_a_key_and_an_edit():
    repository, campaigns = fixture(formats.VERSION)
    maps = (repository.open(kept["id"]).campaign.map for kept in campaigns)
    (keyed,) = (one for one in maps if one.key.digest)
    assert keyed.revealed
    assert keyed.mark(at("0302")).name == "Ash Peak"


def test_an_older_format_is_migrated_once_and_not_rewritten_by_opening(
    repository, save, monkeypatch
):
    tap(save).keep_restore_point("Old")
    file, link, stored = write_backup(save), write_link(save), dict(repository.storage.items)
    monkeypatch.setitem(
        formats.MIGRATIONS, formats.VERSION, lambda old: old | {"now": old["now"] + 1}
    )
    monkeypatch.setattr(formats, "VERSION", formats.VERSION + 1)
    migrated = reloaded(repository)
    assert migrated.campaign.now == 601
    assert repository.storage.items == stored
    assert read_backup(file.encode()).campaign == read_link(link.fragment).campaign
    assert read_link(link.fragment).campaign == migrated.campaign
    tap(migrated).undo()
    assert reloaded(repository).campaign.now == 601
    assert repository.restore(repository.restore_points()[-1]).campaign.now == 601


def next_format(monkeypatch):
    """One that makes every name a letter longer, so that an old diff would land askew."""
    monkeypatch.setitem(
        formats.MIGRATIONS, formats.VERSION, lambda old: old | {"name": old["name"] + "!"}
    )
    monkeypatch.setattr(formats, "VERSION", formats.VERSION + 1)


def test_undo_and_redo_cross_two_migrations(repository, save, storage, monkeypatch):
    tap(save, 4).undo()
    save.undo()
    next_format(monkeypatch)
    reloaded(repository).redo()
    next_format(monkeypatch)
    save = reloaded(repository)
    save.redo()
    states = [save.campaign]
    while save.undo():
        states.append(save.campaign)
    assert [each.now for each in states] == [2400, 1800, 1200, 600, 0]
    assert {each.name for each in states} == {"The Keep!!"}
    assert len(kinds(storage, "u")) == 4


def test_a_damaged_step_costs_a_migrated_campaign_only_its_undo(
    repository, save, storage, monkeypatch
):
    tap(save, 2)
    storage.items[kinds(storage, "u")[-1]] = "damaged"
    next_format(monkeypatch)
    migrated = reloaded(repository)
    assert (migrated.campaign.now, migrated.can_undo) == (1200, False)
