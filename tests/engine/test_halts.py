"""Pauses, hindrances and what is left of a tap (C3, C5)."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.campaign import Timer
from wayworn.core.clock import HOUR, TURN, YEAR
from wayworn.rules.adnd.fatigue import SetFatigue
from wayworn.rules.animals.riding import RideToLimit
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.travel_points.travel import Cross


def hours(count, activity=None):
    return c.Pass(count=count, unit="hour", activity=activity)


@pytest.fixture
def paused():
    game = Game("rules wsg; character Ann; dice 20")
    game.send(c.Pass(count=65, unit="round", activity="exert"))
    return game


@pytest.fixture
def blocked():
    game = Game("rules wsg; character Ann")
    game.send(SetFatigue(who=1, condition="exhausted"))
    game.send(hours(1, "march"))
    return game


def test_a_worse_condition_pauses_and_offers_the_remainder(paused):
    assert (paused.campaign.halt.kind, paused.campaign.now) == ("paused", HOUR)
    paused.send(c.GoOn())
    assert paused.campaign.halt is None
    paused.run("expect party time=07:05")


def test_stopping_gives_up_the_remainder(paused):
    paused.send(c.Stop())
    assert paused.refusal(c.GoOn()) == "C3"


def test_the_remainder_outlasts_an_edit(paused):
    paused.run("set Ann hp=3").send(c.GoOn())
    paused.run("expect party time=07:05")


def test_it_is_forgotten_once_other_time_passes(paused):
    paused.send(c.Pass(count=1, unit="round"))
    assert paused.campaign.halt is None


def test_a_change_at_the_very_end_leaves_nothing_to_pause():
    game = Game("rules wsg; character Ann; dice 20")
    game.send(hours(1, "exert"))
    assert game.campaign.halt is None


@pytest.mark.parametrize(
    ("member", "activity", "seconds"),
    [
        ("animal Bess species=Mule", "march", 6 * HOUR),
        ("flyer Wing species=Pegasus", "fly", 2 * HOUR),
    ],
)
def test_an_animals_limit_pauses_and_can_be_ridden_to(member, activity, seconds):
    for command in (hours(9, activity), RideToLimit()):
        game = Game(f"rules animals; {member}")
        game.send(command)
        assert game.campaign.now == seconds
        assert game.refusal(RideToLimit()) == "B1"


def interrupted_crossing(group=0):
    game = Game("rules travel-points; character Ann; character Odo")
    game.send(c.Split(name="Scouts", members=(2,)))
    game.send(c.StartTimer(timer=Timer(name="Ambush", left=HOUR)))
    game.send(Cross(land="hills", group=group))
    return game


def test_a_half_crossed_hex_is_finished_after_a_fight():
    game = interrupted_crossing()
    game.send(c.Pass(count=1, unit="turn", activity="fight"))
    game.send(c.GoOn())
    game.run("expect party time=10:10 points=4")
    assert game.campaign.groups[0].activity == "march"


def test_a_group_that_rejoins_gives_up_its_hex():
    game = interrupted_crossing(group=3)
    game.send(c.Rejoin(group=3))
    assert game.campaign.halt is None


def test_one_who_cannot_go_on_stops_the_clock(blocked):
    ((who, obstacle),) = blocked.campaign.halt.obstacles
    assert (who, obstacle.rule, blocked.campaign.now) == (1, "A8", 0)


def test_one_stop_ends_any_number_of_blocked_taps(blocked):
    blocked.send(hours(1))
    blocked.send(hours(1))
    blocked.send(c.Stop())
    assert blocked.campaign.halt is None


@pytest.mark.parametrize(
    ("coping", "terrain", "rests"),
    [
        ("rest", "rugged", True),
        ("carry", "normal", True),
        ("carry", "rugged", False),
        ("force", "normal", False),
    ],
)
def test_they_are_left_carried_or_forced(blocked, coping, terrain, rests):
    blocked.run(f"set scene terrain={terrain}; dice 20").send(c.GoOn())
    blocked.send(c.Cope(answers=((1, coping),)))
    assert blocked.campaign.now == HOUR
    assert bool(blocked.events("A8")) == rests


def test_being_forced_to_fight_is_no_consent_to_march(blocked):
    blocked.run("pass 1 round fight force").send(hours(1, "march"))
    assert blocked.campaign.halt.kind == "hindered"


def test_what_the_rules_forbid_cannot_be_forced():
    game = Game("rules animals; flyer Leo species=Manticore load=heavy")
    game.send(hours(1, "fly"))
    assert game.refusal(c.Cope(answers=((1, "force"),))) == "F1"
    assert game.refusal(c.Cope(answers=((1, "carry"),))) == "C5"


def test_rest_until_recovered_takes_as_long_as_the_dice_say(blocked):
    blocked.run("dice 20 1").finish(c.RestUntilRecovered())
    assert blocked.campaign.now == 24 * TURN
    assert blocked.refusal(c.RestUntilRecovered()) == "C4"


def test_the_clock_moves_at_most_a_year_at_a_time():
    game = Game("rules wsg")
    assert game.refusal(c.Pass(count=365, unit="day")) is None
    assert game.refusal(c.Pass(count=366, unit="day")) == "C1"
    assert game.refusal(PitchCamp(seconds=YEAR + 1)) == "C1"


def test_a_year_of_checks_pauses_rather_than_hangs():
    game = Game("rules dsg; character Ann con=20")
    game.send(c.Pass(count=365, unit="day", activity="exert"))
    assert game.campaign.halt.kind == "paused"
