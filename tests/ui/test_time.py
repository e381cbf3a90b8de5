from tests.ui.referee import Referee
from wayworn.core.clock import HOUR, TURN
from wayworn.ui.journey import dock


def test_a_longer_step_in_a_fight_asks_whether_it_is_over(adnd):
    adnd.tap("March", "Fight", "+1 round", "+1 hour")
    assert adnd.campaign.now == 60
    adnd.tap("Yes: march")
    assert (adnd.campaign.now, adnd.campaign.groups[0].activity) == (60 + HOUR, "march")


def test_a_long_fight_is_asked_about_once(adnd):
    adnd.tap("Fight", "+1 turn", "No, still fighting", "+1 turn", "+1 turn")
    assert adnd.campaign.now == 3 * TURN
    assert "Round 31 · Brenna and 2 others: CON check in 3 turns" in adnd.text


def test_a_whole_partys_rolls_go_in_one_form(adnd):
    adnd.roll_at_the_table().with_the_animals("Dismount").spend(8, "turns", "Exert")
    assert "Brenna: CON check (d20, succeeds on 14 or less)" in adnd.text
    adnd.roll(17, 21, "x")
    assert list(adnd.wrong().values()) == ["d20 gives 1 to 20."] * 2
    adnd.roll(17, 3, 4)
    assert "Brenna rolled 17 against CON 14: fatigued. Two hours' rest." in adnd.text
    assert adnd.find("Carry on", "button").name == "Carry on for 2 turns"


def test_owed_rolls_survive_a_reload_and_the_app_can_make_them(adnd):
    adnd.roll_at_the_table().spend(6, "turns", "Exert")
    again = Referee(adnd.storage).tap("Roll it for me")
    assert len([one for one in again.app.save.rulings() if one.rule == "A2"]) == 2


def test_one_player_can_roll_their_own(adnd):
    adnd.tap("Mira", "Edit").fill({"Who rolls": "The table"}).tap("Save")
    adnd.spend(6, "turns", "Exert").roll(20)
    assert "Fatigued" in adnd.row("Mira")


def test_someone_who_cannot_go_on_stops_the_clock_and_can_be_carried(adnd):
    adnd.tap("Brenna", "Overrule").fill({"Condition": "Exhausted"}).tap("Overrule")
    adnd.tap("March", "+1 turn")
    assert adnd.campaign.now == 0
    adnd.tap("Tie to the mount")
    assert adnd.campaign.now == TURN
    assert "Exhausted carried on Dapple" in adnd.row("Brenna")


def test_rest_until_recovered_stops_when_they_have(adnd):
    adnd.tap("Odo", "Overrule").fill({"Condition": "Fatigued"}).tap("Overrule")
    adnd.tap("Time…", "Rest until recovered: at least 2 hours")
    assert adnd.campaign.now == 2 * HOUR
    assert "Odo is no longer fatigued." in adnd.text


def test_camp_says_how_long_and_offers_a_nights_sleep(adnd):
    adnd.key(*"rrr")
    assert adnd.find("Camp", "button")["data-note"] == "23h57, to Day 2"
    assert adnd.tap("Camp").campaign.now == 24 * HOUR
    assert adnd.tap("Make that 8 hours").campaign.now == 8 * HOUR + 180


def test_a_camp_runs_up_to_a_watch_and_resumes(adnd):
    adnd.tap("Menu", "Watches").fill({"Watches a night": "2"}).fill({"Odo": True})
    adnd.tap("Save the rota", "Time…", "Camp up to watch 2")
    assert (adnd.campaign.now, adnd.campaign.groups[0].rota) == (18 * HOUR, ((2,), ()))
    assert "Watch 2 of 2" in adnd.text
    assert adnd.tap("Fight", "+1 round", "Camp").campaign.now == 24 * HOUR


def test_a_split_party_has_an_activity_for_each_group(adnd):
    adnd.tap("Menu", "Split").fill({"Mira": True}).tap("Split", "Scouts", "Other…", "Exert")
    adnd.tap("+1 turn")
    assert "CON check in 5 turns" in adnd.row("Mira")
    assert "check" not in adnd.tap("The party").row("Odo")
    assert len(adnd.tap("Menu", "Split", "Bring back Scouts").campaign.groups) == 1


def test_the_clock_can_be_set(adnd):
    adnd.tap("Time…", "Set the clock").fill({"Day": 3, "Time": "25:00"}).tap("Set")
    assert adnd.wrong() == {"Time": "Write a time such as 14:30 or 2:30 pm."}
    assert "Day 3 02:30" in adnd.fill({"Time": "2:30"}).tap("Set").text


def test_more_than_a_year_is_refused(adnd):
    assert "at most a year" in adnd.spend(366, "days", "Rest").text


def test_short_stores_ask_who_goes_without(ose):
    ose.tap("Stores").fill({"Food": 3}).tap("Save", "Camp")
    assert "3 food left, 4 needed" in ose.text
    ose.fill({"Yselde": False}).tap("They go without")
    assert "still not enough food" in ose.text
    ose.fill({"Aldric": True}).tap("They go without")
    assert [member.food.days_without for member in ose.campaign.members] == [1, 0, 0, 0, 0]


def test_a_death_is_asked_about_first(ose):
    ose.tap("Pip", "Overrule").fill({"Fatigue": 4}).tap("Overrule").fill({"Water": "None"})
    assert ose.find("Camp", "button")["class"] == "deadly"
    assert "will die at dawn" in ose.tap("Camp").text
    ose.tap("Not yet", "Feed now", "Carry on")
    assert "Fatigue 3" in ose.row("Pip")


def test_a_dungeon_hour_prompts_its_rest_and_burns_the_torch(ose):
    ose.tap("Wilderness", "Dungeon", "Light a torch", "Explore", "+1 hour")
    assert "time to rest a turn" in ose.text
    ose.tap("Rest this turn")
    assert (ose.campaign.now, ose.campaign.groups[0].activity) == (HOUR, "explore")
    assert "Torch goes out." in ose.text


def test_a_named_timer_stops_a_long_advance(adnd):
    adnd.tap("Menu", "Lights").fill({"Timer": "Bless", "How many": 6, "Of what": "rounds"})
    assert "Bless: time is up." in adnd.tap("Start the timer", "+1 hour").text
    assert adnd.campaign.now == 360


def test_an_unexpected_error_leaves_the_last_good_state(adnd, monkeypatch):
    before = adnd.tap("+1 turn").campaign
    monkeypatch.setattr("wayworn.ui.runtime.taps.applying", lambda *_: 1 / 0)
    assert "Something went wrong, and the campaign is as it was" in adnd.tap("+1 turn").text
    assert adnd.campaign is before


def test_a_campaign_that_cannot_be_drawn_can_still_be_backed_up(adnd, monkeypatch):
    monkeypatch.setattr(dock, "dock", lambda _: 1 / 0)
    adnd.tap("+1 turn", "Save a backup")
    assert "Brenna" in next(iter(adnd.device.downloads.values()))


def test_a_breather_goes_back_to_exploring_after_the_tables_roll(ose):
    ose.roll_at_the_table().tap(
        "Menu", "Lights", "Check for them", "Close", "Wilderness", "Dungeon"
    )
    ose.tap("Explore", "+1 hour").roll(6).roll(6).tap("Rest this turn").roll(6)
    assert (ose.campaign.now, ose.campaign.groups[0].activity) == (HOUR, "explore")


def test_a_leg_interrupted_by_a_fight_can_be_finished(adnd):
    adnd.tap("Menu", "Lights").fill({"Timer": "Ambush"}).tap("Start the timer")
    adnd.tap("Route", "Add the leg", "Keep a steady pace", "Next leg")
    adnd.tap("Fight", "+1 round", "End fight", "Carry on")
    assert adnd.campaign.now == 6 * HOUR + 60


def test_a_long_rest_reports_how_things_stand_at_its_end(ose):
    ose.tap("Pip", "Overrule").fill({"Fatigue": 3}).tap("Overrule").spend(4, "days", "Rest")
    assert ose.find("What happened", "div").text == (
        "Pip is fed and watered: 0 Fatigue left. Day 5. Food for 8 days."
    )


def test_entering_a_dungeon_starts_its_clock(ose):
    assert "rest in 4 turns" in ose.tap("Wilderness", "Dungeon", "+1 turn").text


def test_a_new_activity_drops_what_was_left_of_an_old_span(adnd):
    assert adnd.spend(8, "hours", "March").campaign.halt
    assert adnd.tap("Other…", "Explore").campaign.halt is None


def test_nobody_waits_for_a_fresh_horse_to_recover(adnd):
    adnd.tap("March", "+1 hour", "Odo", "Overrule").fill({"Condition": "Fatigued"}).tap("Overrule")
    adnd.tap("Time…", "Rest until recovered: at least 2 hours, for Odo")
    assert adnd.campaign.now == 3 * HOUR


def test_a_rider_takes_a_mount_along_only_if_it_can_move(adnd):
    adnd.tap("Menu", "Split").fill({"Brenna": True}).tap("Split")
    assert "Scouts: Brenna, Dapple." in adnd.text
    adnd.tap("Undo", "Dapple").fill({"Load": "Over its maximum"})
    assert "Scouts: Brenna." in adnd.tap("Menu", "Split").fill({"Brenna": True}).tap("Split").text


def test_empty_stores_are_not_offered_as_a_meal(dry):
    dry.tap("Pip", "Overrule").fill({"Fatigue": 4}).tap("Overrule")
    dry.tap("Stores").fill({"Water": 0}).tap("Save", "Camp")
    assert "will die at dawn" in dry.text
    assert "Feed now" not in dry.text
    dry.tap("Stores: not enough water for Pip").fill({"Water": 9}).tap("Save")
    assert "Fatigue 3" in dry.tap("Carry on").row("Pip")


def test_a_second_meal_that_would_change_nothing_says_so(adnd):
    assert "Odo has eaten, and more would" in adnd.tap("Odo", "Feed now", "Feed again").text
