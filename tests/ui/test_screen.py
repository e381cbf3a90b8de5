"""The journey is the picture, and one button stands out."""

import pytest

from tests.ui.referee import Referee
from wayworn.core.clock import HOUR
from wayworn.games import games


def shown(referee):
    return [one for one in referee.page.all("button") if "hidden" not in one.attributes]


def strong(referee):
    return [one.name for one in shown(referee) if "primary" in (one["class"] or "").split()]


def picture(referee):
    return next(one for one in referee.page.all("section") if one["id"] == "picture")


@pytest.fixture
def first():
    return Referee().tap("Try a sample party")


def test_the_strong_button_is_travel_then_camp_then_travel(adnd):
    seen = [strong(adnd), strong(adnd.tap("Travel for the day")), strong(adnd.tap("Camp"))]
    assert seen == [["Travel for the day"], ["Camp"], ["Travel for the day"]]


def test_after_sunset_it_is_camp_and_travel_says_why(adnd):
    adnd.spend(13, "hours", "Rest")
    assert strong(adnd) == ["Camp"]
    assert adnd.find("Travel for the day", "button")["data-note"] == "The sun has set."


def test_in_the_dark_it_is_a_torch(adnd):
    assert strong(adnd.tap("Wilderness", "Dungeon")) == ["Light a torch"]
    assert strong(adnd.tap("Light a torch")) == []


def test_the_travel_button_says_how_far_and_that_comes_true(first):
    assert first.find("Travel for the day", "button")["data-note"].startswith("12 miles, by 12:00")
    assert "12 miles today" in first.tap("Travel for the day").text
    assert first.campaign.now == 6 * HOUR


def test_the_strip_has_the_lands_a_camp_for_each_night_and_the_arrival(first):
    drawn = picture(first)
    lands = [one["class"] for one in drawn.all("i") if (one["class"] or "").startswith("land")]
    camps = [one for one in drawn.all("b") if one["class"] == "camp"]
    assert lands == ["land plains", "land forest", "land hills"]
    assert f"38 miles to Kings' Barrow, arriving Day {len(camps) + 1}," in drawn.text
    assert "Food 27 days" in drawn.text


def test_in_town_the_picture_says_how_long_the_food_will_last_on_the_road():
    referee = Referee().tap("Sample for Old-School Essentials")
    assert referee.app.group.scene.place == "town"
    assert "Food 12 days Water at hand" in picture(referee).text


def test_a_dungeons_pace_reads_well_alone_and_inside_a_sentence(ose):
    ose.tap("Wilderness", "Dungeon", "Stores").fill({"Treasure": 3000}).tap("Save")
    assert "Moving at 20′, slowed by 3,000 coins of treasure." in ose.text
    assert "coins to make 30′." in ose.text
    assert "The pace is 20′, slowed by" in ose.tap("Stores").text


def test_rolls_that_are_owed_do_not_mean_that_they_will_never_arrive(first):
    first.with_the_animals("Dismount").roll_at_the_table().spend(6, "turns", "Exert")
    assert "Roll the dice" in first.text
    assert "38 miles to Kings' Barrow." in picture(first).text


def test_rounds_appear_in_a_fight_or_a_fright(adnd):
    def offered():
        return "+1 round" in [one.name for one in shown(adnd)]

    assert not offered()
    adnd.tap("Fight")
    assert offered()
    adnd.tap("End fight")
    assert not offered()
    adnd.roll_at_the_table().with_the_animals("Startle them").tap("Fire").roll(12, 12).roll(99, 99)
    assert offered()


@pytest.mark.parametrize("game", games())
def test_every_sample_is_an_adventure_that_can_be_finished(game):
    referee = Referee().tap(f"Sample for {games()[game].title}")
    campaign = referee.campaign
    assert all((campaign.stores.counted, campaign.encounter_tables, not referee.app.dialog))
    assert ", arriving Day" in picture(referee).text


def test_odds_open_on_what_is_left_of_the_days_march(adnd):
    adnd.tap("March", "+1 hour", "Odds")
    assert adnd.app.dialog.args == {"activity": "march", "count": "11", "unit": "hour"}


def test_two_foes_never_share_a_name(band):
    for _ in range(2):
        band.tap("Add foes").fill({"Who": "ogre, HD 4+1"}).tap("Add, and fight")
    names = [one.name for one in band.campaign.members]
    assert len(set(names)) == len(names) == 5


def test_a_slain_foe_shows_no_penalties(band):
    band.tap("Add foes").fill({"Who": "goblin, HD 1-1"}).tap("Add, and fight", *["+1 round"] * 6)
    assert "to hit" in band.row("Goblin")
    band.send(f"ChangeHitPoints?who={band.member('Goblin').id}&by=-9")
    assert "to hit" not in band.row("Goblin")


def test_the_timers_shown_are_the_soonest(adnd):
    for name, turns in (("Slow", 9), ("Slower", 12), ("Slowest", 15), ("Fuse", 1)):
        adnd.tap("Menu", "Lights and timers").fill({"Timer": name, "How many": turns}).tap("Start")
        adnd.send("close")
    timers = [one.name.split(":")[0] for one in shown(adnd) if one["data-do"].endswith("=timers")]
    assert timers == ["Fuse", "Slow", "Slower", "Timers"]
