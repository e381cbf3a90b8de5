"""What a rule set gets by registering itself, seen through the screen."""

import pytest

from tests.exhaustion.rules import EXHAUSTION, Exhaustion
from tests.forecast.parties import MIXES
from tests.mixes import EVERY_MIX
from tests.ui.referee import Referee
from wayworn.registry import clash
from wayworn.saves import MemoryStorage

PARTY = "Name,CON,Exhaustion\nAda,12,2\nBo,20,"


def level(referee, name):
    return referee.app.play.track(referee.member(name).id, Exhaustion).level


@pytest.fixture
def referee():
    referee = Referee().tap("Your own mix").fill({EXHAUSTION.title: True}).tap("Start")
    return referee.tap("Paste or open").fill({"A spreadsheet": PARTY}).tap("Preview", "Add them")


def test_its_column_is_imported(referee):
    assert (level(referee, "Ada"), level(referee, "Bo")) == (2, 0)


def test_a_bad_cell_in_its_column_is_marked(referee):
    referee.tap("Menu", "Paste or open").fill({"A spreadsheet": "Name,Exhaustion\nCy,7"})
    assert "0 to 6" in referee.tap("Preview").wrong()["Exhaustion"]


def test_its_card_shows_on_the_row_and_in_the_detail(referee):
    assert "Exhaustion 2" in referee.row("Ada")
    assert "Exhaustion" not in referee.row("Bo")
    assert "Level 2 of 6." in referee.tap("Ada").text


def test_its_card_asks_for_the_score_that_it_reads(referee):
    referee.tap("Ada", "Edit").fill({"CON": 9}).tap("Save")
    assert referee.member("Ada").sheet.scores.constitution == 9


def test_its_track_can_be_overruled_and_that_undone(referee):
    referee.tap("Ada", "Overrule").fill({"Exhaustion level": 5}).tap("Overrule")
    assert "Exhaustion 5" in referee.row("Ada")
    assert "Exhaustion 2" in referee.tap("Undo").row("Ada")


def test_its_rules_are_in_the_rulebook(referee):
    assert "takes a CON check" in referee.tap("Menu", "The rules", "X1 Wearing down").text


def test_only_a_tap_that_reaches_its_check_has_a_price(referee):
    referee.spend(1, "turns", "Forced march").send("work")
    assert referee.find("+1 hour", "button")["title"] == "Ada 40% worn down"
    assert "%" not in (referee.find("+1 turn", "button")["title"] or "")


def test_the_table_rolls_its_die_and_the_result_outlasts_a_reload(referee):
    # The day's first travel asks for the d6 of getting lost.
    referee.roll_at_the_table().spend(1, "hours", "Forced march").roll(6).roll(13)
    assert "Ada is at exhaustion level 3." in referee.text
    again = Referee(MemoryStorage(dict(referee.storage.items)))
    assert again.campaign == referee.campaign
    assert "Exhaustion 3" in again.row("Ada")


def test_rest_takes_a_level_off(referee):
    assert "Exhaustion 1" in referee.spend(4, "hours", "Rest").row("Ada")


def test_its_paces_are_a_tap_each_and_outlast_a_reload(referee):
    referee.tap("Menu", "Settings", "Journey rules")
    referee.fill(dict.fromkeys(("Rolled weather", "Getting lost", "Encounters"), False)).tap("Save")
    assert "4 miles an hour" in referee.tap("Fast").text
    again = Referee(MemoryStorage(dict(referee.storage.items)))
    assert "32 miles" in again.tap("Travel for the day").text


def test_it_cannot_be_mixed_with_another_way():
    for other in ("travel-points", "one-ring"):
        assert clash(EXHAUSTION.name, other)
        mixes = [*EVERY_MIX, *map(str.split, MIXES)]
        assert not any({EXHAUSTION.name, other} <= set(mix) for mix in mixes)
