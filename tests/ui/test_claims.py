"""What the screen says is so: the cases."""

from tests.ui.conftest import calm
from wayworn.core.clock import HOUR, MINUTE


def overrule(referee, name, values):
    return referee.tap(name, "Overrule").fill(values).tap("Overrule", name)


def the_news(referee):
    return referee.find("What happened", "div").text


def test_an_empty_store_has_no_days(ose, dry):
    ose.tap("Stores").fill({"Water": 3}).tap("Save", "Camp", "They go without today")
    assert "0 days of water" in ose.tap("Stores").text


def test_a_hungry_horse_is_not_called_safe(adnd):
    adnd.tap("Dapple").fill({"Food": "None"}).fill({"Water": "None"}).tap("Camp", "Camp")
    assert "Fatigued" in adnd.row("Dapple")
    assert "any work is a risk" in adnd.row("Dapple")


def test_a_failing_mule_is_due_to_die(adnd):
    overrule(adnd, "Bess", {"Hunger": "Incapacitated"})
    assert "safe for" not in adnd.row("Bess")
    assert "Bess: dies unless fed in 1 day" in adnd.text.replace("24 hours", "1 day")


def test_an_overloaded_horse_says_so(adnd):
    adnd.tap("Dapple").fill({"Load": "Over its maximum"}).tap("Dapple")
    assert "Overloaded" in adnd.row("Dapple")
    assert "Fresh" not in adnd.row("Dapple")
    assert "safe for" not in adnd.row("Dapple")


def test_the_comatose_are_warned_of_when_the_stores_are_empty(ose, dry):
    ose.tap("Stores").fill({"Water": 0}).tap("Save")
    overrule(ose, "Pip", {"Fatigue from hunger": 4})
    assert "Pip: dies unless fed" in ose.text


def test_the_odds_do_not_call_the_thirsty_fresh(ose, dry):
    overrule(ose, "Pip", {"Fatigue from hunger": 1}).tap("Stores").fill({"Water": 0}).tap("Save")
    ose.tap("Odds").fill({"How many": 24}).tap("Work it out")
    assert "Pip At the end: 100% Fatigue 2" in ose.text


def test_the_odds_lead_with_whoever_is_certain_to_go_down(band):
    assert "Old Wick 100% down" in band.tap("Odds").text


def test_a_sentry_owes_the_whole_rest(adnd):
    overrule(adnd, "Odo", {"Condition": "Fatigued"}).tap("Menu", "Watches")
    adnd.fill({"Watches a night": "8"})
    boxes = [box for box in adnd.live.all("input") if box["name"] == "watch1[]"]
    adnd.enter(next(box for box in boxes if box.name == "Odo"), True)
    adnd.tap("Save the rota", "Time…", "Camp up to watch 2", "Make that 8 hours' sleep")
    assert adnd.campaign.now == HOUR
    assert "needs 2 hours of rest" in adnd.row("Odo").replace("12 turns", "2 hours")


def test_the_news_after_a_full_recovery_names_no_old_condition(adnd):
    overrule(adnd, "Odo", {"Condition": "Exhausted"}).tap("Time…", "Rest until recovered")
    assert "Fresh" in adnd.row("Odo")
    assert the_news(adnd) == "Odo is no longer fatigued."


def test_a_torch_is_news_however_many_dice_follow(ose):
    ose.roll_at_the_table().tap("Wilderness", "Dungeon", "Timers", "Check for them")
    ose.tap("Light a torch").spend(5, "turns", "Rest").roll(6).roll(6).tap("+1 turn").roll(6)
    assert "Torch goes out" in the_news(ose)


def test_picking_up_a_shield_announces_weariness(company):
    company.tap("Hild", "Drop Shield", "Hild:", "−12", "Pick up Shield")
    assert "Hild is now weary" in the_news(company)


def test_the_fright_panel_says_why_nobody_can_calm_it(adnd):
    adnd.tap("Odo", "More for Odo", "Player is away")
    overrule(adnd, "Dapple", {"Mood": "Agitated"})
    assert "Only a handler can calm Dapple while it is agitated." in adnd.text


def test_another_groups_fight_is_asked_about(band):
    band.tap("Menu", "Split the party").fill({"Tamsin": True}).tap("Split", "Fight", "Scouts")
    assert "Still fighting: the party." in band.tap("+1 hour").text
    band.tap("Yes")
    assert (band.campaign.now, band.campaign.groups[0].activity) == (HOUR, "rest")


def test_a_members_own_fight_is_asked_about(band):
    band.tap("Hakon").fill({"Doing": "Fight"})
    assert "Still fighting: Hakon." in band.tap("+1 hour").text
    assert band.tap("Yes").member("Hakon").activity is None


def test_time_asks_about_a_fight_unless_it_is_in_rounds_or_newly_chosen(adnd):
    adnd.spend(1, "turns", "Fight").spend(2, "rounds", "Fight")
    assert adnd.campaign.now == 12 * MINUTE
    adnd.spend(4, "hours", "Fight").tap("Yes")
    assert (adnd.campaign.now, adnd.app.group.activity) == (4 * HOUR + 12 * MINUTE, "rest")
    assert adnd.app.dialog is None


def test_a_wound_set_by_hand_asks_for_its_days_and_takes_first_aid(company):
    company.tap("Hild", "Overrule").fill({"Wounded": True}).tap("Overrule")
    assert "How many days" in company.wrong()["Days of Wound left"]
    company.fill({"Days of Wound left": 7}).tap("Overrule", "With success icons", "2 icons")
    assert "Wounded for 4 more days" in company.text
    assert "First aid" not in company.row("Hild")


def test_the_leg_that_ends_the_route_has_no_event(company):
    company.tap("Route").fill({"Hexes": 2}).tap("Plains", "Keep a steady pace", "March")
    assert (company.app.group.travel.route, company.find("Journey's end", "button").name) == (
        (),
        "Journey's end",
    )


def test_search_keeps_to_the_travel_log(ose):
    ose.tap("Forest", "Pip:", "−1", "Journal").fill({"Only the travel log": True})
    assert "loses 1 hp" not in ose.fill({"Search": "Pip"}).text


def test_setting_the_clock_keeps_the_round(band):
    band.tap("+1 hour", "Fight", "+1 round", "Time…", "Set the clock").fill({"Time": "06:00"})
    assert "Round 2" in band.tap("Set").text


def test_the_last_step_of_strain_is_called_passing_out():
    referee = calm("ten-rounds").tap("Add").fill({"Name": "Ann", "CON": 3}).tap("Add")
    assert "−2 in 1 turn" in referee.spend(1, "turns", "Exert").row("Ann")
    assert "passes out in 1 turn" in referee.tap("+1 turn").row("Ann")


def test_a_fights_rows_count_in_rounds_whichever_group_was_on_show(adnd):
    adnd.tap("Menu", "Split the party").fill({"Odo": True}).tap("Split", "Fight", "Scouts")
    adnd.send("step?unit=round&count=51")
    assert "CON check in 9 rounds" in adnd.tap("The party").row("Brenna")
