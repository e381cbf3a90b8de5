"""What fits on the screen, and stays where it is."""

import pytest
from playwright.sync_api import expect

from wayworn.games import games

pytestmark = pytest.mark.same_page

ALWAYS = ("Forest", "Track", "Stores", "Journal", "+1 hour", "Camp", "Undo")
UNCOVERED = """element => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const at = (y) => document.elementFromPoint((left + right) / 2, y);
    return [top + 4, bottom - 4].every((y) => element.contains(at(y)));
}"""


def party_of(table, members, game="Travel Points"):
    rows = table.tap(f"Sample for {game}").sees("Day 1").page.locator(".member")
    return table.add(None, {"Name": "Porter", "How many": members - rows.count()}).settled()


def in_sight(table, selector):
    return [one for one in table.page.locator(selector).all() if one.evaluate(UNCOVERED)]


def height_of(table, selector):
    return table.page.locator(selector).bounding_box()["height"]


@pytest.mark.parametrize(("width", "height", "members"), [(390, 844, 8), (1180, 820, 12)])
def test_the_party_fits_with_the_travel_taps_and_the_dock(table, width, height, members):
    table.page.set_viewport_size({"width": width, "height": height})
    rows = party_of(table, members).page.locator(".member").all()
    assert len(rows) == members
    assert all(one.evaluate(UNCOVERED) for one in (*rows, *map(table.button, ALWAYS)))


@pytest.mark.parametrize("game", ["AD&D 1e", "Fifth edition", "Old-School", "Any game"])
def test_eight_fit_a_phone_with_the_days_travel_and_the_stores(table, game):
    assert len(in_sight(party_of(table, 8, game), ".member")) == 8
    assert table.button("Travel for the day").evaluate(UNCOVERED)
    assert len(in_sight(table, ".gauge")) >= 3


def test_every_samples_first_screen_shows_its_map_or_its_strip(table):
    for game in games().values():
        table.tap(f"Sample for {game.title}").settled()
        assert in_sight(table, "#picture .strip:has(> :first-child:visible)"), game.key
        table.tap("Menu", "Campaigns")


def test_a_tablets_strip_has_no_gap_above_it(table):
    table.page.set_viewport_size({"width": 1180, "height": 820})
    table.tap("Try a sample party").settled()
    assert table.page.locator("#side .view").bounding_box()["y"] < 50


def test_twelve_fit_a_tablet_beside_a_large_map(table):
    table.page.set_viewport_size({"width": 1180, "height": 820})
    assert len(in_sight(party_of(table, 12, "Old-School"), ".member")) == 12
    assert table.button("Travel for the day").evaluate(UNCOVERED)
    (chart,) = in_sight(table, "#picture .strip > :first-child")
    box = chart.bounding_box()
    assert box["width"] >= 500
    assert box["height"] >= 400


@pytest.mark.parametrize("game", ["AD&D 1e", "Fifth edition", "Old-School", "Die Hard"])
def test_a_fight_on_a_small_phone_shows_four_members(table, game):
    table.page.set_viewport_size({"width": 375, "height": 553})
    party_of(table, 8, game).tap("Fight", *["+1 round"] * 3).settled()
    assert len(in_sight(table, "#party .member")) >= 4


def test_the_picture_gives_way_to_members_in_trouble_and_comes_back(table):
    table.tap("Try a sample party").calmly().with_the_animals("Dismount").tap("Dapple F").settled()
    view, untroubled = table.page.locator("#picture .view"), height_of(table, "#party")
    expect(view).to_be_visible()
    room = height_of(table, "#picture")
    table.roll_at_the_table().spend(6, "turns", "Exert").roll(20, 1, 20)
    assert len(in_sight(table.settled(), ".member.troubled")) == 2
    assert len(in_sight(table, ".member")) == 6
    assert height_of(table, "#party") > untroubled
    assert height_of(table, "#picture") < room
    table.tap("Rest", "+1 hour", "+1 hour").settled()
    expect(table.page.locator(".member.troubled")).to_have_count(0)
    expect(view).to_be_visible()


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


def test_a_tablet_shows_a_dozen_foes_whole(table):
    table.page.set_viewport_size({"width": 1180, "height": 820})
    table.tap("Sample for Die Hard", "Add foes").fill({"Who": "12 goblins, HD 1-1"})
    table.tap("Add, and fight").settled().sees("12 foes")
    assert len(in_sight(table, ".member")) == 15


def test_five_startled_horses_take_a_line_each(table):
    table.tap("Try a sample party").roll_at_the_table().tap("Add", "Animal")
    table.fill({"Name": "Horse", "How many": 3}).tap("Add", "March").with_the_animals(
        "Startle them"
    ).tap("Fire")
    table.roll(*[12] * 5)
    assert table.page.get_by_role("region", name="A fright").bounding_box()["height"] < 400
