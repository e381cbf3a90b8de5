"""A leg aboard, through the screen (J8)."""

import pytest

from tests.ui.conftest import calm
from tests.ui.test_journeys import the_news, top

RIVER = {"Miles": 54, "Land": "River"}


@pytest.mark.parametrize("game", ["adnd", "ose", "travel-points", "one-ring"])
def test_every_game_goes_down_river_in_a_boat(game):
    party = calm(game).tap("Route").fill({"Aboard": "River boat: 36 miles a day"})
    party.fill(RIVER).tap("Add the leg")
    assert "54 miles of river, aboard at 36 a day" in party.text
    assert " on day 2 at 10:00" in party.text
    party.tap("Close", "Travel for the day")
    assert the_news(party) == "36 miles today. They have been under way for 8 hours."
    assert top(party).endswith("River · 36 miles today · 18 miles to go")


def test_any_miles_a_day_can_be_typed():
    party = calm("adnd").tap("Route").fill({"Aboard": "Something else"} | RIVER)
    assert party.tap("Add the leg").wrong() == {"Miles a day": "Fill this in."}
    party.fill({"Miles a day": 22.5}).tap("Add the leg")
    assert party.app.group.travel.route[0].aboard == 22.5


@pytest.mark.parametrize("vessel", ["Nothing", "Cart or wagon: 12 miles a day"])
def test_water_asks_for_something_that_floats(vessel):
    party = calm("die-hard").tap("Route").fill({"Aboard": vessel} | RIVER).tap("Add the leg")
    assert party.wrong() == {"Aboard": "Choose a boat or a ship to cross the river."}


def test_travel_points_offers_nothing_on_the_water_that_cannot_succeed():
    party = calm("travel-points").tap("Route").fill({"Aboard": "River boat: 36 miles a day"})
    party.fill(RIVER).tap("Add the leg", "Close", "Travel for the day")
    offered = [task for task in ("Search", "Forage", "Hunt", "Track") if task in party.text]
    assert offered == ["Search"]


def test_a_company_is_told_why_its_day_stops_at_the_landing():
    party = calm("one-ring").tap("Route").fill({"Aboard": "River boat: 36 miles a day"})
    party.fill(RIVER | {"Miles": 18}).tap("Add the leg").fill({"Aboard": "Nothing"})
    party.tap("Forest", "Close", "Travel for the day")
    assert the_news(party) == "18 miles today. The rest of the way is on foot."
