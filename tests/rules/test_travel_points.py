"""P: the editable tables, the switch, finds and the shared ledger."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.party.supplies import Stores
from wayworn.rules.travel_points.points import AdjustPoints, budget
from wayworn.rules.travel_points.tables import TravelOptions
from wayworn.rules.travel_points.travel import Cross


@pytest.fixture
def game():
    return Game("rules travel-points; character Ann; character Odo move=30")


def test_the_table_of_points_is_editable(game):
    game.configure(TravelOptions(points_by_rate=(1, 2, 5, 8))).run("expect party points=5")


def test_a_late_start_changes_only_today(game):
    game.send(AdjustPoints(by=-3))
    game.run("expect party points=1; refused party cross mountains")
    game.run("party camp; expect party points=4")


def test_the_budget_names_the_slowest_and_tomorrows_debt(game):
    day = budget(game.run("party cross mountains").play, 0)
    assert [m.member.name for m in day.slowest] == ["Odo"]
    assert [day.debt_after(points) for points in (1, 2, 3)] == [0, 1, 2]


def test_the_comatose_must_be_carried(game):
    game.run("set Odo fatigue=4; refused party cross road")
    game.send(Cross(land="road"))
    assert game.campaign.halt.kind == "hindered"
    game.send(c.Cope(answers=((2, "carry"),)))
    game.run("expect party points=5")


def test_a_newcomer_shares_the_days_spending(game):
    game.run("party cross hills; character Cy; expect party points=2")


def test_each_group_has_its_own_pace_on_the_one_clock(game):
    game.send(c.Split(name="Scouts", members=(1,)))
    game.send(Cross(land="hills", group=3))
    game.send(Cross(land="road", meanwhile=True))
    assert (budget(game.play, 3).left, budget(game.play, 0).left) == (4, 3)
    game.run("expect party time=10:00")


def test_a_find_goes_into_the_stores(game):
    game.send(c.SetStores(stores=Stores(counted=True, food=1)))
    game.configure(TravelOptions(yield_dice=2)).run("dice 1 3 4; party hunt forest")
    assert game.campaign.stores.food == 8


def test_on_a_road_the_land_around_it_counts(game):
    game.run("party cross desert; party cross road; dice 2; party forage road")
    game.run("expect party found=no")


def test_the_clock_pauses_for_the_sixth_turns_rest(game):
    game.run("set scene place=dungeon").send(c.Pass(count=1, unit="hour", activity="explore"))
    game.run("expect party time=06:50")
    assert game.events("P9") == ["P9.due"] * 2


def test_switch_each_skipped_rest_is_a_stack_that_a_turn_removes(game):
    game.configure(TravelOptions(skipped_rest="fatigue")).run("set scene place=dungeon")
    game.run("set Ann fatigue=1; pass 2 hours explore; expect Ann fatigue=3 penalty=-3")
    game.run("pass 1 turn rest; expect Ann fatigue=2; pass 1 hour rest; expect Ann fatigue=1")


def test_a_mix_shows_each_penalty_with_its_source():
    game = Game("rules travel-points die-hard; character Ann fatigue=1; set scene place=dungeon")
    penalties = game.run("pass 7 rounds fight; expect Ann hit=-3").moment("Ann").standing.penalties
    assert [(each.rule, each.points) for each in penalties] == [("D4", -2), ("P6", -1)]


def test_a_forage_that_ends_at_dawn_comes_before_the_meal():
    game = Game("rules travel-points; character Ann; stores water=9; pass 20 hours rest")
    game.run("dice 1 3; party forage forest; expect party day=2 time=06:00 food=2 points=6")
    assert [event for event in game.events("") if event[:2] in ("P4", "P2", "J1")] == [
        "P4.gathered",
        "P2.spent",
        "J1.day",
    ]
    assert not game.events("C6.went-without")


def test_a_rider_who_cannot_walk_can_ride():
    game = Game("rules travel-points animals; animal Bess species=Mule load=heavy")
    game.run("character Ann move=20 fatigue=2 rides=Bess").send(Cross(land="road"))
    assert (game.campaign.halt, budget(game.play, 0).feet) == (None, 20)


@pytest.mark.parametrize(
    ("members", "rule"),
    [("character Ann move=20 fatigue=2", "P6"), ("animal Bess species=Mule", "P1")],
)
def test_a_party_with_no_points_is_told_why(members, rule):
    assert Game(f"rules travel-points animals; {members}").refusal(Cross(land="road")) == rule


def test_leaving_the_dungeon_starts_its_hour_afresh(game):
    game.run("set scene place=dungeon; pass 4 turns explore; set scene place=wilderness")
    game.run("pass 1 round explore; set scene place=dungeon")
    assert game.play.safe_for(game.moment("Ann")) == 50 * 60


def test_a_new_hex_is_not_a_safe_place(game):
    assert not game.run("set scene safe=yes; party cross road").campaign.groups[0].scene.safe


def test_only_a_ridden_flyer_sets_the_pace():
    game = Game("rules travel-points animals; character Ann")
    game.run("flyer Wing species=Pegasus load=overloaded; expect party points=6")
    game.run("set Ann rides=Wing; expect party points=0")


def test_a_walker_who_cannot_move_stops_the_march(game):
    game.run("set Odo fatigue=3; refused pass 1 turn march; pass 1 turn explore")
    game.run("set Odo fatigue=4; expect Odo move=0")
