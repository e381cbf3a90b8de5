"""The map at the table."""

import re
import subprocess
import sys
from typing import get_args

import pytest

from tests.maps import at, largest
from tests.marches import in_the_marches
from tests.ui.elements import parsed
from tests.ui.looking import players_window, tiles
from tests.ui.restless import order, running
from wayworn.games import games
from wayworn.map_commands import EditHex
from wayworn.ui.map.chart import Chart
from wayworn.ui.map.drawing import draw
from wayworn.ui.map.shapes import hex_under, looks_of, point_of
from wayworn.ui.runtime.looking import look
from wayworn.world.atlas import Atlas
from wayworn.world.hexes import Bounds, Hex, Layout
from wayworn.world.lands import LANDS, MOST_LANDS, Land
from wayworn.world.map import Map


def seated(*args, **more):
    return running(in_the_marches(*args, **more))


def touch(referee, label):
    x, y = point_of(at(label), referee.campaign.map.layout)
    return referee.send("tap-map", [("x", str(x + 20)), ("y", str(y - 30))])


def find(referee, text):
    return referee.fill({"A hex's label or name": text}).tap("Find")


def drawn(referee, style):
    return [one for one in referee.live.all("g", "path") if one["class"] == style]


def where(referee):
    return referee.campaign.map.labels.of(referee.app.group.travel.at)


@pytest.mark.parametrize("layout", get_args(Layout))
def test_a_point_within_a_hex_finds_that_hex(layout):
    for one in Bounds(Hex(0, 0), Hex(3, 3)).hexes() + Bounds(Hex(997, 997), Hex(999, 999)).hexes():
        x, y = point_of(one, layout)
        for across, down in (0, 0), (48, 0), (-48, 0), (0, 48), (0, -48), (34, 34), (-34, 34):
            assert hex_under(x + across, y + down, layout) == one


def test_no_two_lands_have_one_sign():
    lands = [*LANDS, *(Land(name=f"land {n}") for n in range(MOST_LANDS - len(LANDS)))]
    signs = [sign for _, sign in looks_of(lands).values()]
    assert len(set(signs)) == MOST_LANDS - 1  # A road runs through another land.


def test_every_hex_is_drawn_once_and_a_name_stays_text():
    referee = touch(seated(), "0902").tap("Edit").fill({"Its name": "<b>&"}).tap("Save")
    svg = parsed(tiles(referee, "source=referee"))
    texts = [one.text for one in svg.all("text")]
    labels = [one for one in texts if one.isdigit()]
    assert sorted(labels) == [f"{x:02}{y:02}" for x in range(1, 15) for y in range(1, 10)]
    assert "<b>&" in texts
    assert not list(svg.all("b"))


def test_only_hexes_that_were_entered_are_drawn_as_visited():
    svg = parsed(tiles(touch(seated(), "0306"), "source=referee"))
    marks = "".join(one["d"] for one in svg.all("path") if one["class"] == "entered")
    points = {tuple(map(int, pair)) for pair in re.findall(r"M(\d+) (\d+)", marks)}
    assert points == {point_of(at(one), "even-columns") for one in ("0305", "0306")}


def test_the_largest_map_adds_no_more_to_the_page_and_a_tap_keeps_its_tiles():
    small, large = seated(), running(in_the_marches(key=largest(), start="050050"))
    assert len(large.html) < 1.2 * len(small.html)
    chart = large.app.screen.charts["referee"]
    assert large.tap("+1 hour").app.screen.charts["referee"] is chart


def test_a_campaign_with_no_map_loads_none_of_it_for_its_first_screen():
    script = """
import sys
from tests.ui.device import Device
from wayworn.games import games, sample_party
from wayworn.saves import MemoryStorage, Repository
from wayworn.ui.runtime.controller import Controller
storage = MemoryStorage()
campaign = sample_party(games()["any"])
Repository(storage).create(campaign)
assert "Game time" in Controller(storage, Device(False)).regions()["top"]
assert not [name for name in sys.modules if name.startswith("wayworn.ui.map")]
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_an_atlas_in_no_campaign_can_be_drawn():
    referee, atlas = seated(), Atlas(Map(key=largest().key))
    assert 'data-source="preview"' in str(draw(referee.app, atlas, LANDS))
    assert look(referee.app, "source=preview&across=9&down=9") == Chart(atlas, LANDS).tile(9, 9)


@pytest.mark.parametrize("game", games())
def test_the_sentence_and_the_camps_come_true(game):
    referee = touch(seated(game), "0709")
    days = int(re.search(r"(\d+) days (across|by|partly|mostly)", referee.text)[1])
    camps = len(drawn(referee, "pin camp"))
    assert "0709 Eel Quay" in referee.text
    assert 0 < camps < days
    referee.tap("Go").send("close")
    assert referee.app.group.travel.route[-1].at == at("0709")
    assert len(drawn(referee, "pin camp")) == camps
    assert re.search(rf"to Eel Quay, arriving Day ({days}|{days + 1}, 06:00)", referee.text)


def test_the_sentence_says_when_food_runs_out():
    # Three people eat six rations in two days.
    referee = find(seated(food=6).tap("Open the map"), "greyford")
    assert re.search(r"\d days partly by the road; food runs out on day 3\.", referee.text)


def test_a_known_neighbour_is_one_tap_and_one_undo_and_shows_its_notes():
    referee = touch(seated(), "0404")
    assert where(referee) == "0404"
    assert "0404 Gallows Oak A <b>noose</b> & no body. Crows keep watch." in referee.text
    assert (where(referee.tap("Undo")), referee.campaign.now) == ("0305", 0)
    assert "noose" not in referee.text


@pytest.mark.parametrize("game", games())
def test_a_neighbour_is_entered_under_each_games_own_rules(game):
    referee = touch(seated(game), "0306")
    if referee.app.play.way.own_dialog:
        referee.tap("March")
    assert where(referee) == "0306"
    assert referee.campaign.now > 0


def test_notes_are_not_shown_on_arrival_while_secrets_are_hidden():
    assert "noose" not in touch(seated().send("secrets"), "0404").html


def test_the_players_are_not_told_which_hexes_have_notes():
    referee = touch(seated().send("secrets"), "0404")
    (journal,) = referee.send("export-journal?kind=md").device.downloads.values()
    assert "0404" in journal
    assert "has notes" not in journal + referee.html
    assert "Crows keep watch." in referee.send("secrets").text


def test_notes_that_are_for_the_players_are_shown_to_them_on_arrival():
    referee = seated()
    order(referee, EditHex(at=at("0404"), notes_shown=True))
    assert "Crows keep watch." in touch(referee.send("secrets"), "0404").text


def test_at_full_size_a_neighbour_can_be_read_first():
    referee = touch(seated().tap("Open the map"), "0404")
    assert "Crows keep watch." in referee.text
    assert where(referee) == "0305"
    assert where(referee.tap("Go")) == "0404"


def test_with_a_route_a_tap_on_a_neighbour_only_chooses_it_and_can_add_a_waypoint():
    referee = touch(touch(seated(), "0709").tap("Go"), "0306")
    assert (referee.app.dialog.name, referee.campaign.now) == ("map", 0)
    route = referee.tap("By way of 0709", "Go").app.group.travel.route
    assert [leg.label for leg in route if leg.waypoint] == ["0709", "0306"]


def test_arrow_keys_choose_hexes():
    referee = seated().tap("Open the map")
    for across, down in (1, 0), (0, -1):
        referee.send("choose-beside", [("across", str(across)), ("down", str(down))])
    assert "0404 Gallows Oak" in referee.text


def test_finding_goes_through_the_matches_and_says_if_there_is_none():
    referee = find(seated().tap("Open the map"), "oak")
    assert "That is 1 of 2." in referee.text
    assert "0404 Gallows Oak" in referee.tap("Find").text
    assert find(referee, "Atlantis").wrong() == {
        "A hex's label or name": "No hex has that label or name."
    }


def test_a_boat_takes_its_own_miles_a_day_and_cannot_leave_the_water():
    referee = touch(seated(), "1104").tap("By boat").fill({"Miles a day": "x"}).send("redraw")
    assert "Enter a number" in referee.text
    assert "disabled" in referee.find("Go", "button").attributes
    assert "days by boat" in referee.fill({"Miles a day": 30}).send("redraw").text
    assert "There is no way to 0701 by water." in touch(referee, "0701").text
    route = touch(referee, "1104").tap("Go").app.group.travel.route
    assert {leg.aboard for leg in route} == {30}
    assert not referee.app.dialog


def test_only_a_party_with_a_flyer_is_offered_the_air():
    assert "By air" in touch(seated(), "1104").text
    assert "By air" not in touch(seated("any"), "1104").text


def test_editing_a_hex_comes_back_to_the_map_and_redraws_it():
    referee = touch(seated(), "0902").tap("Edit")
    referee.fill({"Land": "Desert", "Its name": "Ash Waste", "Notes": "Bones."}).tap("Save")
    assert "0902 Ash Waste Desert Bones." in referee.text
    assert "Ash Waste" in tiles(referee, "source=referee")


def test_a_map_can_be_begun_with_no_key():
    referee = seated("any")
    (group,) = referee.campaign.groups
    bare = group.but(travel=type(group.travel)(), scene=type(group.scene)())
    referee = running(referee.campaign.but(map=Map(), groups=(bare,))).tap("Menu", "Map")
    find(referee, "0605").tap(
        "Add it to the map", "Put it on the map", "Put them here", "Back", "Hex 0606"
    )
    referee.fill({"Land": "Hills"}).tap("Put it on the map", "Hex 0606: hills")
    assert (where(referee), referee.app.group.scene.land) == ("0606", "hills")


def test_a_party_is_put_on_a_new_key_by_a_tap():
    referee = seated(start=None)
    assert "Tap a hex to put them there." in referee.text
    assert where(touch(referee, "1104").tap("Put them here")) == "1104"


def test_lost_the_referee_sees_both_places_and_the_players_one():
    referee = touch(seated(getting_lost=True, start="0604"), "0607").tap("Go").roll_at_the_table()
    referee.tap("Next leg").roll(1).roll(1)
    assert "Lost: they think that they are at 0605, but are at 0705" in referee.page.text
    assert len(drawn(referee.send("close"), "pin believed")) == 1
    assert not re.search("Lost|Truly|believed", players_window(referee))


def test_the_two_places_of_a_lost_party_are_named_on_their_far_sides():
    referee = touch(seated(getting_lost=True, start="0604"), "0607").tap("Go").roll_at_the_table()
    referee.tap("Next leg").roll(1).roll(1).send("close")
    heights = {one.text: int(one["y"]) for one in referee.page.all("text") if one["y"]}
    assert heights["Truly"] < 0 < heights["They think"]  # 0705 is higher than 0605


def test_while_the_table_rolls_nobody_is_told_that_they_will_not_get_there():
    referee = touch(seated(getting_lost=True, start="0604"), "0607").tap("Go").roll_at_the_table()
    referee.tap("Next leg")
    assert "18 miles to 0607." in referee.page.text
    assert "rolls are owed" not in referee.page.text + players_window(referee)


def test_on_a_key_with_no_route_the_strong_button_chooses_where_to_go():
    referee = seated()
    assert "primary" in referee.find("Choose where to go", "button")["class"]
    travel = referee.find("Travel for the day", "button")
    assert "primary" not in travel["class"]
    assert "miles within this hex" in travel["data-note"]
    touch(referee.tap("Choose where to go"), "0607").tap("Go")
    assert "primary" in referee.find("Travel for the day", "button")["class"]


def test_aboard_there_is_no_march_to_measure():
    referee = seated()
    assert "Marched" in referee.text
    assert "Marched" not in touch(referee, "1104").tap("By boat", "Go").text


def test_a_days_summary_does_not_speak_of_this_hex():
    referee = touch(seated(), "0404")
    assert "is new to this hex" in referee.text
    summary = referee.tap("Camp", "Journal").text.partition("Day 1.")[2]
    assert "0404" in summary
    assert "is new to this hex" not in summary


def test_two_groups_in_one_hex_are_named_on_lines_of_their_own():
    referee = seated().tap("Menu", "Split the party").fill({"Odo": True}).tap("Split")
    heights = {one.text: one["y"] for one in referee.page.all("text") if one["class"] == "caption"}
    assert heights == {"The party": "-34", "Scouts": "-49"}


def test_a_hex_is_revealed_and_taken_back():
    referee = touch(seated(), "0902")
    assert "Wyrm" not in tiles(referee, "source=players")
    assert "Wyrm Peak" in tiles(referee.tap("Reveal"), "source=players")
    assert "Wyrm" not in tiles(referee.tap("Reveal"), "source=players")
    referee.tap("Back", "Set up the map", "Reveal every hex")
    assert "Ape Temple" in tiles(referee, "source=players")
    referee.tap("Set up the map", "Take back all")
    assert "Ape Temple" not in tiles(referee, "source=players")


def test_the_players_window_has_the_day_the_party_and_the_stores_but_no_foes():
    referee = seated().tap("Menu", "Players' window", "+1 hour")
    assert referee.device.players == referee.app.save.id
    referee.send("show?dialog=foes").fill({"Who": "3 goblins, HD 1"}).tap("Add, and fight")
    text = parsed(players_window(referee)).text
    assert all(one in text for one in ("Day 1 07:00", "Odo", "17 /17 hp", "40 rations of food"))
    assert "oblin" not in text


def test_the_players_window_has_no_answer_once_its_campaign_is_closed():
    referee = seated()
    asked = f"players={referee.app.save.id}"
    assert look(referee.app, "players=another") is None
    assert look(referee.tap("Menu", "Campaigns").app, asked) is None
