"""A referee's first evening, and the next one with no network, beyond Chromium."""

import pytest

# Selenium's own WebKitGTK driver raises it.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


def test_a_party_fights_rests_and_carries_on_offline(table, server):
    table.tap("AD&D 1e", "Add a character")
    assert table.focused() == table.field("Name")
    table.fill({"Name": "Brenna", "Level": 4, "STR": 18, "CON": "tough", "Max hp": 44})
    table.tap("Add").sees("Enter a whole number.")
    assert table.focused() == table.field("CON")
    assert (table.value("Name"), table.value("CON")) == ("Brenna", "tough")
    table.fill({"CON": 18}).tap("Add, then another").sees("Brenna has joined")
    table.fill({"Name": "Man-at-arms", "How many": 6}).tap("Add")
    table.tap("Wilderness", "Town", "Menu", "Settings").choose("The table").tap("Save")

    table.tap("Fight", *["+1 round"] * 10, "+1 turn", "No, still fighting", *["+1 turn"] * 4)
    table.roll(19, 1, 2, 3, 4, 5, 11).at("Day 1 07:00")
    table.sees("Brenna rolled 19 against CON 18: fatigued. Two hours' rest.")
    table.shows("Brenna", "Fatigued", "−2 to hit · −1 damage", "36/36")
    table.shows("Man-at-arms 5", "Fresh").shows("Man-at-arms 6", "Fatigued")

    table.tap("End fight", "+1 hour", "+1 hour").shows("Brenna", "Fresh", "44/44")
    table.tap("Odds").sees("12 more hours").choose("turns").sees("12 more turns")
    table.choose("Exert").sees("of hard effort").fill({"How many": 6}).tap("Work it out")
    table.sees("Man-at-arms 1 50% fatigued; someone in the party 99%.", "90% fresh; 10% fatigued")
    table.tap("Close", "Undo").at("Day 1 08:00").shows("Brenna", "rested in 1 hour")
    table.reload().at("Day 1 08:00").shows("Brenna", "Fatigued", "36/36")

    table.cached()
    server.stop()
    table.visit(server.url).at("Day 1 08:00")
    table.tap("Redo").at("Day 1 09:00").tap("+1 turn").shows("Brenna", "Fresh", "44/44")
    table.reload().at("Day 1 09:10")
    table.tap("Journal").sees("CON check: the table's d20 showed 19, against 18 or less")
    table.tap("Rule A2").sees("Our ruling")
