"""Saves written by each format still open. If one does not, the models need a migration."""

import json

import pytest

from tests.saves.make_fixture import FIXTURES
from tests.saves.table import reloaded, seen, tap
from wayworn.registry import RULE_SETS
from wayworn.saves import MemoryStorage, Shelf
from wayworn.saves import format as formats
from wayworn.saves.backup import read_backup, write_backup
from wayworn.saves.link import read_link, write_link


def fixture(version):
    found = json.loads((FIXTURES / f"format-{version}.json").read_text())
    return Shelf(MemoryStorage(found["storage"])), found["campaigns"]


@pytest.mark.parametrize("version", range(1, formats.VERSION + 1))
def test_storage_backups_links_and_restore_points_of_every_format_open(version, elsewhere):
    shelf, campaigns = fixture(version)
    for kept in campaigns:
        campaign, journal = seen(shelf.open(kept["id"]))
        assert len(journal) == kept["entries"]
        for incoming in read_backup(kept["backup"].encode()), read_link(kept["link"]):
            assert seen(incoming.replace_on(elsewhere)) == (campaign, journal)
        assert shelf.restore(shelf.restore_points(kept["id"])[0]).campaign.seed == campaign.seed


def test_stored_undo_leads_back_to_the_start():
    shelf, campaigns = fixture(formats.VERSION)
    for kept in campaigns:
        save = shelf.open(kept["id"])
        assert save.redo()
        while save.can_undo:
            save.undo()
        assert (save.campaign.members, list(save.rulings())) == ((), [])


def test_the_present_fixture_plays_every_rule_set():
    shelf, _ = fixture(formats.VERSION)
    assert {name for entry in shelf.entries() for name in entry.rules} == set(RULE_SETS)


def test_an_older_format_is_migrated_once_and_not_rewritten_by_opening(shelf, save, monkeypatch):
    tap(save).keep_restore_point("Old")
    file, link, stored = write_backup(save), write_link(save), dict(shelf.storage.items)
    monkeypatch.setitem(
        formats.MIGRATIONS, formats.VERSION, lambda old: old | {"now": old["now"] + 1}
    )
    monkeypatch.setattr(formats, "VERSION", formats.VERSION + 1)
    migrated = reloaded(shelf)
    assert (migrated.campaign.now, migrated.can_undo) == (601, False)
    assert shelf.storage.items == stored
    assert read_backup(file.encode()).campaign == read_link(link.fragment).campaign
    assert read_link(link.fragment).campaign == migrated.campaign
    tap(migrated).undo()
    assert reloaded(shelf).campaign.now == 601
    assert shelf.restore(shelf.restore_points()[-1]).campaign.now == 601
