"""A week on the road in each game, and an expedition from the shop to the sickbed."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.same_page


def test_a_week_of_adnd_arrives_when_the_plan_said(table):
    table.tap("Try a sample party").calmly().unrouted().tap("Route")
    table.fill({"Miles": 20, "Label": "Ford"}).tap("Add the leg")
    table.fill({"Miles": 15, "Land": "Hills"}).tap("Add the leg").unfold("Ground, water")
    table.fill({"Miles": 30, "Label": "Keep", "It ends in": "A town"}).tap("Add the leg")
    table.sees("Arrives on day 7 at 11:00 with 21 days' food.").tap("Close")
    table.tap("March", *["+1 hour"] * 6).sees("12 miles today · 53 miles to Keep").tap("Camp")
    for _ in range(5):
        table.tap("Travel for the day", "Camp")
    table.reload().tap("Travel for the day").at("Day 7 11:00").sees("The party arrives at Keep.")
    table.tap("Journal").sees("Day 7. To Keep. 10 miles so far.")


def test_a_week_of_ose_with_the_tables_own_dice(table):
    table.tap("Sample for Old-School").calmly().unrouted()
    table.tap("Menu", "Settings", "Journey rules")
    table.fill({"Rolled weather": True, "Getting lost": True}).tap("Save").roll_at_the_table()
    table.tap("Stores").fill({"Food": 36}).tap("Save", "Route")
    table.fill({"Miles": 126, "Label": "Keep"}).tap("Add the leg")
    table.sees("Arrives on day 8 at 14:00", "Rests on").tap("Close", "Forage")
    for day in range(1, 7):
        table.tap("Travel for the day").roll(6).roll(1 if day == 2 else 4)
        if day == 2:
            table.roll(5).sees("Foraging on the way brings in 5 rations.").reload()
        # Every day brings a storm, which is only colour.
        table.sees("18 miles today").tap("Camp").roll(2)
    table.sees("A day of rest is due, after 6 days of travel.").tap("Rest for the day").roll(8)
    table.at("Day 8 06:00").tap("Travel for the day").roll(6).roll(4)
    table.at("Day 8 14:00").sees("The party arrives at Keep.")
    expect(table.row("Morgan")).not_to_contain_text("to hit")


def test_a_week_of_travel_points_with_the_tables_own_dice(table):
    table.tap("Sample for Travel Points").calmly().unrouted()
    table.tap("Menu", "Settings", "Journey rules")
    table.fill({"Rolled weather": True, "Getting lost": True}).tap("Save").roll_at_the_table()
    table.tap("Stores").fill({"Food": 28}).tap("Save", "Route")
    table.fill({"Label": " ".join(f"06{row:02}" for row in range(1, 13))}).tap("Forest")
    table.sees("Arrives on day 6 at 14:00 with 2 days' food.").tap("Close")
    for day, weather in enumerate((8, 5, 8, 8, 8), 1):
        # On day 3 the fog makes a 3 enough to lose the way.
        table.tap("Forest").roll(3).tap("Forest")
        if day == 3:
            table.sees("Fog · Forest · 2 hexes today · 6 hexes to 0612 · Lost").reload()
            table.tap("Fog · Forest", "Put them back on course").sees("8 hexes to 0612")
        table.tap("Camp").roll(weather)
    table.tap("Forest").roll(6).tap("Map", "Hex 0610: forest, planned", "Camp").roll(8)
    table.tap("Forest").roll(6).tap("Forest").at("Day 7 14:00").sees("arrives at 0612")


def test_a_week_of_the_one_ring(table):
    table.tap("Sample for The One Ring").calmly().unrouted().tap("Route").fill({"Hexes": 2}).tap(
        "Hills"
    )
    table.unfold("Ground, water").fill({"Hexes": 3, "Label": "Bree", "It ends in": "A town"})
    table.tap("Road").sees("Arrives on day 8 at 06:00 with 18 days' food.").tap(
        "Keep a steady pace"
    )
    table.fill({"Marching Test": "Failure: 2 hexes", "Event": "Despair"}).tap("March")
    table.at("Day 5 06:00").reload().tap("Success", "Next leg", "March").at("Day 8 06:00")
    table.sees("The party arrives at Bree.").tap("Journey's end", "Arrive")
    expect(table.row("Hild")).not_to_contain_text("Fatigue")


def test_an_expedition_is_outfitted_loots_a_dungeon_staggers_home_and_heals(table):
    table.tap("Sample for Travel Points").calmly().unrouted().tap("Stores")
    table.fill({"Food": 20}).tap("Save", "Stores", "What must we buy?")
    table.fill({"For how many days": 10}).sees("Buy 20 food").tap("Stock up").sees(
        "Stores: 10 days"
    )
    table.tap("Forest", "Wilderness", "Dungeon").sees("Dark").tap("Light a torch")
    table.tap("Aldric: ", "−6").spend(1, "hours", "Rest").tap("New torch").sees("Torches left: 4")
    table.tap("Stores").fill({"Treasure (coins)": "+2,000"})
    table.sees("The pace will be 20′, slowed by 2,000 coins of treasure.").tap("Save", "Camp")
    table.tap("Dungeon", "Wilderness").sees("3 of 3 points").tap("Forest", "Plains")
    table.tap("Wilderness", "Town", "A week in town", "Stay").sees("Aldric heals 6 hp")
    table.at("Day 9 12:00")
