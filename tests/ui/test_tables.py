"""Pasting tables and calendars, and meeting what they hold."""

import pytest

from tests.importing.workbooks import book, saved
from tests.tables import table_of
from tests.ui.restless import seated
from wayworn.commands import SetEncounterTables
from wayworn.world.weather import WEATHER_TABLES


def at(*taps, rules=("wsg",)):
    return seated("adnd", rules).tap("Menu", "Settings", "Journey rules", *taps)


def kept(referee):
    return {
        (table.where, table.night): [str(one) for one in table.entries]
        for table in referee.campaign.encounter_tables
    }


def pasted(text, *taps):
    return at("Encounter tables", *taps).fill({"Paste a": text}).tap("Preview")


def test_the_preview_names_the_dice_the_chances_and_what_is_left_out():
    referee = pasted("Forest\n01-05 Dragon\n06-00 <i>Wolves\n\nSee p. 4", "Plains")
    for words in ("2 entries on d100", "1–5 Dragon 5%", "Left out Line 5: “See p. 4”"):
        assert words in referee.text
    assert not kept(referee)
    assert referee.tap("Save").app.dialog.name == "encounters"
    assert kept(referee) == {("plains", False): ["Dragon", "Wolves"]}


def test_a_refusal_keeps_the_text_and_names_the_line():
    referee = pasted("1-3 Elk\n5-6 Boar", "Plains")
    assert next(iter(referee.wrong().values())).startswith("Line 2, “5-6 Boar”: There is a gap")
    assert referee.find("Paste a", "textarea").value == "1-3 Elk\n5-6 Boar"


def test_a_correction_is_shown_before_it_is_kept():
    referee = pasted("2 Elk\n3-10 Boar", "Plains")
    referee.fill({"The dice, then": "d6 + d4\n2 Elk\n3-10 Boar"}).tap("Save")
    assert ("Elk 4.2%" in referee.text, kept(referee)) == (True, {})
    assert str(referee.tap("Save").campaign.encounter_tables[0].rolls.dice) == "d6 + d4"


def test_a_workbook_fills_every_land_and_the_night_in_one_tap():
    rows = [
        ["d2", "Hills", "Marsh", "Marsh by night"],
        [1, "Ram", "Eel", "Wisp"],
        [2, "Elk", "Hag", "Bat"],
    ]
    referee = at("Encounter tables", "Paste or open several")
    referee.open_file("Open a file", "tables.xlsx", saved(book(Wilds=rows))).tap("Save")
    assert kept(referee) == {
        ("hills", False): ["Ram", "Elk"],
        ("swamp", False): ["Eel", "Hag"],
        ("swamp", True): ["Wisp", "Bat"],
    }
    assert "Swamp by night" in referee.text


def test_a_table_with_a_problem_must_be_corrected_or_left_out():
    referee = pasted("Met,Hills,Swamp\nRam,1-4,1-2\nEel,5-6,4-6", "Paste or open several").tap(
        "Save"
    )
    assert ("There is a gap" in referee.text, kept(referee)) == (True, {})
    referee.enter([*referee.live.all("select")][2], "Leave it out")
    assert kept(referee.tap("Save")) == {("hills", False): ["Ram", "Eel"]}


def test_a_table_can_be_named_edited_and_removed():
    referee = pasted("Wight\nA *grey* ghoul", "Paste or open several").fill(
        {"For": "Another name…"}
    )
    before = referee.fill({"Its name": "Undead"}).tap("Save").campaign
    assert referee.tap("Undead", "Edit it", "Save").campaign is before
    assert not kept(referee.tap("Undead", "Remove it"))


def test_weather_by_season_keeps_its_effects_and_is_rolled_on_its_own_dice():
    text = "d4\tSpring\tWinter\n1-3\tMizzle\tRime\n4\tGale (slow, storm)\tRaw"
    referee = (
        at("Weather tables", "Paste or open several").fill({"Paste a": text}).tap("Preview", "Save")
    )
    spring, summer, _, winter = referee.campaign.settings.weather_tables
    assert (summer, winter.entries[0].name) == (WEATHER_TABLES[1], "Rime")
    referee.tap("Close").fill({"Rolled weather": True}).tap("Save").roll_at_the_table()
    assert "Weather (d4)" in referee.tap("Camp").text
    assert referee.roll(4).campaign.weather == spring.entries[1]
    assert spring.entries[1].effects == ("slow", "storm")


@pytest.mark.parametrize("taps", [("Weather tables", "Winter", "Edit it"), ("Date and season",)])
def test_saving_it_unchanged_changes_nothing(taps):
    referee = at(*taps)
    before = referee.campaign
    assert referee.tap("Save").campaign is before


def test_the_preview_asks_for_the_days_and_seasons_that_a_calendar_lacks():
    referee = at("Date and season", "Paste or open your own").fill(
        {"Months": "Rime\nThaw\nHay\nRust"}
    )
    referee.tap("Preview").fill({"Days in each": "91", "Some give no season": "Thaw"})
    referee.fill({"Today's date": "3 Hay, 1204"}).tap("Save")
    months = referee.campaign.settings.calendar.months
    assert [(one.days, one.season[:2]) for one in months] == [
        (91, s) for s in ("wi", "sp", "su", "au")
    ]
    assert referee.find("Today's date", "input").value == "3 Hay"
    before = referee.campaign
    assert referee.tap("Edit the months", "Save").campaign is before


def meeting(entry, rules):
    referee = seated("adnd", rules).roll_at_the_table()
    referee.app.send(SetEncounterTables(tables=(table_of("plains", entry),)))
    return referee.send("CheckEncounter").roll(1).roll(6, 6, 7).roll(10).roll(7)


def test_the_card_rolls_the_number_met_and_can_add_them_as_foes():
    referee = meeting("2d6 wolves, HD 2+2", ("die-hard",))
    assert "7 (2d6) wolves, HD 2+2." in referee.text
    members = referee.tap("Add as foes", "Only add").campaign.members
    assert [one.name for one in members if one.sheet.kind == "monster"][6:] == ["Wolf 7"]


def test_the_card_stops_offering_a_fight_and_foes_that_are_there_already():
    referee = meeting("2d6 wolves, HD 2+2", ("die-hard",)).tap("Fight it")
    assert "Fight it" not in referee.text
    assert "Add as foes" not in referee.tap("Add as foes", "Add, and fight").text


def test_a_game_without_foes_is_not_offered_them():
    text = meeting("2d6 wolves", ("wsg",)).text
    assert ("7 (2d6) wolves." in text, "Add as foes" in text) == (True, False)
