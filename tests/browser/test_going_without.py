"""Down a river and into the desert, with nothing to drink (J7, J8, A11 to A13)."""

import pytest

pytestmark = pytest.mark.same_page


def test_a_boat_a_search_for_water_and_thirst(table):
    table.tap("Try a sample party").calmly().unrouted().tap("Route")
    table.fill({"Aboard": "River boat: 36 miles a day", "Miles": 36, "Land": "River"})
    table.tap("Add the leg").fill({"Aboard": "Nothing", "Miles": 4, "Land": "Desert"})
    table.tap("Add the leg", "Close", "Travel for the day").sees("40 miles today")
    table.tap("Stores").fill({"Food": 40, "Water": 0, "Fodder": 0}).tap("Save").roll_at_the_table()
    table.tap("Look for water").roll(6).sees("The search for water finds nothing.")
    table.tap("Menu", "Settings").fill({"Who rolls": "The app"}).tap("Save")
    table.tap("Camp", "Camp", "Camp").shows("Brenna", "3 days without water")
