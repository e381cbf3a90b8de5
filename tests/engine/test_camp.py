"""Camps and watches (C8), lights and timers (C10)."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.campaign import Timer
from wayworn.core.clock import HOUR, TURN
from wayworn.engine.timers import TORCH
from wayworn.engine.watches import until_watch_of
from wayworn.rules.api.steps import PitchCamp


@pytest.fixture
def game():
    game = Game("rules die-hard; character Ann; character Bo; character Cy")
    game.send(c.SetRota(rota=((1,), (2,))))
    return game


def doing(game):
    return [m.activity for m in game.play.moments()]


def test_a_camp_can_be_run_to_a_watch_and_resumed_after_a_fight(game):
    game.run("pass 12 hours march").send(PitchCamp(to_watch=1))
    game.run("expect party time=00:00")
    assert doing(game) == ["rest", "explore", "rest"]
    game.run("pass 2 rounds fight").send(c.EndFight())
    assert doing(game) == ["rest", "explore", "rest"]
    game.run("party camp; expect party day=2 time=06:00")
    assert doing(game) == ["rest"] * 3


def test_a_watch_breaks_the_sentrys_rest(game):
    game.run("do Ann lose 1; do Bo lose 1; do Cy lose 1").send(PitchCamp(seconds=8 * HOUR))
    game.run("expect Ann endurance=4; expect Bo endurance=4; expect Cy endurance=5")


def test_a_watch_does_not_cost_a_hero_the_nights_rest():
    game = Game("rules one-ring; character Hild; do Hild lose 9")
    game.send(c.SetRota(rota=((1,), ())))
    game.run("party camp; expect Hild endurance=25")


def test_marching_off_breaks_camp(game):
    game.send(PitchCamp(to_watch=0))
    assert game.run("pass 1 turn march").campaign.groups[0].camp is None


@pytest.mark.parametrize(("burns", "turns"), [(TORCH, 6), (4 * HOUR, 24)])
def test_a_light_goes_out_on_time_and_pauses_the_party(game, burns, turns):
    game.send(c.StartTimer(timer=Timer(name="Light", left=burns, light=True)))
    game.send(c.Pass(count=9, unit="hour", activity="explore"))
    assert (game.campaign.now, game.campaign.timers) == (turns * TURN, ())


def test_a_light_going_out_does_not_stop_the_night(game):
    game.send(c.StartTimer(timer=Timer(name="Torch", left=TORCH, light=True)))
    game.send(PitchCamp())
    game.run("expect party day=2")


def test_a_stopped_timer_keeps_its_time(game):
    game.send(c.StartTimer(timer=Timer(name="Torch", left=TORCH)))
    game.run("pass 2 turns explore").send(c.ToggleTimer(index=0))
    assert game.run("pass 1 day rest").campaign.timers[0].left == 4 * TURN


@pytest.mark.parametrize("activity", ["explore", "march"])
def test_leaving_camp_takes_the_sentries_off_watch(game, activity):
    game.send(PitchCamp(to_watch=0))
    game.send(c.SetActivity(activity=activity))
    game.send(c.SetActivity(activity="rest"))
    assert doing(game) == ["rest"] * 3


@pytest.mark.parametrize(("watches", "hours"), [(((1,), ()), 6), (((), (1,), (), ()), 4)])
def test_a_sentry_rests_until_recovered_once_their_watch_is_over(watches, hours):
    game = Game("rules wsg; character Ann; dice 20; pass 1 hour fight")
    game.send(c.SetRota(rota=watches))
    game.send(PitchCamp(seconds=8 * HOUR if hours == 6 else 4 * HOUR, to_watch=0))
    game.send(c.RestUntilRecovered(who=1))
    assert game.run("expect Ann condition=fresh").campaign.now == (1 + hours) * HOUR


def test_a_sentry_knows_when_they_will_be_woken(game):
    game.send(PitchCamp(seconds=8 * HOUR, to_watch=0))
    group, now = game.campaign.groups[0], game.campaign.now
    assert [until_watch_of(group, who, now) for who in (1, 2, 3)] == [None, 4 * HOUR, None]


def test_a_short_camp_stops_at_the_watch_that_was_asked_for(game):
    game.send(PitchCamp(seconds=8 * HOUR, to_watch=1))
    assert game.campaign.now == 4 * HOUR


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"away": True}, "is away"),
        ({"dead": True}, "is dead"),
        ({"damage": 10}, "has no hit points"),
    ],
)
def test_a_watch_left_empty_is_announced(game, changes, why):
    game.edit("Bo", **changes).send(PitchCamp())
    assert game.said("C8.empty") == [f"Nobody stands watch 2: Bo {why}."]
