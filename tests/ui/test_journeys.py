"""The travel day, through the screen (J)."""

import pytest

from tests.ui.conftest import calm
from tests.ui.referee import Referee
from wayworn.core.clock import DAY, HOUR
from wayworn.engine.diaries import so_far


def top(referee):
    return next(one for one in referee.page.all("button") if one["class"] == "today").text


def the_day(referee):
    return referee.tap(top(referee))


def the_news(referee):
    return referee.find("What happened", "div").text


def walkers(**switches):
    """Hakon's band covers 2 miles an hour, and has no animal to mind."""
    return calm("die-hard", **switches)


def plan(referee, *legs):
    referee.tap("Route")
    for leg in legs:
        referee.fill(leg).tap("Add the leg")
    return referee


def test_the_time_buttons_cover_ground_and_the_top_says_so():
    band = plan(walkers(), {"Miles": 30, "Label": "Ford"}).tap("Close", "March", *["+1 hour"] * 9)
    assert top(band) == "Spring · Fair · Plains · 18 miles today · 12 miles to Ford"
    assert band.app.group.scene.name == ""


def test_an_ordinary_day_is_two_taps_and_opens_the_next_in_a_line():
    band = walkers().tap("Stores").fill({"Food": 18}).tap("Count the stores", "Travel for the day")
    assert the_news(band) == "24 miles today. The sun has set."
    assert the_news(band.tap("Camp")) == "Day 2. Food for 5 days."
    assert "Day 1. 24 miles." in band.tap("Journal").text


def test_a_second_days_travel_says_why_not(adnd):
    adnd.tap("Travel for the day", "Travel for the day")
    assert "The day's travel is over. Bess has done its day's work." in the_news(adnd)


def test_a_plan_leads_with_a_sentence_and_play_keeps_to_it(adnd):
    plan(adnd, {"Miles": 20}, {"Miles": 15, "Land": "Hills"}, {"Miles": 30, "It ends in": "A town"})
    assert adnd.text.startswith("Plan a route Arrives on day 7 at 11:00.")
    assert "15 miles of hills Day 5, 08:00" in adnd.text
    adnd.tap("Close", "Travel for the day", "Camp", "Next leg", "Next leg", "Next leg")
    assert (adnd.campaign.now, adnd.app.group.scene.place) == (6 * DAY + 5 * HOUR, "town")


def test_a_plan_that_runs_dry_says_when():
    band = walkers().tap("Stores").fill({"Food": 30, "Water": 3}).tap("Count the stores")
    assert "You run dry on day 2" in plan(band, {"Miles": 50, "Land": "Desert"}).text


def test_a_plan_that_cannot_be_finished_gives_the_reason_and_no_totals(adnd):
    adnd.tap("Bess").fill({"Load": "Over its maximum"})
    plan(adnd, {"Miles": 5})
    assert "They stop on day 1, on leg 1. Bess cannot move" in adnd.text
    assert "needs" not in adnd.text


def test_an_open_plan_follows_another_tab():
    band = plan(walkers(), {"Miles": 30})
    assert "Arrives on day 2 at 09:00." in band.text
    Referee(band.storage).tap("Camp")
    assert "Arrives on day 3 at 09:00." in band.send("follow").text


def test_a_pushed_pace_outlasts_a_reload():
    band = plan(walkers(), {"Miles": 28}).tap("Push the pace")
    assert Referee(band.storage).tap("Next leg").campaign.now == 14 * HOUR


def test_being_lost_is_secret_until_the_route_should_have_ended():
    band = plan(walkers(getting_lost=True), {"Miles": 6, "Label": "Ford"}).tap("Close")
    band.roll_at_the_table().tap("March", "+1 hour").roll(1)
    assert top(band).endswith("4 miles to Ford · Lost")
    assert "ost" not in band.tap("Menu", "Hide secrets").text + band.tap("Journal").text
    band.tap("Close", "Travel for the day")
    assert "should be at Ford by now, but has gone 6 miles astray" in the_news(band)
    assert top(band).endswith("6 miles to Ford")


def test_putting_them_back_on_course_returns_the_distance():
    band = plan(walkers(getting_lost=True), {"Miles": 10}).tap("Close").roll_at_the_table()
    the_day(band.tap("March", "+1 hour").roll(1)).tap("Put them back on course")
    assert top(band).endswith("10 miles to go")


def test_an_encounter_is_one_card_with_a_line_from_the_referees_table():
    band = walkers().tap("Menu", "Settings", "Journey rules", "Encounter tables", "Plains")
    band.fill({"Paste a table": "1-3 Wolves\n4 A pedlar"}).tap("Preview", "Save")
    band.tap(*["Close"] * 3).roll_at_the_table()
    the_day(band).tap("Check for an encounter").roll(1).roll(2, 5, 10, 4).roll(3)
    assert (
        "A pedlar. 30 yards away. The party is surprised. Reaction: indifferent."
        in Referee(band.storage).text
    )
    assert "pedlar" not in band.tap("Menu", "Hide secrets").text
    assert "An encounter. J6" not in band.tap("It is over").text


def test_a_table_that_rolls_can_leave_the_daily_rolls_to_the_app():
    band = walkers(weather=True).roll_at_the_table()
    assert "Day 2. Fog." in the_news(band.tap("Camp").roll(5))
    band.tap("Menu", "Settings", "Journey rules").fill({"The app makes the daily": True})
    assert band.tap("Save", "Camp").campaign.halt is None


def test_a_storm_offers_to_startle_the_animals(adnd):
    the_day(adnd).tap("Storm", "Startle the animals")
    assert "Bess senses" in adnd.tap("Journal").text


def test_a_pasted_calendar_gives_the_date_and_the_daylight():
    band = the_day(walkers()).tap("Date and season")
    months = "Frost\t30\twinter\nYule, 1, winter, 09:00, 15:00\nThaw, spring"
    band.tap("Paste or open your own months").fill({"Months": months}).tap("Preview")
    band.fill({"Today's date": "30 Frost"}).tap("Save")
    assert band.wrong() == {"Days": "Enter a whole number from 1 to 999."}
    band.fill({"Days in each month": "30"}).tap("Save", "Save", "Camp", "Camp")
    assert (top(band), band.campaign.now) == ("Yule · Fair · Plains", DAY + 3 * HOUR)


def test_a_date_alone_starts_the_common_calendar():
    band = the_day(walkers()).tap("Date and season").fill({"Today's date": "March 12"}).tap("Save")
    assert the_news(band.tap("Camp")) == "Day 2, 13 March."


def test_a_new_land_is_a_travel_tap(ose):
    ose.tap("Menu", "Settings", "Journey rules", "Lands", "Add a land")
    ose.fill({"Name": "Tundra", "Points to cross": 4, "It has water": False}).tap("Save", "Tundra")
    assert (ose.campaign.now, ose.app.group.scene.has_water) == (8 * HOUR, False)


def test_the_scene_follows_its_land_unless_told_otherwise(adnd):
    adnd.tap("Wilderness").fill({"Country": "Desert"}).tap("Set the scene")
    scene = adnd.app.group.scene
    assert (scene.terrain, scene.has_water, scene.grazing) == ("rugged", False, False)
    adnd.tap("Wilderness").fill({"There is water": True}).tap("Set the scene")
    assert adnd.app.group.scene.has_water
    assert not adnd.tap("Wilderness", "Dungeon").app.group.scene.has_water


def test_the_map_names_a_new_hex_and_crosses_a_known_one_in_a_tap(ose):
    ose.tap("Wilderness").fill({"Its name": "0605"}).tap("Set the scene", "0605")
    ose.fill({"Notes on 0605": "A well"}).tap("Set the scene", "Map", "Hex 0705: unknown", "Forest")
    assert (ose.app.group.scene.name, ose.campaign.now) == ("0705", 4 * HOUR)
    ose.tap("Map", "Hex 0605: plains, with notes")
    assert (ose.app.group.scene.land, ose.campaign.now) == ("plains", 6 * HOUR)
    assert "A well" in ose.tap("Map", "This hex").text


@pytest.mark.parametrize(
    ("season", "test", "days"),
    [
        ("Spring", "Failure: 2 hexes", 2),
        ("Autumn", "Failure: 1 hex", 1),
        ("Spring", "2 icons: 5 hexes", 5),
    ],
)
def test_the_marching_test_gives_the_hexes(company, season, test, days):
    the_day(company).tap("Date and season").fill({"Season": season}).tap("Save", "Set out")
    assert company.fill({"Marching Test": test}).tap("March").campaign.now == days * DAY


def test_a_companys_plan_and_its_legs_agree_about_riding(company):
    company.tap("Route").fill({"Hexes": 8, "Label": "Bree", "It ends in": "A town"}).tap("Plains")
    assert "Arrives on day 5 at 06:00." in company.tap("Everyone rides").text
    company.tap("Keep a steady pace").fill({"Event": "None: they arrive"}).tap("March")
    company = Referee(company.storage).tap("Next leg").fill({"Marching Test": "3 icons: 6 hexes"})
    assert company.tap("March").campaign.now == 4 * DAY
    assert (company.app.group.scene.name, company.app.group.scene.safe) == ("Bree", True)


def test_a_bolted_horse_that_is_left_stays_behind(adnd):
    adnd.tap("Dapple", "Overrule").fill({"Mood": "Panicked"}).tap("Overrule")
    adnd.spend(4, "hours", "March").tap("Go on without it")
    assert "on Dapple" not in adnd.row("Brenna")
    assert [group.name for group in adnd.campaign.groups] == ["The party", "Left behind"]


def test_the_top_names_what_dawn_will_bring(adnd):
    adnd.tap("Bess").fill({"Food": "None"}).fill({"Water": "None"}).tap("Camp")
    assert "Bess: fatigued in 24 hours" in adnd.text


def test_the_journeys_numbers_are_labelled_boxes():
    band = walkers(loads=True).tap("Hakon", "Load").fill({"Carries": 400}).tap("Save")
    band.tap("Menu", "Settings", "Journey rules").fill({"At 12″": 800}).tap("Save")
    assert band.wrong() == {"At 12″": "Each number must be at least the one before it."}
    band.fill({"At 12″": 400, "% of 2 miles": 150}).tap("Save", "March", "+1 hour")
    assert top(band).endswith("3 miles today")


def test_marching_on_leaves_a_named_place_behind():
    band = plan(walkers(), {"Miles": 2, "Label": "Ford"}).tap("Close", "Next leg")
    assert band.app.group.scene.name == "Ford"
    assert band.tap("March", "+1 hour").app.group.scene.name == ""


def test_a_leg_that_begins_with_a_camp_is_not_taken_for_one(adnd):
    plan(adnd, {"Miles": 20}, {"Miles": 15, "Land": "Hills"}, {"Miles": 30})
    adnd.tap("Close", "Next leg", "Next leg")
    assert "sleep instead" not in adnd.text
    assert the_news(adnd.tap("Undo")) == "Undone: from Day 2, 10:00 to Day 5, 08:00."


def test_a_plan_opens_with_any_certain_death(adnd):
    adnd.tap("Stores").fill({"Food": 9, "Water": 12, "Fodder": 10}).tap("Save")
    plan(adnd, {"Miles": 100, "Land": "Desert"}).until("out on day")
    verdict = next(one.text for one in adnd.live.all("p") if one["class"] == "verdict")
    assert verdict.startswith("You run dry on day 2")
    assert verdict.endswith("Dapple and Bess die on the way.")
    assert "Water out on day 2" in adnd.text


def test_only_flyers_and_their_riders_go_by_air(adnd):
    plan(adnd, {"Miles": 100}).tap("They fly")
    assert "Brenna and 4 more cannot fly" in adnd.text
    assert adnd.tap("Close", "Travel for the day").campaign.now == 0


def test_an_animal_that_is_nearly_rested_at_dawn_only_delays_the_start(adnd):
    adnd.spend(14, "hours", "Rest").spend(6, "hours", "March").spend(4, "hours", "Rest")
    assert adnd.campaign.now == DAY
    assert "12 miles today" in top(adnd.tap("Travel for the day"))
    assert adnd.campaign.now == DAY + 10 * HOUR


def test_the_trail_forgets_hexes_that_were_only_believed():
    ose = calm("travel-points", getting_lost=True).tap("Wilderness").fill({"Its name": "0605"})
    ose.tap("Set the scene").roll_at_the_table().tap("Route").fill({"Label": "0606 0607 0608"})
    ose.tap("Plains", "Close", "Plains").roll(1).tap("Plains")
    assert ose.app.group.travel.trail == ("0605", "0606", "0607")
    the_day(ose).tap("Put them back on course")
    assert (ose.app.group.travel.trail, ose.app.group.scene.name) == (("0605",), "")
    assert "They are at 0605." in ose.tap("Map").text


def test_a_known_place_shows_its_notes_on_arrival(ose):
    ose.tap("Wilderness").fill({"Its name": "0605"}).tap("Set the scene", "Map", "This hex")
    ose.tap("Edit").fill({"Notes": "Old shrine"}).tap("Save", "Close")
    assert "Old shrine" not in ose.tap("Map", "Hex 0606", "Plains").text
    assert "0605: Old shrine" in ose.tap("Map", "Hex 0605").text


def test_a_plan_supposes_that_a_waiting_event_is_settled(company):
    company.tap("Route").fill({"Hexes": 8}).tap("Plains", "Close", "Set out", "March")
    assert "Bram rolls Hunting" in the_news(company)
    assert "Arrives on day 9" in company.tap("Route").text


def filled(referee):
    return [one.text for one in referee.page.all("button") if "primary" in (one["class"] or "")]


@pytest.mark.parametrize("why", ["Bess has done its day's work.", "The sun has set."])
def test_someone_to_be_carried_does_not_reopen_a_day_that_is_done(adnd, why):
    adnd.tap("Odo:", "−17")
    if "sun" in why:
        adnd.spend(13, "hours", "Rest")
    else:
        adnd.tap("Travel for the day", "Carry")
    ended = adnd.campaign.now
    assert filled(adnd)[0].startswith("Camp")
    assert adnd.tap("Travel for the day").campaign.now == ended
    assert f"The day's travel is over. {why}" in adnd.text


def test_setting_someone_down_for_the_night_is_news_but_not_the_story_of_the_day(adnd):
    adnd.tap("Odo:", "−17", "Travel for the day", "Carry", "Camp")
    assert "C12.carry" in [one.event for one in adnd.app.save.rulings()]
    days = " ".join(one.text for one in adnd.tap("Journal").live.all() if one["class"] == "day")
    assert "Odo" in days
    assert "no longer carried" not in days


def test_the_filled_button_does_not_march_them_out_of_the_town_that_they_have_reached():
    referee = walkers().tap("Route").fill({"Miles": 4, "Label": "Ashby", "It ends in": "A town"})
    referee.tap("Add the leg", "Close", "Travel for the day")
    assert referee.campaign.groups[0].scene.place == "town"
    assert filled(referee)[0].startswith("Camp")
    assert filled(referee.tap("Camp"))[0].startswith("Travel for the day")


def test_in_the_dark_a_torch_stands_out_and_the_companys_journey_does_not():
    company = calm("one-ring").send("show?dialog=scene").tap("Dungeon")
    assert filled(company) == ["Light a torch"]


def test_those_left_behind_rejoin_by_name(adnd):
    adnd.tap("Odo:", "−17", "Travel for the day", "Leave resting", "Odo rejoins")
    assert "Odo rejoins the others." in the_news(adnd)


def test_what_was_met_before_a_split_is_told_once():
    referee = the_day(walkers(wandering=True)).tap("Check for an encounter")
    while not referee.campaign.encounters:
        the_day(referee).tap("Check for an encounter")
    name = referee.campaign.members[0].name
    referee.tap("Menu", "Split the party").fill({name: True}).tap("Split")
    assert [day.facts.get("encounters", 0) for day in so_far(referee.campaign)] == [1, 0]
