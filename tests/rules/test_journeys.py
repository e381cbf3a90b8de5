"""T4 to T6: declared rests, and a journey from its roles to its end."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.one_ring.hero import HeroTrack
from wayworn.rules.one_ring.journey import AssignRoles, EndJourney, JourneyLeg
from wayworn.rules.one_ring.rests import TakeRest
from wayworn.rules.one_ring.road import Journey, quarters
from wayworn.rules.one_ring.sheet import Hero
from wayworn.rules.one_ring.trials import FaceEvent, ResolveEvent, facing


@pytest.fixture
def game():
    game = Game("rules one-ring; character Hild strength=5; character Bram")
    game.send(AssignRoles(roles=((1, "scout"), (2, "hunter"), (2, "look-out"))))
    return game


def test_the_loremaster_can_allow_an_extra_rest(game):
    game.run("do Hild lose 20; party short-rest").send(TakeRest(length="short", extra=True))
    game.run("expect Hild endurance=15")


def test_a_rest_cut_short_gives_nothing_and_can_be_taken_again(game):
    game.run("do Hild lose 20").send(c.StartTimer(timer={"name": "Wargs", "left": 600}))
    game.send(TakeRest(length="short"))
    game.run("pass 1 round march; pass 1 hour rest; expect Hild endurance=5")
    game.run("party short-rest; expect Hild endurance=10")


@pytest.mark.parametrize(
    ("face", "result", "hild", "bram", "day"),
    [
        (11, "success", 3, 3, 1),
        (1, "failure", 2, 2, 1),
        (2, "failure", 2, 2, 1),
        (3, "failure", 2, 2, 1),
        (4, "failure", 3, 2, 2),
        (7, "failure", 3, 2, 2),
        (7, "success", 2, 2, 1),
        (8, "failure", 1, 1, 1),
        (9, "success", 1, 1, 1),
        (10, "failure", 1, 1, 1),
        (10, "success", 0, 0, 1),
        (12, "failure", 0, 0, 1),
    ],
)
def test_each_events_fatigue(game, face, result, hild, bram, day):
    game.run(f"dice {face}").finish(FaceEvent(target="scout", result=result))
    game.run(f"expect Hild fatigue={hild}; expect Bram fatigue={bram}; expect party day={day}")


@pytest.mark.parametrize(
    ("region", "dice", "event"),
    [("border", "11 8", "short-cut"), ("wild", "1", "despair"), ("dark", "12 2", "ill-choices")],
)
def test_the_region_favours_the_event_die(game, region, dice, event):
    game.run(f"dice {dice}").send(FaceEvent(region=region, target="scout"))
    assert facing(game.play, 0)[1].event == event


@pytest.mark.parametrize(("face", "name"), [(2, "Hild"), (3, "Bram")])
def test_the_hero_with_the_role_is_the_target(game, face, name):
    game.run(f"dice {face} 5").send(FaceEvent(event="terrible-misfortune"))
    assert game.refusal(JourneyLeg(days=1)) == "T5"
    game.send(ResolveEvent(result="failure"))
    assert game.track(name, HeroTrack).wound_days == 5


def test_a_duplicated_hero_brings_no_second_event(game):
    game.send(FaceEvent(event="despair", target="scout"))
    game.send(c.Duplicate(who=1))
    game.send(ResolveEvent(result="success"))
    assert not facing(game.play, 0)


def test_a_short_cut_takes_a_day_off_the_next_leg(game):
    short_cut = FaceEvent(event="short-cut", target="scout", result="success")
    game.finish(JourneyLeg(days=2, event=short_cut))
    game.finish(JourneyLeg(days=2))
    game.run("expect party day=4 time=06:00")


def test_each_day_of_forced_march_gives_one_fatigue(game):
    game.finish(JourneyLeg(days=3, forced=True))
    game.run("expect Hild fatigue=3")


def test_each_night_is_a_prolonged_rest_that_sheds_no_fatigue(game):
    game.run("set scene safe=yes; set Hild fatigue=2 wounded=yes; do Hild lose 20")
    game.finish(JourneyLeg(days=2))
    game.run("expect Hild endurance=15 fatigue=2")


@pytest.mark.parametrize(
    ("vigour", "successes", "left"),
    [(2, (), 4), (0, [(1, 0)], 5), (2, [(1, 2)], 1), (3, [(1, 3)], 0)],
)
def test_the_journeys_end_sheds_vigour_and_the_travel_roll(game, vigour, successes, left):
    game.edit("Hild", Hero(vigour=vigour)).run("set Hild fatigue=6")
    game.finish(JourneyLeg(days=1))
    game.send(EndJourney(successes=successes))
    game.run(f"expect Hild fatigue={left}")
    assert game.refusal(EndJourney()) == "T6"


def test_a_fight_early_in_the_night_does_not_cost_its_rest(game):
    game.run("do Hild lose 9").send(c.StartTimer(timer={"name": "Wargs", "left": 7 * 3600}))
    game.send(JourneyLeg(days=1))
    game.send(c.Pass(count=3, unit="round", activity="fight"))
    game.send(c.GoOn())
    game.run("expect party day=2; expect Hild endurance=25")


@pytest.mark.parametrize(
    ("hard", "riding", "forced", "days"),
    [(2, False, False, 11), (2, True, False, 6), (0, False, True, 5), (0, True, True, 3)],
)
def test_the_length_of_nine_hexes(hard, riding, forced, days):
    costs = [quarters(1, n < hard, riding=riding, forced=forced) for n in range(9)]
    assert len(Journey().timetable(costs)[0]) - 1 == days


def test_twelve_hexes_ridden_hard_in_four_legs_are_rounded_once(game):
    game.run("party journey 3 ride forced;" * 4 + "expect party day=4; expect Hild fatigue=3")


def test_twelve_hexes_of_forced_march_in_four_legs_cost_six_fatigue(game):
    game.run("party journey 3 forced;" * 4 + "expect party day=7; expect Hild fatigue=6")


def test_a_new_journey_owes_nothing_to_the_last_ones_rounding(game):
    game.run("party journey 1 ride").send(EndJourney())
    game.run("party journey 1 ride; expect party day=3")


@pytest.mark.parametrize(
    "march", ["party journey 2 forced", "pass 8 hours forced-march; party camp"]
)
def test_a_forced_day_begun_at_night_costs_one_fatigue(game, march):
    game.run(f"pass 17 hours explore; {march}; pass 1 day rest; expect Hild fatigue=1")


@pytest.mark.parametrize("march", ["party journey 1", "pass 1 hour march"])
def test_marching_out_leaves_a_safe_place(game, march):
    game.run(f"set scene safe=yes; set Hild fatigue=2; {march}; party camp; party camp")
    game.run("expect Hild fatigue=2")


def test_a_fortnights_rest_is_a_prolonged_rest_each_day(game):
    game.run("set Hild wounded=yes fatigue=20; do Hild lose 24; set scene safe=yes")
    game.run("pass 2 days rest; expect Hild endurance=11 fatigue=18")
    game.run("pass 12 days rest; expect Hild endurance=25 fatigue=6 condition=fresh")


def test_an_undeclared_rest_must_be_unbroken(game):
    game.run("do Hild lose 9; pass 7 hours rest; pass 1 round fight; pass 7 hours rest")
    game.run("expect Hild endurance=16; pass 1 hour rest; expect Hild endurance=25")


def test_each_days_rest_needs_eight_fresh_hours(game):
    game.run("set Hild wounded=yes; do Hild lose 20; pass 20 hours explore; pass 15 hours rest")
    game.run("expect Hild endurance=10; pass 1 hour rest; expect Hild endurance=15")


def test_an_undeclared_rest_is_the_days_one(game):
    assert game.run("pass 8 hours rest").refusal(TakeRest(length="prolonged")) == "T4"


@pytest.mark.parametrize(("forced", "hours"), [(False, 6), (True, 8)])
def test_a_days_march_has_its_hours(game, forced, hours):
    game.finish(JourneyLeg(days=1, forced=forced))
    assert next(one.facts["span"] for one in game.journal if one.rule == "C1") == hours * 3600


def test_a_company_has_one_guide(game):
    assert game.refusal(AssignRoles(roles=((1, "guide"),))) is None
    assert game.refusal(AssignRoles(roles=((1, "guide"), (2, "guide")))) == "T5"


def test_the_journey_remembers_its_region(game):
    event = FaceEvent(event="despair", target="scout", result="success")
    game.finish(JourneyLeg(days=0, region="dark", event=event))
    game.run("set scene safe=yes").finish(JourneyLeg(days=0))
    assert game.play.group_track(0, Journey).region == "dark"
    assert not game.campaign.groups[0].scene.safe


def test_a_hero_rests_with_their_own_group(game):
    game.run("do Bram lose 9; pass 1 turn march").send(c.Split(name="Rear", members=(2,)))
    game.run("do Bram short-rest; expect Bram endurance=21")
    assert [group.activity for group in game.campaign.groups] == ["march", "rest"]


def test_a_fight_is_part_of_a_camp_of_eight_hours(game):
    game.run("do Hild lose 9").send(c.StartTimer(timer={"name": "Wargs", "left": 3600}))
    game.send(PitchCamp(seconds=8 * 3600))
    game.send(c.Pass(count=1, unit="hour", activity="fight"))
    game.send(c.GoOn())
    game.run("expect party time=14:00; expect Hild endurance=25")


def test_a_long_fight_only_pauses_a_declared_rest(game):
    game.run("do Hild lose 9").send(c.StartTimer(timer={"name": "Wargs", "left": 600}))
    game.send(TakeRest(length="short"))
    game.send(c.Pass(count=1, unit="hour", activity="fight"))
    game.run("expect Hild endurance=16")


def test_a_group_that_rejoins_brings_its_journey_and_its_event(game):
    game.send(c.Split(name="Van", members=(2,)))
    game.finish(JourneyLeg(group=3, days=0, event=FaceEvent(event="despair", target="scout")))
    game.send(c.Rejoin(group=3))
    journey = game.play.group_track(0, Journey)
    assert (journey.under_way, journey.trial.event) == (True, "despair")
