"""One thing at a time: what is left of a hex, a leg or a rest (C11)."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.campaign import Timer
from wayworn.core.clock import DAY, HOUR, TURN
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.one_ring.journey import EndJourney, JourneyLeg
from wayworn.rules.one_ring.rests import TakeRest
from wayworn.rules.one_ring.trials import FaceEvent, ResolveEvent, facing
from wayworn.rules.travel_points.points import AdjustPoints
from wayworn.rules.travel_points.travel import Cross, Seek

FIGHT = c.Pass(count=1, unit="turn", activity="fight")


def interrupted(script, command, after=HOUR):
    game = Game(script)
    game.send(c.StartTimer(timer=Timer(name="Ambush", left=after)))
    game.send(command)
    assert game.campaign.halt.kind == "paused"
    return game


@pytest.fixture
def leg():
    despair = FaceEvent(event="despair", target="scout", hero=1)
    script = "rules one-ring; character Hild; character Bram"
    return interrupted(script, JourneyLeg(days=3, event=despair))


@pytest.fixture
def crossing():
    return interrupted("rules travel-points; character Ann", Cross(land="mountains"))


@pytest.mark.parametrize("command", [JourneyLeg(days=1), EndJourney()])
def test_no_leg_or_arrival_starts_while_a_leg_is_unfinished(leg, command):
    assert leg.refusal(command) == "C11"
    leg.send(FIGHT)
    assert leg.refusal(command) == "C11"


def test_a_leg_keeps_its_days_and_its_event_through_a_fight(leg):
    leg.send(FIGHT)
    leg.send(c.GoOn())
    assert (leg.campaign.now, facing(leg.play, 0)[1].event) == (3 * DAY, "despair")


def test_a_leg_that_is_given_up_marches_no_further(leg):
    leg.send(c.Stop())
    leg.send(EndJourney())
    assert leg.said("T5.gave-up") == ["The leg is given up, with 3 days to go."]
    assert (leg.refusal(c.GoOn()), leg.campaign.now) == ("C3", HOUR)


def test_an_event_whose_hero_is_away_falls_to_another(leg):
    leg.send(c.GoOn())
    assert facing(leg.edit("Hild", away=True).play, 0)[0].member.name == "Bram"
    leg.send(ResolveEvent(result="success"))
    leg.run("expect Bram fatigue=2; expect Hild fatigue=0")


@pytest.mark.parametrize("command", [Cross(land="road"), Seek(task="search")])
def test_no_hex_or_task_starts_while_a_hex_is_unfinished(crossing, command):
    assert crossing.refusal(command) == "C11"


def test_a_hex_that_is_given_up_says_what_it_cost(crossing):
    crossing.send(c.Stop())
    assert crossing.said("P2") == [
        "The crossing of mountains is given up, with 1 point spent on it."
    ]
    crossing.run("party cross road; expect party points=4")


@pytest.mark.parametrize(("by", "refusal"), [(-4, None), (-5, "P3")])
def test_a_resumed_hex_must_be_within_twice_the_days_points(crossing, by, refusal):
    crossing.send(AdjustPoints(by=by))
    assert crossing.refusal(c.GoOn()) == refusal


def test_a_short_rest_keeps_what_is_left_of_it_through_a_fight():
    script = "rules one-ring; character Hild; do Hild lose 20"
    game = interrupted(script, TakeRest(length="short"), after=TURN)
    game.send(FIGHT)
    game.run("expect Hild endurance=5").send(c.GoOn())
    game.run("expect Hild endurance=10; expect party time=07:10")


def test_marching_off_gives_up_a_rest():
    game = interrupted("rules one-ring; character Hild", TakeRest(length="prolonged"))
    game.send(c.Pass(count=1, unit="turn", activity="march"))
    assert (game.campaign.halt, game.events("T4.cut")) == (None, ["T4.cut-short"])


def test_a_night_broken_by_a_fight_still_ends_at_dawn():
    game = interrupted("rules wsg; character Ann", PitchCamp())
    game.send(FIGHT)
    game.send(c.GoOn())
    assert (game.campaign.now, game.campaign.groups[0].activity) == (DAY, "rest")
