"""The map under real fingers and keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import faults_along
from tests.browser.mapped import centre_of, find, scale_of, swipe, touch
from tests.browser.visits import opened
from tests.maps import largest
from tests.marches import in_the_marches, spreadsheet
from wayworn.map_commands import SetMap

pytestmark = pytest.mark.usefixtures("watched")


def travel_until(table, words):
    for _ in range(30):
        if words in table.settled().live.inner_text():
            return table
        table.page.locator("#app button.primary").first.click()
    pytest.fail(f"never saw {words!r}")


def test_a_key_is_opened_and_crossed_they_get_lost_and_take_a_boat_home(page, server, tmp_path):
    table = opened(page, server, in_the_marches(key=SetMap(), start=None))
    (tmp_path / "marches.csv").write_text(spreadsheet())
    table.tap("Menu", "Open a map key").field("Open a file").set_input_files(
        tmp_path / "marches.csv"
    )
    table.sees("Found 126 hexes").tap("Use this map")
    find(table, "Oakhurst").tap("Put them here", "Close")
    touch(table, "0404").sees("& no body. Crows keep watch.").at("Day 1 09:00")
    table.tap("Menu", "Settings", "Journey rules").fill({"Getting lost": True}).tap("Save")
    table.roll_at_the_table().tap("Map")
    find(table, "Greyford").sees("1104 Greyford", "days mostly by the road")
    table.tap("Go", "Next leg").roll(1).roll(2)
    table.sees("Lost: they think that they are at 0504, but are at 0505.")
    expect(page.locator("#map-main .caption")).to_have_text(["They think", "Truly"])
    table.tap("Spring · ", "Put them back on course")
    table.tap("Menu", "Settings", "Journey rules").fill({"Getting lost": False}).tap("Save")
    table.tap("Menu", "Settings").fill({"Who rolls": "The app"}).tap("Save")
    travel_until(table, "arrives at 1104 Greyford").reload().tap("Map")
    # Nine hexes of river, of 6 miles each.
    find(table, "0305").tap("By boat").sees("days by boat").tap("Go").sees("54 miles to Oakhurst")
    travel_until(table, "arrives at 0305 Oakhurst")


def test_it_pans_and_pinches_without_choosing_and_follows_the_party(page, server):
    table = opened(page, server, in_the_marches(start="0704")).tap("Open the map")
    (x, y), scale = centre_of(table.settled(), "0704"), scale_of(table)
    swipe(page, ((x, y), (x - 90, y + 60)))
    assert centre_of(table, "0704") == pytest.approx([x - 90, y + 60], abs=1)
    x, y = x - 90, y + 60
    swipe(page, ((x - 30, y), (x - 60, y)), ((x + 30, y), (x + 60, y)))
    assert scale_of(table) == pytest.approx(2 * scale, rel=0.01)
    assert centre_of(table, "0704") == pytest.approx([x, y], abs=2)
    table.sees("They are at 0704.")
    find(table, "1208").tap("Put them here", "Close")
    (x, y), box = centre_of(table, "1208"), page.locator("#map-main").bounding_box()
    assert 0 < x - box["x"] < box["width"]
    assert 0 < y - box["y"] < box["height"]


def test_a_double_tap_enters_one_hex(page, server):
    table = opened(page, server, in_the_marches(start="0904"))
    page.mouse.dblclick(*centre_of(table.settled(), "1004"), delay=60)
    table.settled().sees("They are at 1004.").tap("Undo").at("Day 1 06:00")


def test_keys_alone_choose_a_hex_and_go_there(page, server):
    table = opened(page, server, in_the_marches())
    page.locator("#map-main .window").press("Enter")
    window = table.settled().live.locator(".window")
    for key in ("ArrowUp", "ArrowUp", "+"):
        window.press(key)
    table.sees("0303", "6 hours").settled()
    window.press("Enter")
    table.sees("12 miles to 0303")


def test_only_a_window_of_the_largest_map_is_drawn(page, server):
    table = opened(page, server, in_the_marches(key=largest(), start="002002")).tap("Open the map")
    find(table, "099099").sees("099099")
    expect(table.live.locator('.labels text:text-is("099099")')).to_have_count(1)
    assert table.live.locator(".labels text").count() < 600


def test_hiding_secrets_takes_the_referees_map_off_the_page_at_once(page, server):
    table = opened(page, server, in_the_marches())
    expect(page.locator("#map-main")).to_contain_text("Gallows Oak")
    hide = table.tap("Menu").button("Hide secrets")
    after = table.settled() and hide.evaluate("one => (one.click(), document.body.textContent)")
    assert "Gallows" not in after
    expect(page.locator("#map-main")).to_contain_text("Oakhurst")


def test_the_maps_screens_fit_and_are_accessible(page, server):
    table = opened(page, server, in_the_marches())

    def tour():
        yield table
        yield table.tap("Menu", "Map")
        yield table.tap("Set up the map")
        yield find(table.tap("Close"), "Chapel").tap("By boat")
        yield table.tap("Edit")
        yield table.tap("Close", "Back", "Hex 0404").sees("Crows")

    assert faults_along(table, (number for number, _ in enumerate(tour()))) == {}
