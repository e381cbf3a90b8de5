"""A key, and a setting, from the box to the campaign."""

import json
from pathlib import Path

import pytest

from tests.ui.conftest import calm
from tests.ui.referee import Referee
from wayworn.engine.map.reading import atlas_of
from wayworn.map_commands import EditHex, PutAt
from wayworn.world.calendar import Calendar, common_months
from wayworn.world.hexes import Hex

VALE = (Path(__file__).parents[1] / "examples/pasted/vale.csv").read_text()
FINS = '0101 grass\n0102 fin\n0201 fin "Spire"\n0202 hill\ninclude default.txt'
BOX = "A spreadsheet, a Markdown key"


def pasted(referee, text):
    return referee.tap("Menu", "Open a map key").fill({BOX: text}).tap("Preview")


def with_fins():
    referee = pasted(calm("adnd"), FINS).fill({"fin × 2": "New land: rugged"})
    return referee.tap("Rows, the odd", "Use this map", "Close")


def test_a_word_becomes_a_new_land_and_the_layout_is_chosen(adnd):
    assert "“include default.txt” is not followed" in pasted(adnd, FINS).text
    campaign = with_fins().campaign
    assert campaign.settings.land("fin").going == "rugged"
    assert (atlas_of(campaign).land(Hex(2, 1)), campaign.map.layout) == ("fin", "odd-rows")


def test_the_layout_can_be_chosen_again_by_looking():
    referee = with_fins().tap("Menu", "Map", "Set up the map").fill({"Miles across": 12})
    chart = referee.tap("Columns, the odd").campaign.map
    assert (chart.layout, chart.miles) == ("odd-columns", 12)


def test_a_revised_key_keeps_play_and_the_referees_choices(adnd):
    pasted(adnd, FINS).fill({"fin × 2": "Desert"}).tap("Use this map", "Close")
    adnd.app.send(PutAt(at=Hex(1, 1)), EditHex(at=Hex(2, 2), name="Camp"))
    pasted(adnd.wait(), f"0301 fin\n{FINS}").tap("Use this map", "Close")
    atlas = atlas_of(adnd.campaign)
    assert (atlas.land(Hex(3, 1)), atlas.name(Hex(2, 2))) == ("desert", "Camp")
    assert atlas.entered == {Hex(1, 1)}
    pasted(adnd, VALE).fill({"This is another region": True}).tap("Use this map")
    assert not adnd.campaign.map.marks


@pytest.mark.parametrize(
    ("text", "why"), [("A map", "No hexes"), ("001001 fen\n200200 fen", "at most 10,000 hexes")]
)
def test_a_refused_key_stays_in_its_box(adnd, text, why):
    (message,) = pasted(adnd, text).wrong().values()
    assert why in message
    assert adnd.find(BOX, "textarea").value.strip() == text


def test_a_long_read_can_be_cancelled(adnd):
    adnd.patient = False
    pasted(adnd, VALE).find("Cancel", "button")
    assert not adnd.tap("Cancel").app.dialog.job
    assert not adnd.campaign.map.key.digest


def test_a_key_in_the_partys_box_is_offered_to_the_map(adnd):
    members = adnd.campaign.members
    adnd.tap("Menu", "Paste or open a party").fill({"A spreadsheet": VALE}).tap("Preview")
    assert "Found 14 hexes" in adnd.text
    assert "members" in adnd.tap("No, it is a party").text
    adnd.tap("Close", "Preview", "Use this map")
    assert atlas_of(adnd.campaign).name(Hex(1, 1)) == "Oakhurst"
    assert adnd.campaign.members == members


@pytest.fixture
def setting():
    referee = with_fins()
    referee.app.send(PutAt(at=Hex(1, 1)), EditHex(at=Hex(2, 2), name="Camp", notes="Ash."))
    campaign = referee.campaign
    settings = campaign.settings.but(calendar=Calendar(months=common_months()))
    referee.app.take_up(referee.app.repository.create(campaign.but(settings=settings)))
    referee.wait().tap("Menu", "Save or open a setting", "Save the setting")
    (text,) = referee.device.downloads.values()
    assert campaign.members[1].name not in text
    return text.encode()


def opened(referee, data):
    return referee.tap("Menu", "Save or open a setting").open_file("Open a setting", "s.json", data)


@pytest.mark.parametrize("picker", ["Open a setting", "Open a backup"])
def test_a_setting_starts_a_campaign_with_its_edits_and_none_of_its_play(setting, picker):
    referee = Referee().open_file(picker, "s.json", setting).tap("Start a new campaign")
    atlas = atlas_of(referee.campaign)
    assert (atlas.land(Hex(1, 2)), atlas.layout) == ("fin", "odd-rows")
    assert (atlas.name(Hex(2, 2)), atlas.notes(Hex(2, 2))) == ("Camp", ("Ash.",))
    assert not atlas.entered
    assert referee.campaign.settings.calendar.months == common_months()


def test_a_campaign_from_a_setting_is_not_named_after_another_game():
    referee = Referee().tap("Old-School Essentials")
    referee.tap("Menu", "Save or open a setting", "Save the setting")
    (text,) = referee.device.downloads.values()
    referee = Referee().open_file("Open a setting", "s.json", text.encode())
    referee.fill({"A new campaign's game": "The One Ring"}).tap("Start a new campaign")
    assert referee.campaign.name == "The One Ring campaign"


def test_a_setting_replaces_only_what_is_ticked_in_one_step_of_undo(setting, company):
    before = pasted(company, VALE).tap("Use this map", "Close").campaign
    assert "Map: 4 hexes Replaces this campaign's: 16 hexes." in opened(company, setting).text
    company.fill({"Calendar": False, "Lands": False}).tap("Use it in this campaign")
    assert not company.app.dialog
    assert atlas_of(company.campaign).land(Hex(1, 2)) == "fin"
    assert company.campaign.settings.land("fin").going == "rugged"
    assert company.campaign.settings.calendar == before.settings.calendar
    assert company.tap("Undo").campaign == before


def changed(data, change):
    document = json.loads(data)
    change(document, document["setting"])
    return json.dumps(document).encode()


def test_a_bad_file_is_refused_by_its_cause(setting, adnd):
    before = adnd.campaign
    for data, why in [
        (b"", "empty"),
        (VALE.encode(), "not a Wayworn setting"),
        (setting[:-200], "cut off"),
        (changed(setting, lambda whole, _: whole.update(format=99)), "newer version"),
        (changed(setting, lambda whole, _: whole.update(setting=3)), "contents cannot"),
        (changed(setting, lambda _, own: own.pop("weather_tables")), "weather tables cannot"),
        (changed(setting, lambda _, own: own["map"]["key"].update(packed="x")), "map cannot"),
        (changed(setting, lambda _, own: own["lands"].pop()), "the land called fin"),
    ]:
        assert why in opened(adnd, data).text
        assert adnd.tap("Close").campaign == before
