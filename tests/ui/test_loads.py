"""Loads, outfitting, light and healing, through the screen (L)."""

import pytest

from tests.ui.conftest import calm
from wayworn.campaign import Timer
from wayworn.commands import StartTimer
from wayworn.core.clock import DAY


@pytest.fixture
def pair(ose):
    """Pip and Yselde alone, with room for 380 coins at 40', and no stores."""
    ose.tap("Stores").fill({"Torches": ""}).tap("Stop counting")
    for name in ("Aldric", "Sister Maud", "Thistle"):
        ose.tap(name, "More for", "Put it out of play" if name == "Thistle" else "Player is away")
    return ose


def test_the_form_says_what_treasure_will_do_to_the_pace_before_it_is_saved(pair):
    pair.tap("Stores").fill({"Treasure": "+520"}).send("redraw")
    assert "will be 30′, slowed by 520 coins of treasure. Drop 140 coins to make 40′." in pair.text
    assert pair.campaign.stores.treasure == 0
    assert "4 of 4 points" in pair.tap("Save").text
    assert not pair.campaign.stores.counted
    assert "6 of 6 points" in pair.tap("Stores").fill({"Treasure": "-14 lb"}).tap("Save").text


@pytest.mark.parametrize(
    ("typed", "food"), [("+28", 76), ("-3", 45), ("20+1.5", 21.5), ("1,200", 1200)]
)
def test_stores_change_by_adding_and_taking(ose, typed, food):
    assert ose.tap("Stores").fill({"Food": typed}).tap("Save").campaign.stores.food == food


@pytest.mark.parametrize("typed", ["-49", "9" * 30, "2000000", "lots", "1e3", "+", ""])
def test_a_bad_amount_is_refused_beside_its_box(ose, typed):
    before = ose.campaign
    ose.tap("Stores").fill({"Food": typed, "Water": "+1"}).tap("Save")
    assert ([*ose.wrong()], ose.campaign) == (["Food"], before)


def test_a_party_that_cannot_lift_it_is_told_by_how_much(pair):
    pair.tap("Stores").fill({"Treasure": 3000}).tap("Save", "Plains")
    assert "They cannot lift it all: drop 220 coins." in pair.text
    assert pair.campaign.now == 0


def test_a_members_own_load_is_one_number(ose):
    ose.tap("Pip", "Load").fill({"Carries": "+9 lb"}).tap("Save")
    assert "room for 10 coins" in ose.row("Pip")


def test_outfitting_for_days_and_stocking_up(ose):
    ose.tap("Stores", "What must we buy?").fill({"For how many days": 30}).send("redraw")
    assert "Buy 72 food: 1,440 coins' weight, or 144 lb." in ose.text
    assert "Another mule would help: 30′" in ose.text
    assert ose.tap("Stock up").campaign.stores.food == 120


def test_outfitting_for_a_desert_route_leaves_nobody_short(ose):
    ose.tap("Stores").fill({"Fodder": 0}).tap("Save", "Route").fill({"Hexes": 4}).tap("Desert")
    assert "You run out of fodder on day 1" in ose.text
    ose.tap("What must we buy?", "Stock up", "Route")
    assert ose.text.startswith("Plan a route Arrives on day")


def test_a_new_torch_is_one_tap_from_the_news(ose):
    ose.tap("Wilderness", "Dungeon")
    assert "Dark" in ose.text
    assert "Dark" not in ose.tap("Light a torch").text
    ose.spend(1, "hours", "Rest")
    assert "Dark" in ose.text
    assert "Torch is lit. Torches left: 4." in ose.tap("New torch").text


def test_a_week_in_town_heals_and_is_one_line(ose):
    ose.tap("Aldric:", "−5", "Wilderness", "Town", "A week in town", "Stay")
    assert (ose.campaign.now, ose.member("Aldric").damage) == (7 * DAY, 0)
    assert "7 days in town. Aldric heals 5 hp." in ose.text
    assert ose.campaign.stores.food == 48
    assert "Forage" not in ose.text


def test_any_game_can_add_and_ride_a_horse(ose):
    ose.tap("Add", "Animal").fill({"Name": "Ash", "Species": "Riding horse"}).tap("Add")
    assert "on Ash" in ose.tap("Aldric").fill({"Rides": "Ash"}).row("Aldric")
    assert "set by Sister Maud" in ose.text


def test_the_pace_names_someone_who_cannot_move():
    adnd = calm("adnd", loads=True).tap("Mira", "Load").fill({"Carries": 1600}).send("redraw")
    assert "Mira cannot move under this load." in adnd.text
    assert "drop 100 coins to move" in adnd.tap("Save").row("Mira")


def test_a_dungeon_shows_what_the_loot_does_to_the_pace(pair):
    pair.tap("Wilderness", "Dungeon").tap("Stores").fill({"Treasure": "+520"}).tap("Save")
    assert "30′, slowed by 520 coins of treasure." in pair.text
    assert "Treasure gained: 520, making 520 coins." in pair.text


def test_the_stores_are_blamed_for_the_pace_on_ground_still_ahead():
    adnd = calm("adnd", loads=True).tap("Add", "Animal").fill({"Name": "Moll", "Species": "Mule"})
    adnd.tap("Add", "Route").fill({"Miles": 100, "Land": "Desert"})
    assert "slowed by the stores" in adnd.tap("Add the leg", "What must we buy?").text


def test_a_rider_does_not_weigh_on_a_starving_horse_that_is_left_to_rest():
    adnd = calm("adnd", loads=True).tap("Stores").fill({"Food": 30, "Water": 0}).tap("Save")
    adnd.tap("Wilderness").fill({"There is water here": False}).tap("Set the scene")
    while "Incapacitated" not in adnd.row("Dapple"):
        adnd.tap("Carry on" if adnd.campaign.halt else "Camp")
    adnd.tap("+1 hour")
    assert not adnd.app.dialog
    assert not adnd.member("Dapple").dead


def test_only_a_light_from_the_stores_is_offered_anew():
    party = calm("ose")
    lamp = Timer(name="Torch", left=1, light=True)
    party.app.send(StartTimer(timer=lamp))
    assert "Torch goes out." in party.tap("+1 turn").text
    assert "New torch" not in party.text
