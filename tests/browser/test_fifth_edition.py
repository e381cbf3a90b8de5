"""A week of fifth edition, with every roll made at the table."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.same_page


def test_a_week_of_fifth_edition_with_the_tables_own_dice(table):
    table.tap("Sample for Fifth edition").calmly().unrouted()
    table.tap("Menu", "Settings", "Journey rules")
    table.fill({"Getting lost": True}).tap("Save").roll_at_the_table().tap("Route")
    table.fill({"Miles": 66, "Label": "Ford"}).tap("Add the leg").unfold("Ground, water")
    table.fill({"Miles": 99, "Land": "Forest", "Label": "Keep", "It ends in": "A town"})
    table.tap("Add the leg").sees("Arrives on day 7 at 13:00").tap("Close")

    # Wren cannot miss the plains' DC of 5, so the first rolls are the saves.
    table.tap("Fast").sees("Disadvantage on Perception, Survival and Stealth")
    table.tap("Travel for the day").sees("30 miles today", "2 more hours: 7.5 miles")
    table.tap("1 more hour").sees("Korrin: CON save, DC 11 (d20; Wayworn adds +4)")
    table.roll(7, 10, 9, 10).shows("Ilvane", "Exhaustion 1", "−2 to d20 tests", "speed 25 feet")
    table.reload().tap("Camp").at("Day 2 06:00")
    expect(table.row("Ilvane")).not_to_contain_text("Exhaustion")

    table.tap("Travel for the day", "Camp", "Travel for the day")
    table.sees("Held to a normal pace by the forest").tap("Camp", "Slow", "Forage")
    table.tap("Travel for the day").sees("Wren: Survival to navigate, DC 15 (d20 with advantage")
    table.roll("3 10").roll("5 1").roll(4).sees("18 miles today")
    table.tap("Camp", "Normal", "Forage")
    for _ in range(2):
        table.tap("Travel for the day").roll(15).tap("Camp")
    table.tap("Travel for the day").roll(15).sees("The party arrives at Keep.")
    table.tap("Journal", "Day 4").sees("Wren forages 9 rations on the way.")
