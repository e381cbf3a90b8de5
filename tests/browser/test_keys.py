"""A key and a setting, in the runtime as it ships."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.same_page

PASTED = Path(__file__).parents[1] / "examples/pasted"


def test_a_key_is_drawn_and_saved_as_a_setting_that_starts_a_campaign(table):
    table.tap("AD&D 1e", "Menu", "Open a map key")
    table.field("Open a file").set_input_files(PASTED / "key.md")
    table.sees("Found 3 hexes", "The Marches").fill({"wooded × 1": "New land: very rugged"})
    expect(table.live.locator(".sheet .own-0")).to_have_count(1)
    table.tap("Rows, the odd", "Use this map").sees("Saltgate")
    file = table.tap("Close", "Menu", "Save or open a setting").download("Save the setting")
    table.field("Open a setting").set_input_files(file)
    table.sees("with its own wooded", "The same as this campaign's").tap("Start a new campaign")
    table.tap("Menu", "Map").sees("Saltgate")
