import pytest

from tests.importing.helpers import ADND, OSE, RING, added, joined, only, sample
from wayworn.campaign import new_campaign
from wayworn.importing import PartyError, edit_row, plan, read_party


def test_the_party_joins_as_the_sheet_has_it():
    brenna, eowald, _, dobbin = joined(sample("party.csv")).members
    assert (brenna.max_hp, brenna.damage, brenna.ac, brenna.sheet.move) == (36, 6, 2, 30)
    assert (brenna.sheet.scores.exceptional, brenna.sheet.scores.constitution) == (76, 14)
    assert (eowald.name, eowald.sheet.character_class) == ("Éowald", "magic-user")
    assert (dobbin.sheet.species.name, dobbin.sheet.weight) == ("Mule", 2500)


def test_each_new_hero_gets_their_own_state_in_a_campaign_under_way():
    rows = read_party("Name,Qty,Fatigue\nGuard,2,3\nHild,1,0\nBeran,1,5", RING).rows
    members = added(rows, joined("Old Tom", RING)).members
    assert [(each.name, sum(track.fatigue for track in each.tracks)) for each in members] == [
        ("Old Tom", 0), ("Guard 1", 3), ("Guard 2", 3), ("Hild", 0), ("Beran", 5),
    ]  # fmt: skip


def test_one_bad_cell_holds_back_every_command_until_it_is_mended():
    campaign = new_campaign("Test", *ADND)
    good, bad = read_party("Name,CON\nBrenna,14\nTuck,l5", ADND).rows
    held = plan([good, bad], campaign)
    assert (held.commands, list(held.rows[1].errors)) == ((), ["con"])
    mended = added([good, edit_row(bad, {"con": "15"}, ADND)], campaign)
    assert mended.members[1].sheet.scores.constitution == 15


def test_only_an_edited_cell_stops_being_a_guess():
    row = only("Name,Class,Mv\nTuck,Halfling,120", OSE)
    edited = edit_row(row, row.cells | {"con": "15", "class": "thief"}, OSE)
    assert (edited.defaulted, list(edited.notes)) == (("hp",), ["move"])


def test_a_row_can_become_another_kind():
    row = edit_row(only("Pony"), {}, ADND, kind="character")
    assert (row.kind, row.cells["name"], row.errors, row.notes) == ("character", "Pony", {}, {})


def test_previews_join():
    both = read_party("Brenna", ADND) + read_party("Party:\nTuck", ADND)
    assert (len(both.rows), len(both.skipped)) == (2, 1)


def test_those_already_in_the_campaign_count_towards_the_limit():
    with pytest.raises(PartyError, match="adds 200, and there is room for 199"):
        plan([only("200 Porters")], joined("Brenna"))
