"""A referee's first evening, and the next one with no network."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import forget_http_cache, wait_until_cached
from tests.browser.table import Table
from tests.browser.visits import opened


@pytest.mark.by_hand
@pytest.mark.cold
def test_a_party_fights_rests_and_carries_on_offline(table, server):
    table.tap("AD&D 1e").calmly().tap("Add a character")
    table.fill({"Name": "Brenna", "Level": 4, "STR": 18, "CON": 18, "Max hp": 44}).tap("Add")
    table.add(None, {"Name": "Man-at-arms", "How many": 6}).roll_at_the_table()

    table.tap("Fight", *["+1 round"] * 10, "+1 turn", "No, still fighting", *["+1 turn"] * 4)
    table.roll(19, 1, 2, 3, 4, 5, 11).at("Day 1 07:00")
    table.sees("Brenna rolled 19 against CON 18: fatigued. Two hours' rest.")
    table.shows("Brenna", "Fatigued", "−2 to hit · −1 damage", "36/36")
    table.tap("End fight", "+1 hour").shows("Brenna", "rested in 1 hour")

    wait_until_cached(table.page)
    forget_http_cache(table.page)
    server.stop()
    with table.page.expect_popup() as popup:
        table.page.evaluate("void open()")
    table.page.close()
    later = Table(opened(popup.value, server).page).at("Day 1 08:00")
    later.tap("+1 hour").shows("Brenna", "Fresh", "44/44")
    later.tap("Undo", "Undo").at("Day 1 07:00").reload().tap("Redo").at("Day 1 08:00")
    later.tap("Journal").sees("CON check: the table's d20 showed 19, against 18 or less")
    later.tap("Rule A2").sees("Our ruling")


@pytest.mark.same_page
def test_fifty_rapid_taps_are_fifty_turns(table):
    table.tap("Try a sample party").calmly().button("+1 turn").click(click_count=50)
    table.at("Day 1 14:20").reload().at("Day 1 14:20")


@pytest.mark.same_page
@pytest.mark.by_hand
def test_a_wrong_field_keeps_its_text_and_takes_the_focus(table):
    table.tap("Try a sample party").add(None, {"Name": "Ada", "CON": "tough"})
    expect(table.field("CON")).to_have_accessible_description("Enter a whole number.")
    expect(table.field("CON")).to_be_focused()
    expect(table.field("Name")).to_have_value("Ada")
    table.fill({"CON": 12}).tap("Add, then another").sees("Ada has joined")
    expect(table.field("Name")).to_have_value("")


@pytest.mark.same_page
def test_a_name_stays_text(table):
    name = "<img src=x onerror=\"document.title='x'\">"
    table.tap("Try a sample party").add(None, {"Name": name}).sees(f"{name} joins.")
    table.reload().tap("Journal").sees(name)
    expect(table.page.locator("#app img")).to_have_count(0)
    expect(table.page).to_have_title("Wayworn")


@pytest.mark.same_page
def test_a_list_in_a_row_follows_undo(table):
    table.tap("Try a sample party").calmly("Weighed loads").open("Bess").fill(
        {"Load": "Above normal load"}
    )
    table.shows("Bess", "move 6″").tap("Undo")
    expect(table.field("Load")).to_have_value("normal")


@pytest.mark.same_page
def test_the_keyboard_plays_too(table):
    table.tap("Try a sample party")
    for key in ("h", "t", "r", "r", "Control+z", "z", "y", "j", "h", "Escape"):
        table.page.keyboard.press(key)
    table.at("Day 1 07:11")
    expect(table.page.locator("dialog")).to_have_count(0)


@pytest.mark.same_page
@pytest.mark.by_hand
def test_escape_goes_back_one_dialog_and_keeps_what_was_typed(table):
    table.tap("AD&D 1e", "Paste or open").fill({"A spreadsheet": "Ada\nBo"}).tap("Preview")
    table.page.keyboard.press("Escape")
    expect(table.live.get_by_role("textbox")).to_have_value("Ada\nBo")
