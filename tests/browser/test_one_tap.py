"""One tap, one act, with a real finger that bounces."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table


def double_tap(table, button):
    button.scroll_into_view_if_needed()
    expect(table.page.locator(".shield")).to_have_count(0)
    box = button.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    table.page.mouse.click(*spot)
    table.page.wait_for_timeout(150)
    table.page.mouse.click(*spot)


def well_fed_crowd(table):
    table.tap("Try a sample party").calmly().tap("Stores", "Stop counting")
    return table.add(None, {"Name": "Pikeman", "How many": 60})


def exerting(table):
    return table.tap("Try a sample party").calmly().roll_at_the_table().spend(11, "turns", "Exert")


@pytest.mark.parametrize("way", [("Menu", "Settings", "Save"), ("Time…", "Set the clock", "Set")])
@pytest.mark.same_page
def test_a_dialogs_last_button_does_not_reach_the_dock(table, way):
    table.tap("Try a sample party", *way[:-1])
    double_tap(table, table.button(way[-1]))
    table.at("Day 1 06:00")
    expect(table.page.locator("dialog")).to_have_count(0)


@pytest.mark.same_page
def test_still_fighting_pitches_no_camp(table):
    table.tap("Try a sample party", "Fight", "+1 turn")
    double_tap(table, table.button("No, still fighting"))
    table.at("Day 1 06:10")


@pytest.mark.same_page
def test_a_second_done_does_not_send_the_next_form_blank(table):
    for box in exerting(table).live.get_by_role("textbox").all():
        box.fill("1")
    double_tap(table, table.button("Done"))
    table.sees("Roll the dice", "07:50")


@pytest.mark.same_page
def test_enter_goes_to_the_next_box_and_then_sends_once(table):
    exerting(table).sees("Roll the dice")
    for key in ("1", "Enter", "2", "Enter", "Enter", "Enter", "Enter"):
        table.page.keyboard.press(key)
    table.sees("Roll the dice", "07:50").tap("Take it back")
    boxes = table.live.get_by_role("textbox")
    assert [box.input_value() for box in boxes.all()] == ["1", "2"]


@pytest.mark.same_page
def test_every_tap_on_a_time_button_counts(table):
    table.tap("Try a sample party")
    double_tap(table, table.button("+1 hour"))
    table.at("Day 1 08:00")


def test_typing_outlasts_another_dialog_and_another_tab(table, server):
    table.tap("Try a sample party", "Menu", "Settings").fill({"The campaign's name": "North"})
    table.new_tab(server.url).tap("+1 hour").at("Day 1 07:00")
    table.at("Day 1 07:00").tap("House rules", "Save")
    expect(table.field("The campaign's name")).to_have_value("North")


def test_a_bouncing_finger_never_acts_twice(table):
    page, chance = table.tap("Try a sample party").page, random.Random("bounce")
    page.evaluate("""() => {
        window.acts = [];
        document.getElementById("app").addEventListener("click", ({ target }) => {
            if (target.closest("button")) acts.push(target.closest("button").dataset.do);
        });
    }""")
    for bounce in range(25):
        buttons = table.live.locator("button:enabled:visible:not([data-do^=leave], .rule)")
        button = buttons.nth(chance.randrange(buttons.count()))
        repeats = button.get_attribute("data-repeats") is not None
        if bounce >= 3:
            page.evaluate("dispatchEvent(new Event('input'))")  # The shield need not be waited out.
        double_tap(table, button)
        acts = page.evaluate("acts.splice(0)")
        assert len(acts) == 1 or (repeats and acts[0] == acts[1]), acts


@pytest.mark.same_page
def test_a_message_outlasts_the_preview_of_what_was_typed(table):
    table.tap("Sample for Travel Points", "Stores").fill({"Flasks of oil": "-99"}).tap("Save")
    table.page.wait_for_timeout(600)
    table.sees("to take from.")


def test_a_year_can_be_cancelled_midway_and_the_form_is_as_it_was(table):
    well_fed_crowd(table).tap("Time…").fill({"How many": 365, "Of what": "days"})
    table.page.context.new_cdp_session(table.page).send(
        "Emulation.setCPUThrottlingRate", {"rate": 4}
    )
    table.button("Pass the time").click()
    Table(table.page).sees("The days pass").tap("Cancel").at("Day 1 06:00")
    expect(table.field("How many")).to_have_value("365")


@pytest.mark.same_page
def test_a_long_tap_cannot_be_cancelled_before_its_dialog_is_seen(table):
    well_fed_crowd(table).tap("Time…").fill({"How many": 30, "Of what": "days"})
    in_reach = table.button("Pass the time").evaluate("""(button) => {
      button.click();
      return [...document.querySelectorAll("#dialog-long-tap button")].map((each) => {
        const { x, y } = each.getBoundingClientRect();
        return each.contains(document.elementFromPoint(x + 20, y + 20));
      });
    }""")
    assert in_reach == [False, False]
    table.at("Day 31 06:00")
