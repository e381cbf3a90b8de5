"""Each rule set's own taps."""

from tests.ui.referee import Referee
from wayworn.core.clock import DAY, HOUR


def test_riding_to_the_limit_stops_at_the_first_animals(adnd):
    assert "Bess is at its safe limit" in adnd.with_the_animals("Ride to the limit").text
    assert adnd.campaign.now == 6 * HOUR
    assert "20% fatigue in 1 hour" in adnd.row("Bess")
    assert adnd.find("+1 hour", "button")["data-note"] == "Bess 20% fatigued"


def test_a_move_that_an_animal_cannot_make_gives_the_reason(adnd):
    adnd.tap("Bess").fill({"Load": "Over its maximum"}).tap("March", "+1 turn")
    assert "Bess cannot move under more than its maximum load." in adnd.text
    assert adnd.campaign.now == 0


def test_a_species_note_shows_when_it_applies(adnd):
    adnd.tap("March", "Wilderness", "Rugged", "Dapple")
    assert "see note" in adnd.row("Dapple")
    assert "Now: Roll d100 for each 8 hours of rugged ground" in adnd.row("Dapple")


def test_a_quirk_shifts_the_reaction(adnd):
    quirk = {"Quirk": "Hates bells", "Changes its roll": "Noise", "By": 5}
    adnd.roll_at_the_table().tap("Bess", "Quirks").fill(quirk).tap("Add the quirk", "Close")
    adnd.tap("March", "Startle them").fill({"Which": "Bess"}).tap("Noise").roll(1)
    assert "Excited" in adnd.row("Bess")


def test_secrets_can_be_hidden_from_the_table(adnd):
    adnd.roll_at_the_table().tap("Bess", "Overrule").fill({"Condition": "Exhausted"})
    adnd.tap("Overrule").roll(99).roll(1).roll(3)
    adnd.tap("March").with_the_animals("Startle them").fill({"What it is": "a troll"}).tap(
        "Odour"
    ).roll(12)
    everything = lambda: adnd.text + adnd.tap("Journal").text + adnd.tap("Close", "Dapple").text  # noqa: E731
    assert all(secret in everything() for secret in ("doomed", "dies in 3 hours", "troll"))
    adnd.tap("Menu", "Hide secrets", "Bess")
    shown = everything()
    assert not [secret for secret in ("doomed", "dies", "troll", "anicked") if secret in shown]
    assert "troll" in adnd.tap("More ways with Dapple", "Mira reads it, 70%").roll(14).text


def test_stores_say_how_long_they_will_last(adnd):
    adnd.tap("Wilderness").fill({"There is water": False}).tap("Set the scene")
    adnd.tap("Stores").fill({"Food": 30, "Water": 45}).tap("Count the stores")
    assert "4 days of water, at 11 a day." in adnd.tap("Stores: 4 days").text


def test_a_switch_changes_the_rule(adnd):
    adnd.tap("Menu", "Settings", "House rules: AD&D")
    adnd.fill({"Ordinary activity": "Clears the count", "STR to hit": "1 2"}).tap("Save")
    assert adnd.wrong() == {"STR to hit: 19 to 25": "Give at least 7."}
    adnd.fill({"STR to hit": "3 3 4 4 5 6 7"}).tap("Save")
    adnd.spend(3, "turns", "Exert").spend(1, "rounds", "Explore")
    assert adnd.member("Odo").tracks == ()


def test_choosing_one_survival_guide_unticks_the_other(adnd):
    adnd.tap("Menu", "Settings").fill({"AD&D fatigue (Dungeoneer's": True}).tap("Save")
    assert adnd.campaign.settings.rules == ("dsg", "animals")
    adnd.tap("Menu", "Settings").fill({"The One Ring": True}).fill({"Die Hard": True}).tap("Save")
    assert adnd.campaign.settings.rules == ("die-hard", "animals")


def test_a_rule_set_turned_off_keeps_its_members(adnd):
    members = adnd.tap("March", "+1 hour").campaign.members
    adnd.tap("Menu", "Settings").fill({"Mounts": False}).tap("Save", "+1 hour")
    assert "Skyreach" not in adnd.text
    adnd.tap("Menu", "Settings").fill({"Mounts": True}).tap("Save")
    assert adnd.campaign.members == members


def test_tomorrows_debt_shows_before_the_tap(ose):
    assert "4 of 4 points · 30′, set by Aldric and Sister Maud." in ose.text
    ose.tap("Forest")
    assert ose.find("Mountains", "button")["data-note"] == "3 pts, 1 owed"
    assert "3 of 3 points" in ose.tap("Mountains", "Camp").text


def test_finds_go_into_the_stores_and_the_travel_log(ose):
    ose.roll_at_the_table().tap("Name the hex").fill({"Its label": "0412", "Skill": "+1"})
    ose.tap("Done", "Forest", "Forage").roll(3).roll(5)
    assert ose.campaign.stores.food == 53
    log = ose.tap("Journal").fill({"Only the travel log": True}).text
    assert "Crossed forest to 0412" in log
    assert "The forage in 0412 brings in 5 rations." in log
    assert "marching" not in log


def test_the_travel_tables_are_editable(ose):
    ose.tap("Menu", "Settings", "House rules").fill({"At 30′": 5}).tap("Save")
    assert "5 of 5 points" in ose.text


def test_dropping_gear_ends_weariness(company):
    assert "Weary" in company.tap("Hild: ", "−10").row("Hild").split("Load")[0]
    assert "Fresh Load 11 · Weary at 11" in company.tap("Hild", "Drop Shield").row("Hild")


def test_a_second_short_rest_needs_the_loremasters_leave(company):
    company.tap("Hild: ", "−12", "Short rest", "Short rest")
    assert company.campaign.now == HOUR
    assert "23 /25" in company.tap("Allow it").row("Hild")


def test_a_journey_is_a_form_for_each_leg(company):
    leg = {"Hexes": 4, "Hard ones": 1, "Event": "Mishap", "Target": "Scout: Explore"}
    company.tap("Set out").fill(leg | {"Their roll": "Failure"}).tap("March")
    assert company.campaign.now == 6 * DAY
    assert "Fatigue 3" in company.row("Posy")
    company.tap("Journey's end").fill({"Posy": "Succeeded"}).tap("Arrive")
    assert "Fatigue 1" in company.row("Posy")
    assert "Fatigue" not in company.tap("Prolonged rest").row("Posy")


def test_a_dying_hero_stops_the_clock(company):
    company.roll_at_the_table().tap("Injury").fill({"Bram": True}).tap("Roll the Feat die")
    company.roll("11 11").tap("+1 hour")
    assert "Bram is Dying" in company.text
    company.tap("Not yet", "Bram", "Healing succeeded", "Carry on")
    assert "1 /24" in company.row("Bram")


def test_a_fight_from_the_foes_to_their_clearing(band):
    band.tap("Add foes").fill({"Who": "6 goblins, HD 1-1"}).tap("Add, and fight", "+1 round")
    assert "Endurance 3/4" in band.row("Goblin 6")
    band.tap("Hakon: ", "It was a critical hit", "−7")
    assert "Exhausted −1 to hit" in band.row("Hakon")
    band.tap("Rotate").fill({"Hakon": False}).tap("Rotate", "+1 round", "Clear foes", "Breather")
    assert "Endurance 6/6" in band.row("Hakon")
    assert len(band.campaign.members) == 3


def test_hard_going_costs_endurance(band):
    band.tap("Hard going").fill({"Endurance lost": 2, "Tamsin": False}).tap("Charge it")
    assert "Endurance 5/7" in band.row("Hakon")
    assert "Endurance 6/6" in band.row("Tamsin")


def test_ten_rounds_shows_its_penalty():
    levy = Referee().tap("Sample for Ten rounds").spend(23, "rounds", "Fight")
    assert "−2 to all rolls" in levy.row("Hakon")
    assert "−3 in 7 rounds" in levy.row("Hakon")


def test_a_forecast_changes_nothing_and_reads_as_a_sentence(adnd):
    before = adnd.campaign
    adnd.tap("Odds").fill({"Doing": "Exert"}).fill({"Of what": "turns"})
    adnd.fill({"How many": 6}).tap("Work it out")
    assert "6 more turns of hard effort: Odo 50% fatigued; someone in the party 70%." in adnd.text
    assert "Odo and Mira: 5 turns on, 2 turns off." in adnd.text
    assert adnd.campaign is before


def test_a_forecast_past_its_limit_is_refused(adnd):
    adnd.tap("Odds").fill({"How many": 9, "Of what": "days"})
    assert "covers from a round to 24 hours" in adnd.text


def test_a_long_forecast_shows_progress_and_can_be_cancelled(adnd, monkeypatch):
    monkeypatch.setattr("wayworn.ui.runtime.jobs.SLICE_SECONDS", 0)
    monkeypatch.setattr(adnd.device, "later", lambda action: None)
    assert list(adnd.tap("Odds").live.all("progress"))
    assert not list(adnd.tap("Cancel").live.all("progress"))


def test_a_forecast_names_the_round_in_which_each_fighter_goes_down(band):
    assert "Goes down in round 8" in band.tap("Odds").text


def test_following_a_route_arrives_when_the_plan_said(ose):
    ose.tap("Route").fill({"Hexes": 3}).tap("Forest")
    assert "Arrives Day 2, 10:00 Day 1, 18:00 Debt 0 points 2 points" in ose.text
    ose.tap("Push the pace", "Next leg", "Next leg", "Next leg")
    assert (ose.campaign.now, ose.app.group.travel.route) == (12 * HOUR, ())


def test_the_app_rolls_secret_dice_while_secrets_are_hidden(adnd):
    adnd.roll_at_the_table().tap("Menu", "Hide secrets", "Bess", "Overrule")
    adnd.fill({"Condition": "Exhausted"}).tap("Overrule").roll(99)
    assert adnd.campaign.halt is None
    assert "Critical hour 1 of 8: Bess loses" in adnd.tap("+1 hour", "Go on regardless").text
    assert "Left out, to keep a secret: Bess" in adnd.tap("Odds").text
    assert adnd.text.count("Bess") == 1
    assert not adnd.tap("Close", "Secrets are hidden").app.hides_secrets


def test_a_one_ring_route_is_followed_through_its_events(company):
    company.tap("Route").fill({"Hexes": 2, "Region": "Dark Lands"}).tap("Hills")
    company.fill({"Hexes": 3}).tap("Road", "Close").roll_at_the_table()
    company.tap("Route", "Keep a steady pace", "March").roll(1)
    assert (company.campaign.now, len(company.app.group.travel.route)) == (5 * DAY, 2)
    assert "Ill-favoured" in company.text


def test_a_dying_hero_can_be_treated_from_the_warning(company):
    company.tap("Bram", "Overrule").fill({"Dying": True}).tap("Overrule", "+1 hour")
    assert "wakes in 1 hour" in company.tap("Healing succeeded: Bram").row("Bram")


def test_movement_is_chosen_as_the_sheet_writes_it(ose):
    ose.tap("Add").fill({"Name": "Slow", "Move": "60′ (20′)"}).tap("Add")
    assert "3 of 3 points · 20′, set by Slow" in ose.text


def test_a_crowd_that_goes_down_is_asked_about_once(band):
    band.tap("Add", "Monster").fill({"Who": "6 goblins, HD 1-1"}).tap("Add, and fight")
    band.tap(*["+1 round"] * 9)
    assert "Goblin 1 is down and can only crawl. The same goes for Goblin 2, Goblin 3" in band.text
    assert band.tap("Leave them all resting").campaign.now == 9 * 30


def test_an_overspent_hex_names_its_risk_to_a_mule(ose):
    ose.tap("Menu", "Settings").fill({"Mounts": True}).tap("Save", "Forest", "Hills")
    assert ose.find("Road", "button")["data-note"] == "1 pt, 1 owed · 4%"
    assert "At worst: " in ose.text
