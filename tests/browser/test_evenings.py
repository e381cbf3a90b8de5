"""An evening of each game, from an empty browser."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.same_page


def test_the_one_ring(table):
    table.tap("The One Ring").calmly().add(None, {"Name": "Hild", "Load, besides listed gear": 3})
    table.open("Hild").tap("Gear", "Mail-shirt 9", "Close", "Hild Fresh").roll_at_the_table()
    table.tap("Roles").fill({"Hild": True}).tap("Save")
    table.tap("Set out").fill({"Hexes": 4, "Forced march": True}).tap("March").roll(1).roll(2)
    table.at("Day 3 06:00").sees("Ill Choices").tap("Failure").sees("Mark 1 Shadow on Hild's sheet")
    table.tap("Fight", "+1 round", "Hild: ", "−9").shows("Hild", "Weary", "Load 12 and Fatigue 4")
    table.tap("End fight", "Short rest").shows("Hild", "21/25")
    expect(table.row("Hild").locator(".tag")).to_have_text(["Fatigue 4"])
    table.tap("Journey's end").fill({"Hild, Fatigue 4": "Succeeded, 1 icon"}).tap("Arrive", "Camp")
    table.shows("Hild", "25/25", "Fatigue 1")
    expect(table.live).not_to_contain_text("turn")


def test_old_school_essentials(table):
    table.tap("Travel Points").calmly().add(None, {"Name": "Odo", "Move": "90′ (30′)"})
    table.tap("Stores").fill({"Food": 5, "Water": 1}).tap("Count the stores")
    table.tap("Forest", "Desert").sees("1 off tomorrow").tap("Camp").sees("3 of 3 points")
    table.tap("Camp").shows("Odo", "Fatigue 1", "move 20′")
    table.tap("Wilderness", "Dungeon").shows("Odo", "−1 to hit · −1 damage · −1 saves")
    table.tap("Light a torch", "Explore", "+1 hour").sees("Odo should rest this turn")
    table.tap("Rest this turn").sees("Torch goes out").at("Day 3 07:00")


def test_die_hard(table):
    table.tap("Die Hard").calmly().add(None, {"Name": "Hakon", "CON": 14, "Max hp": 20})
    table.tap("Add foes").fill({"Who": "6 goblins, HD 1-1"}).tap("Add, and fight")
    table.tap(*["+1 round"] * 4).shows("Goblin 6", "Exhausted").sees("Round 5")
    table.tap("Hakon: ", "It was a critical hit", "−5").shows("Hakon", "−2 to hit", "15/20")
    table.tap("Clear foes", "Breather").shows("Hakon", "Endurance 6/6")
    table.spend(6, "hours", "Forced march").tap("Camp").shows("Hakon", "Endurance 5/5")


def test_travel_points_with_die_hard_and_mules(table):
    rules = {"OSE Travel Points": True, "Die Hard Endurance": True, "Mounts and pack": True}
    table.tap("Your own mix").fill(rules).tap("Start").calmly("Weighed loads").add(
        None, {"Name": "Ada", "CON": 8}
    )
    table.add("Animal", {"Name": "Bess", "Species": "Mule", "Load": "Up to normal load"})
    table.roll_at_the_table().tap("Desert", "Mountains").at("Day 1 18:00").shows("Bess", "Fresh")
    table.tap("Road").roll(21).roll(41).open("Ada").fill({"Water": "None"}).tap("Camp")
    # The 13th and 14th hours were a forced march, which lowered her ceiling to 3.
    table.tap("Wilderness", "Dungeon", "Fight", *["+1 round"] * 5)
    table.shows(
        "Ada", "−3 to hit", "2 worse on AC, attacks and checks.D4", "1 worse on all rolls.P6"
    )


def test_a_forecast_is_read(table):
    table.tap("Try a sample party").with_the_animals("Dismount").tap("Odds")
    table.fill({"Of what": "turns", "Doing": "Exert", "How many": 11}).tap("Work it out")
    table.sees("11 more turns of hard effort: Odo 75% fatigued or worse; someone in the party 96%.")
    table.unfold("Brenna as a table")
    expect(table.live.get_by_role("row", name="11 turns 49%")).to_be_visible()
    expect(table.live.locator("svg.chart")).to_have_count(3)


def test_a_planned_route_is_followed(table):
    table.tap("Sample for Travel Points").calmly().unrouted().tap("Route")
    table.fill({"Hexes": 2}).tap("Forest", "Mountains")
    expect(table.live.get_by_role("row", name="Arrives")).to_contain_text("Day 2, 12:00")
    table.tap("Keep a steady pace", "Next leg", "Next leg", "Next leg").at("Day 2 12:00")
