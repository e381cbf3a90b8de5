"""What fits on the screen, and stays where it is."""

import pytest
from playwright.sync_api import expect

ALWAYS = ("Forest", "Track", "Stores", "Journal", "+1 hour", "Camp", "Undo")
UNCOVERED = """element => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const at = (y) => document.elementFromPoint((left + right) / 2, y);
    return [top + 4, bottom - 4].every((y) => element.contains(at(y)));
}"""


def party_of(table, members):
    table.tap("Sample for Travel Points", "Add").fill({"Name": "Porter", "How many": members - 5})
    table.tap("Add")
    expect(table.page.locator(".shield")).to_have_count(0)
    return table


@pytest.mark.parametrize(("width", "height", "members"), [(390, 844, 8), (1180, 820, 12)])
def test_the_party_fits_with_the_travel_taps_and_the_dock(table, width, height, members):
    table.page.set_viewport_size({"width": width, "height": height})
    rows = party_of(table, members).page.locator(".member").all()
    assert len(rows) == members
    assert all(one.evaluate(UNCOVERED) for one in (*rows, *map(table.button, ALWAYS)))


def test_the_travel_taps_are_in_reach_on_a_phones_side(table):
    table.page.set_viewport_size({"width": 844, "height": 390})
    assert all(one.evaluate(UNCOVERED) for one in map(party_of(table, 8).button, ALWAYS))


def test_a_row_stays_under_the_finger_that_opens_it(table):
    summary = party_of(table, 8).row("Yselde").locator(".summary")
    before = summary.bounding_box()
    table.open("Yselde").shows("Yselde", "Overrule")
    after = summary.bounding_box()
    assert (after["x"], after["y"]) == (before["x"], before["y"])


def test_rotate_is_in_sight_however_many_foes_there_are(table):
    table.tap("Sample for Die Hard", "Add foes").fill({"Who": "30 goblins, HD 1-1"})
    table.tap("Add, and fight")
    expect(table.page.locator(".shield")).to_have_count(0)
    assert table.button("Rotate").evaluate(UNCOVERED)


def test_five_startled_horses_take_a_line_each(table):
    table.tap("Try a sample party").roll_at_the_table().tap("Add", "Animal")
    table.fill({"Name": "Horse", "How many": 3}).tap("Add", "March").with_the_animals(
        "Startle them"
    ).tap("Fire")
    table.roll(*[12] * 5)
    assert table.page.get_by_role("region", name="A fright").bounding_box()["height"] < 400


@pytest.mark.cold
def test_the_recap_card_really_copies(table):
    page = table.page
    page.context.grant_permissions(["clipboard-read"])
    table.tap("Try a sample party", "+1 hour")
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 5 * 3600)
    table.reload().tap("Copy for the chat")
    assert "Nobody is hurt or tired." in page.evaluate("navigator.clipboard.readText()")
