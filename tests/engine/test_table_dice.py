"""The table's own dice, and the app's seeded ones."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.core.clock import HOUR
from wayworn.engine import apply

FIGHT = c.Pass(count=65, unit="round", activity="fight")


def at_table(script, command):
    game = Game(script).configure(table_rolls=True)
    game.dice = None
    game.send(command)
    return game


def owed(game):
    return [(call.who, call.notation) for call in game.campaign.halt.calls]


@pytest.fixture
def game():
    return at_table("rules wsg; character Ann; character Bo", FIGHT)


def test_a_whole_partys_rolls_go_in_one_form(game):
    assert (owed(game), game.campaign.now) == ([(1, "d20"), (2, "d20")], HOUR)
    game.send(c.EnterRolls(rolls=((10,), (11,))))
    assert game.events("A2") == ["A2.passed", "A2.failed"]


def test_the_app_rolls_any_that_are_left_blank(game):
    game.send(c.EnterRolls(rolls=((10,), None)))
    assert (len(game.events("A2")), game.campaign.dice_position) == (2, 1)


@pytest.mark.parametrize(
    "rolls", [((0,), None), ((21,), None), ((1, 2), None), ((), None), ((1,),)]
)
def test_an_impossible_roll_is_refused(game, rolls):
    assert game.refusal(c.EnterRolls(rolls=rolls))


def test_nothing_else_happens_while_rolls_are_owed(game):
    assert game.refusal(FIGHT) == "C3"


def test_one_member_can_roll_by_hand():
    game = Game("rules wsg; character Ann; character Bo").edit("Bo", table_rolls=True)
    game.dice = None
    game.send(FIGHT)
    assert owed(game) == [(2, "d20")]


def test_a_roll_is_kept_for_its_own_call_when_another_comes_first():
    script = """rules wsg animals; flyer Leo species=Dragonne altitude=130
        character Ann hp=20 rides=Leo activity=fight; pass 3 turns rest"""
    game = Game(script).run("set Leo activity=fly")
    game.configure(table_rolls=True).dice = None
    game.send(c.Pass(count=3, unit="turn"))
    game.send(c.GoOn())  # past its safe time
    assert owed(game) == [(1, "d10"), (2, "d20")]
    game.send(c.EnterRolls(rolls=((1,), (9,))))
    assert owed(game) == [(2, "3d2")]
    game.send(c.EnterRolls(rolls=((4,),)))
    assert (game.events("A2"), game.moment("Ann").standing.hp) == (["A2.passed"], 16)


def test_repeating_a_tap_repeats_its_rolls_and_the_next_tap_moves_on():
    campaign = Game("rules wsg; character Ann").campaign
    assert apply(campaign, FIGHT) == apply(campaign, FIGHT)
    assert apply(campaign, FIGHT)[0].dice_position == 1
