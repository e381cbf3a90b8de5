"""Nothing typed vanishes: the cases."""

import pytest

from tests.ui.referee import Referee
from wayworn.core.clock import HOUR


def values(referee):
    return [box.value for box in referee.live.all("input")]


def exerting(referee):
    return referee.roll_at_the_table().spend(6, "turns", "Exert")


def test_undo_brings_back_the_tables_rolls_and_redo_is_in_reach(adnd):
    exerting(adnd).roll("", 17).tap("Undo")
    assert values(adnd) == ["", "17"]
    assert "Fatigued" in adnd.tap("Redo").row("Mira")


def test_the_dice_form_can_be_put_aside_and_keeps_its_numbers(adnd):
    exerting(adnd).fill({"Odo": 3}).tap("Close")
    assert "Some rolls are owed first" in adnd.tap("+1 hour").text
    assert values(adnd.tap("Enter the rolls")) == ["3", ""]


def test_roll_it_for_me_rolls_only_the_blanks(adnd):
    exerting(adnd).fill({"Odo": 17}).tap("Roll it for me", "Journal")
    assert adnd.text.count("the table's d20") == 1
    assert "the table's d20 showed 17" in adnd.text


def test_a_new_name_outlasts_the_house_rules(adnd):
    adnd.tap("Menu", "Settings").fill({"The campaign's name": "Northward"}).tap("House rules")
    adnd.fill({"Ordinary activity": "Clears the count"}).tap("Save")
    assert "House rules saved. These settings are not saved yet." in adnd.text
    assert adnd.tap("Save").campaign.name == "Northward"


def test_amounts_in_stores_outlast_a_choice_of_ration(ose):
    ose.tap("Stores").fill({"Food": 55, "Everyone's food": "Short"}).tap("Save")
    assert (ose.campaign.stores.food, ose.member("Pip").food.allowed) == (55, "short")


def test_a_timer_outlasts_turning_on_the_checks(ose):
    ose.tap("Menu", "Lights and timers").fill({"Timer": "Bless"})
    ose.tap("Light a torch", "Start the timer")
    assert [timer.name for timer in ose.campaign.timers] == ["Torch", "Bless"]


def test_a_members_form_outlasts_another_tabs_save(adnd):
    adnd.tap("Odo", "Edit").fill({"Name": "Otho"})
    Referee(adnd.storage).tap("Odo", "Edit").fill({"Max hp": 30}).tap("Save", "+1 hour")
    adnd.send("follow").tap("Save")
    assert (adnd.member("Otho").max_hp, adnd.campaign.now) == (30, HOUR)


def test_another_tabs_question_waits_behind_a_form(adnd):
    adnd.roll_at_the_table().tap("Odo", "Edit").fill({"Name": "Otho"})
    Referee(adnd.storage).spend(6, "turns", "Exert")
    assert "Otho" in values(adnd.send("follow"))
    assert "Roll the dice" in adnd.tap("Close").text


def test_each_kind_of_member_keeps_its_own_boxes(adnd):
    adnd.tap("Add").fill({"Name": "Ada", "CON": 17}).tap("Animal")
    assert "Ada" in values(adnd)
    adnd.tap("Character", "Add")
    assert adnd.member("Ada").sheet.scores.constitution == 17


def test_a_preview_row_survives_a_change_of_kind(adnd):
    adnd.tap("Add", "Paste…").fill({"A spreadsheet": "Name,CON\nAda,12"}).tap("Preview")
    adnd.fill({"CON": 15, "Kind": "Animal"}).fill({"Kind": "Character"}).tap("Add them")
    assert adnd.member("Ada").sheet.scores.constitution == 15
    assert adnd.app.dialog is None


def test_a_chosen_load_replaces_a_weight(adnd):
    adnd.tap("Bess", "Edit").fill({"Or its weight": 100}).tap("Save", "Edit")
    adnd.fill({"Load": "Above normal load"}).tap("Save")
    assert (adnd.member("Bess").sheet.load, adnd.member("Bess").sheet.weight) == ("heavy", None)
    adnd.tap("Edit").fill({"Or its weight": 100, "Load": "No baggage"}).tap("Save")
    assert "not both" in adnd.wrong()["Or its weight in gp"]


def test_a_critical_hit_takes_the_typed_amount_once(band):
    band.tap("Hakon:").fill({"Another amount": 5}).tap("It was a critical hit")
    assert band.member("Hakon").damage == 5
    assert "Endurance 2/7" in band.row("Hakon")


def test_a_blow_already_entered_is_not_taken_twice(band):
    band.tap("Hakon:", "−5", "Hakon:", "It was a critical hit")
    assert band.member("Hakon").damage == 5
    assert "Endurance 2/7" in band.row("Hakon")


def test_nor_is_it_if_its_amount_is_typed_again(band):
    band.tap("Hakon:", "−5", "Hakon:").fill({"Another amount": 5}).tap("It was a critical hit")
    assert (band.member("Hakon").damage, "Endurance 2/7" in band.row("Hakon")) == (5, True)


def test_nor_is_it_from_the_row(band):
    band.tap("Hakon:", "−5", "Hakon", "Critical hit", "−5")
    assert (band.member("Hakon").damage, "Endurance 2/7" in band.row("Hakon")) == (5, True)


def test_a_second_blow_is_taken_whatever_its_size(band):
    band.tap("Hakon:", "−2", "Hakon:", "A new critical hit", "−2")
    assert band.member("Hakon").damage == 4
    band.tap("Hakon:", "−2", "Hakon", "Critical hit", "−3")
    assert band.member("Hakon").damage == 9


def test_marking_someone_dead_keeps_what_was_typed_to_overrule_them(ose):
    ose.tap("Pip", "Overrule").fill({"Fatigue": 3}).tap("Dead")
    assert ose.member("Pip").dead
    assert ose.find("Fatigue", "input").value == "3"


@pytest.mark.parametrize("way", ["edited", "opened"])
def test_a_half_pasted_table_outlasts_saving_another(adnd, way):
    adnd.tap("Menu", "Settings", "Journey rules", "Weather tables", "Winter")
    adnd.fill({"Paste another": "1-3 Rime"})
    if way == "edited":
        adnd.tap("Edit it")
    else:
        adnd.open_file("Open a file", "winter.txt", b"1-3 Sleet\n4-6 Hail")
    assert adnd.tap("Save").find("Paste another", "textarea").value == "1-3 Rime"


def test_a_half_pasted_key_outlasts_using_a_file(adnd):
    adnd.tap("Menu", "Open a map key").fill({"A spreadsheet": "0101, Woods"})
    adnd.open_file("Open a file", "key.csv", b"Hex,Terrain\n0101,Hills\n0102,Plains")
    adnd.tap("Use this map", "Close")
    assert adnd.find("A spreadsheet", "textarea").value == "0101, Woods"
