"""A day's line, the log, the exports and the recap all tell where the party really was."""

import csv
import io

import pytest

from tests.examples.driver import Game
from tests.tables import table_of
from tests.ui.conftest import calm
from wayworn import commands as c
from wayworn.campaign import Campaign, CheckEncounter, Follow
from wayworn.core.clock import DAY
from wayworn.journal import sentence
from wayworn.journal.chronicle import by_day
from wayworn.journal.day_lines import line as day_line
from wayworn.party.day_record import record_in
from wayworn.rules.animals.overrule import SetFlyer
from wayworn.rules.common.events import J3_DAY
from wayworn.rules.travel_points.travel import Cross
from wayworn.saves import MemoryStorage, Repository
from wayworn.saves.reading import log, to_date
from wayworn.saves.reports import as_csv, as_markdown, search
from wayworn.saves.to_format_3.diaries import mark_begun_late
from wayworn.world.route import Leg
from wayworn.world.scene import Scene

A_DAY = "pass 6 hours march; party camp"  # 12 miles


def saved(game):
    save = Repository(MemoryStorage()).create(game.campaign)
    save.record(game.campaign, game.journal)
    return save


def lines(game, *, secrets=True):
    return [days.heading for days in by_day(to_date(saved(game), secrets=secrets))][::-1]


def day_rows(game, *columns, secrets=True):
    rows = csv.DictReader(io.StringIO(as_csv(saved(game), secrets=secrets).lstrip("\ufeff")))
    return [tuple(row[name] for name in columns) for row in rows if row["Unit"]]


def bound(*legs):
    game = Game("rules wsg; character Ann; set scene place=town name=Keep")
    game.send(c.SetRoute(route=[Leg(label=label, miles=miles) for label, miles in legs]))
    return game


def test_a_run_of_days_does_not_end_at_a_place_that_was_left_behind():
    game = bound(("Mill", 22), ("Inn", 6), ("", 40)).run("; ".join([A_DAY] * 5))
    assert lines(game)[0] == "Days 1 to 5. From Keep, past Mill and Inn. 60 miles."
    assert day_rows(game, "Day", "From", "To", "Distance", "Unit")[:3] == [
        ("1", "Keep", "12 miles past Keep", "12.0", "mile"),
        ("2", "12 miles past Keep", "2 miles past Mill", "12.0", "mile"),
        ("3", "2 miles past Mill", "8 miles past Inn", "12.0", "mile"),
    ]


def test_a_crossing_starts_where_the_party_stood():
    game = Game("rules travel-points; character Ann; set scene name=0604")
    for label in ("0605", "0606", "0607"):
        game.send(Cross(land="plains", label=label))
    assert lines(game) == ["Day 1. 0604 to 0607, by 0605 and 0606. 3 hexes so far."]


def test_marching_does_not_merge_with_a_week_in_town():
    game = Game(f"rules wsg; character Ann; {A_DAY}; {A_DAY}")
    game.send(c.Stay(days=7))
    assert lines(game) == ["Days 1 to 2. 24 miles.", "Days 3 to 9. In town.", "Day 10. In town."]


@pytest.mark.parametrize(("place", "line"), [("dungeon", " In a dungeon."), ("wilderness", "")])
def test_a_day_is_not_spent_at_a_town_that_the_scene_has_left(place, line):
    game = Game(f"rules wsg; character Ann; set scene place=town; set scene place={place}")
    assert lines(game) == [f"Day 1.{line}"]


def test_setting_the_clock_closes_the_day():
    game = bound(("Mill", 22)).run("pass 2 hours march")
    game.send(c.SetClock(day=9, hour=12, minute=0))
    assert lines(game) == ["Day 1. From Keep. 4 miles.", "Day 9."]


def test_a_group_that_rejoins_keeps_its_day():
    game = Game("rules wsg; character Ann; character Bo")
    game.send(c.Split(name="Scouts", members=(2,)))
    game.send(c.SetActivity(activity="march", group=3))
    game.run("pass 2 hours rest").send(c.Rejoin(group=3))
    assert lines(game) == ["Day 1. Scouts: 4 miles."]


def wandering(*, lost):
    game = bound(("Mill", 10), ("Inn", 20)).configure(getting_lost=True)
    return game.run(f"dice {1 if lost else 6} 6 6 6; {A_DAY}; {A_DAY}")


def test_a_place_that_a_lost_party_believed_it_had_reached_is_not_reached():
    game = wandering(lost=True)
    assert lines(game)[:2] == ["Day 1. From Keep, lost. 12 miles.", "Day 2. Lost. 12 miles."]
    assert game.said("J3.reached") == ["The party reaches Mill, or so they believe."]


def test_with_secrets_hidden_nothing_tells_that_they_are_lost():
    lost, on_course = wandering(lost=True), wandering(lost=False)
    assert lines(lost, secrets=False) == lines(on_course, secrets=False) == lines(on_course)
    for report in (as_csv, as_markdown):
        assert report(saved(lost), secrets=False) == report(saved(on_course), secrets=False)


@pytest.mark.parametrize("secrets", [True, False])
def test_once_they_find_out_the_players_are_told_the_same(secrets):
    game = wandering(lost=True)
    game.send(c.FindTheWay())
    game.run(A_DAY)
    assert day_rows(game, "From", "To", secrets=secrets)[:3] == [
        ("Keep", "Lost"),
        ("", "Lost"),
        ("Keep", "2 miles past Mill"),
    ]


def test_the_line_says_what_was_met_but_not_to_the_players():
    game = Game("rules wsg; character Ann")
    table = table_of("plains", "Wolves\nBandits")
    game.send(c.SetEncounterTables(tables=(table,)))
    game.run("dice 1 6 6 3 3 2 1 1 1 1").send(CheckEncounter())
    game.run("party camp")
    assert lines(game)[0] == "Day 1. Met: Bandits."
    assert lines(game, secrets=False)[0] == "Day 1. An encounter."
    assert "Bandits" not in as_csv(saved(game), secrets=False)
    assert not [*search(saved(game), "bandits", secrets=False)]


def test_a_days_hunger_is_filed_under_that_day_everywhere():
    save = saved(Game("rules travel-points; character Ann water=none; party camp"))
    assert [day for day, one in log(save, secrets=True) if one.rule == "P5"] == [1]
    assert [one.rule for _, one in search(save, "day 1 suffers")] == ["P5"]
    assert "Fatigue" in as_markdown(save).partition("## Day 2")[0]
    assert '1,"06:00","Ann","Ann suffers' in as_csv(save)


def test_a_day_that_waits_at_dawn_for_dice_is_still_that_day():
    referee = calm("adnd", weather=True).roll_at_the_table().tap("Travel for the day", "Camp")
    assert referee.campaign.now == DAY
    told = [days.heading for days in by_day(to_date(referee.app.save, secrets=True))]
    assert told == ["Day 1. Fair. 12 miles so far."]


def test_the_day_of_an_upgrade_keeps_the_places_that_it_had_reached():
    game = bound(("Mill", 4), ("Inn", 20)).run("pass 3 hours march")
    old = game.campaign.model_dump(mode="json")
    del old["groups"][0]["diary"]
    mark_begun_late(old)
    game.campaign = Campaign.model_validate(old)
    assert lines(game) == ["Day 1. Keep to Mill. 6 miles so far."]
    game.run(f"party camp; {A_DAY}")
    assert day_rows(game, "Day", "Distance")[:2] == [("1", "6.0"), ("2", "12.0")]
    assert lines(game)[0] == "Days 1 to 2. Keep to Mill. 18 miles."


def test_a_places_name_stays_text_in_the_exports():
    game = Game("rules wsg; character Ann")
    game.send(c.SetScene(scene=Scene(name="=<b>")))
    assert day_rows(game, "From") == [("'=<b>",)]
    assert "*At =\\<b\\>.*" in as_markdown(saved(game))


def test_a_flyer_that_cannot_fly_is_not_logged_as_flying():
    game = Game("rules animals; flyer Gale species=Griffon")
    game.send(c.SetOwnActivity(members=(1,), activity="rest"))
    game.run("pass 4 turns fly")
    assert [sentence(one) for one in game.journal if one.rule == "C1"] == ["4 turns of resting."]


def test_nor_is_a_griffon_that_fatigue_has_grounded():
    game = Game("rules animals; flyer Gale species=Griffon")
    game.send(SetFlyer(who=1, condition="fatigued"))
    game.run("pass 4 turns fly")
    assert [sentence(one) for one in game.journal if one.rule == "C1"] == ["4 turns of resting."]


def test_nor_are_those_who_walk_on_without_it():
    game = Game("rules wsg animals; flyer Gale species=Griffon; character Ann")
    game.send(SetFlyer(who=1, condition="fatigued"))
    game.run("pass 4 turns fly")
    said = [sentence(one) for one in game.journal if one.rule == "C1"]
    assert said == ["4 turns of marching and resting."]


def test_a_search_is_logged_in_the_hex_where_it_is_made(ose):
    for label, act in (("0605", "Plains"), ("0606", "Search")):
        ose.tap("Name the hex").fill({"Its label": label}).tap("Done", act)
    assert "The search in 0605" in as_markdown(ose.app.save)
    assert ose.tap("Plains").app.group.scene.name == "0606"


def company_bound_for(*labels):
    company = calm("one-ring")
    for label in labels:
        company.tap("Route").fill({"Hexes": 2, "Label": label}).tap("Plains", "Close")
    return company


def test_a_one_ring_journey_is_logged_by_its_days_waypoints_and_legs():
    company = company_bound_for("Bree", "Ford")
    assert "Bree, Plains Day 2, 12:00" in company.tap("Route").text
    company.tap("Close", "Set out").fill({"Hexes": 2, "Event": "Despair", "Their roll": "Success"})
    company.tap("March", "Next leg", "March", "Journal").fill({"Only the travel log": True})
    for row in (
        "12:00 The party reaches Bree.",
        "Day 2. To Bree. 1 hex.",
        "A leg to Bree: 2 hexes in 2 days. Despair.",
        "Day 4. To Ford. 1 hex.",
        "Day 5. At Ford. J3",
        "A leg from Bree to Ford: 2 hexes in 2 days.",
    ):
        assert row in company.text


def test_an_unlabelled_route_ends_in_the_open_with_the_journeys_end_next():
    company = company_bound_for("").tap("Set out", "March")
    main = [one.name for one in company.live.all("button") if "primary" in (one["class"] or "")]
    assert main == ["Journey's end"]
    assert not company.tap("Journey's end", "Arrive").app.group.scene.safe


def test_a_forced_march_is_named_can_be_ended_and_lapses_with_its_journey(company):
    leg = {"Forced": True, "Hexes": 2, "Event": "Joyful Sight", "Their roll": "Success"}
    company.tap("Set out").fill(leg).tap("March")
    assert company.find("Next leg", "button")["data-note"] == "forced march"
    assert not company.tap("Steady pace").app.group.travel.push
    company.tap("Undo", "Journey's end", "Arrive")
    assert "The forced march ends with the journey." in company.text
    assert "checked" not in company.tap("Set out").find("Forced", "input").attributes


def test_a_forced_march_outlasts_the_nights_of_its_journey(company):
    leg = {"Forced": True, "Hexes": 4, "Event": "Joyful Sight", "Their roll": "Success"}
    company.tap("Set out").fill(leg).tap("March", "Camp")
    assert company.find("Next leg", "button")["data-note"] == "forced march"


def test_the_next_hex_is_never_a_list_of_them():
    party = calm("travel-points").tap("Name the hex")
    party.fill({"Its label, for the log": "0605 → 0606"}).tap("Done")
    assert [*party.wrong().values()] == ["Name one hex here. For several, plan a route."]


def by_hex_and_boat(miles):
    game = Game("rules travel-points; character Ann; set scene name=Keep")
    game.send(Cross(land="plains"))
    game.send(c.SetRoute(route=[Leg(land="river", miles=miles, aboard=24, label="Weir")]))
    return game


def test_a_day_of_hexes_and_miles_aboard_tells_of_both():
    game = by_hex_and_boat(30).run("pass 2 hours march; party camp; pass 8 hours march")
    assert lines(game)[0] == "Day 1. From Keep. 1 hex and 6 miles."
    assert day_rows(game, "From", "To", "Distance", "Unit", "Miles besides") == [
        ("Keep", "1 hex and 6 miles past Keep", "1.0", "hex", "6.0"),
        ("1 hex and 6 miles past Keep", "Weir", "24.0", "mile", ""),
    ]


def test_a_day_aboard_does_not_start_from_a_place_that_was_left_on_foot():
    game = by_hex_and_boat(12).run("party camp; pass 4 hours march")
    assert lines(game)[1] == "Day 2. To Weir. 12 miles so far."


def test_hours_aboard_are_logged_as_travel_until_the_vessel_has_done_its_day():
    game = Game("rules wsg; character Ann")
    game.send(c.SetRoute(route=[Leg(land="river", miles=50, aboard=24)]))
    game.run("pass 9 hours march")
    assert game.said("C1.passed") == ["8 hours of travel aboard.", "1 hour of resting."]


def test_the_end_of_a_day_aboard_counts_the_hex_that_came_first():
    game = by_hex_and_boat(50)
    game.send(Follow(until="dusk"))
    assert game.said("J3.day-ends")[0].startswith("1 hex and 24 miles today.")


def test_the_first_day_in_a_hard_hex_is_not_spent_at_the_place_before():
    company = company_bound_for("Bree").tap("Route").tap("Hills", "Hills", "Close")
    company.tap("Set out").fill({"Hexes": 4}).tap("March")
    assert each_day(company)[2:6] == [
        "From Bree.",
        "From Bree. 1 hex.",
        "Beyond Bree.",
        "Beyond Bree. 1 hex.",
    ]


def each_day(referee):
    rulings = to_date(referee.app.save, secrets=True)
    records = (record_in(one.facts) for one in rulings if one.event == J3_DAY.id)
    return [day_line("", [one]) for one in sorted(records, key=lambda one: one.day)]
