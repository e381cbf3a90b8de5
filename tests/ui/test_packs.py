"""What becomes of a pack animal's load when it is lost, dies or leaves (L2)."""

import pytest

from wayworn import commands as c
from wayworn.party.supplies import Stores

STORES = Stores(counted=True, food=20, water=10, fodder=5, skins=10, torches=6, treasure=300)
LOAD = "20 food, 10 water, 5 fodder, 6 torches, 300 coins of treasure"
WEIGHT = 25 * 20 + 10 * 40 + 6 * 20 + 300
EMPTY = Stores(counted=True, skins=10, torches=0)


@pytest.fixture
def laden(ose):
    ose.app.send(c.SetStores(stores=STORES))
    assert ose.member("Thistle").stowed == WEIGHT
    return ose.send("resize")


def borne(referee):
    return sum(one.stowed for one in referee.campaign.members)


@pytest.mark.parametrize(
    ("way", "word"), [(("More for", "Remove"), "Remove"), (("Overrule", "Dead"), "Dead")]
)
def test_the_referee_says_whether_the_load_is_lost_too(laden, way, word):
    assert f"Thistle bears {LOAD}. Is that lost too?" in laden.tap("Thistle", *way).text
    assert f"Lost with Thistle: {LOAD}." in laden.tap(f"{word}, and lose the load").text
    assert (laden.campaign.stores, borne(laden)) == (EMPTY, 0)
    assert "take up" not in laden.text
    laden.tap("Undo", *way, f"{word}, and save the load")
    assert "The others take up Thistle's share of the stores, weighing 1,320 coins." in laden.text
    assert (laden.campaign.stores, borne(laden)) == (STORES, WEIGHT)
    assert not any(one.is_beast and one.in_play for one in laden.campaign.members)


def test_only_its_own_share_is_lost(laden):
    laden.tap("Thistle", "More for", "Duplicate")
    laden.app.send(c.SetStores(stores=STORES.but(treasure=2000)))
    share = laden.member("Thistle").stowed
    assert 0 < share < WEIGHT + 1700
    laden.app.send(c.LoseWithLoad(who=laden.member("Thistle").id))
    assert borne(laden) == WEIGHT + 1700 - share


def test_an_animal_that_is_put_out_of_play_leaves_its_share(laden):
    assert "take up Thistle's share" in laden.tap("Thistle", "More for", "Put it out").text
    assert borne(laden) == WEIGHT


def test_the_stores_go_with_the_mule_that_bears_them(laden):
    laden.tap("Menu", "Split").fill({"Pip": True, "Thistle": True}).tap("Split")
    assert "All the stores go with Scouts." in laden.text
    assert laden.member("Thistle").stowed == WEIGHT


def test_unless_the_referee_keeps_them_back(laden):
    chosen = {"Thistle": True, "The stores go": "With those who stay"}
    assert "take up Thistle's share" in laden.tap("Menu", "Split").fill(chosen).tap("Split").text
    assert (laden.member("Thistle").stowed, borne(laden)) == (0, WEIGHT)


def test_scouts_without_the_mule_take_none(laden):
    laden.tap("Menu", "Split").fill({"Pip": True}).tap("Split")
    assert (laden.campaign.stores.carrier, laden.member("Thistle").stowed) == (0, WEIGHT)


def test_the_stores_button_names_what_runs_out_first(laden):
    laden.tap("Stores: 5 days of food").fill({"Fodder": 0}).tap("Save", "Wilderness", "Dungeon")
    assert laden.find("Stores", "button").name == "Stores: 0 days of fodder"


def test_an_animal_that_falls_is_said_to_leave_its_share(laden):
    laden.app.send(c.ChangeHitPoints(who=laden.member("Thistle").id, by=-30))
    assert "take up Thistle's share" in laden.send("resize").text


def test_a_dead_animal_is_not_offered_as_a_mount(laden):
    rider = laden.campaign.members[0].name
    assert "Rides" in laden.tap(rider).text
    laden.tap("Thistle", "Overrule", "Dead", "Dead, and save the load").send("close")
    assert "Rides" not in laden.tap(rider).text


@pytest.mark.parametrize(("answer", "left"), [("lose", EMPTY), ("save", STORES)])
def test_a_mule_that_is_cut_down_is_asked_about_too(laden, answer, left):
    laden.tap("Thistle: 9", "−9", "Thistle", "Mark dead")
    assert f"Thistle bore {LOAD}. Is that lost too?" in laden.text
    laden.tap(f"Dead, and {answer} the load")
    assert (laden.member("Thistle").dead, laden.member("Thistle").hp) == (True, 0)
    assert (laden.campaign.stores, borne(laden)) == (left, WEIGHT * (left == STORES))


def test_a_row_promises_no_speed_that_the_stores_have_taken(laden):
    assert "drop 100 coins to go faster" in laden.row("Sister Maud")
    laden.app.send(c.SetStores(stores=STORES.but(treasure=2000)))
    laden.tap("Thistle", "More for", "Put it out")
    assert laden.member("Sister Maud").stowed > 100
    assert "to go faster" not in laden.row("Sister Maud")
