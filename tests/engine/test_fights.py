"""Rotation, and those with no hit points left (C5)."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.die_hard.actions import CriticalHit
from wayworn.rules.die_hard.endurance import DieHardOptions

ROUND = c.Pass(count=1, unit="round", activity="fight")


@pytest.mark.parametrize("rules", ["die-hard", "ten-rounds"])
@pytest.mark.parametrize(
    "ending", [c.EndFight(), c.SetActivity(activity="march"), c.Breather(), PitchCamp()]
)
def test_a_rotated_fighter_rejoins_however_the_fight_ends(rules, ending):
    game = Game(f"rules {rules}; character Ann; character Bo; pass 1 round fight; do Bo rotate")
    assert game.moment("Bo").activity == "rest"
    game.send(ending)
    game.send(c.SetActivity(activity="forced-march"))
    assert game.moment("Bo").activity == "forced-march"


def test_nobody_is_rotated_out_of_a_march():
    game = Game("rules die-hard; character Ann; pass 1 turn march")
    assert game.refusal(c.Rotate(members=(1,))) == "C4"


@pytest.mark.parametrize("rules", ["die-hard", "ten-rounds"])
def test_a_slain_foe_neither_tires_nor_recovers_nor_stops_the_clock(rules):
    game = Game(f"rules {rules}; monster Imp hd=1-1; pass 2 rounds fight; set Imp hp=0")
    game.journal.clear()
    game.send(c.Pass(count=2, unit="hour"))
    game.send(c.Pass(count=2, unit="day", activity="rest"))
    assert game.campaign.halt is None
    assert [one.event for one in game.journal if one.who] == []
    assert game.refusal(c.RestUntilRecovered()) == "C4"


def test_a_foe_slain_while_down_is_not_driven_on():
    game = Game("rules die-hard; monster Imp hd=1-1; pass 8 rounds fight; set Imp hp=0")
    game.configure(DieHardOptions(driving_costs_con=True)).run("pass 1 turn fight")
    assert game.events("D7") == []


@pytest.mark.parametrize(("hp", "halts"), [(1, False), (0, True), (-2, True)])
def test_a_character_with_no_hit_points_cannot_fight(hp, halts):
    game = Game(f"rules wsg; character Ann; set Ann hp={hp}")
    game.send(ROUND)
    assert bool(game.campaign.halt) == halts


def test_nor_be_forced_nor_make_checks_nor_die_of_it():
    game = Game("rules wsg; character Ann; pass 59 rounds fight; set Ann hp=-2")
    game.send(ROUND)
    assert game.refusal(c.Cope(answers=((1, "force"),))) == "C5"
    game.send(c.Stop())
    game.run("pass 1 hour fight; expect Ann condition=fresh hp=-2")


def test_the_exhausted_make_no_check_to_rally_until_healed():
    game = Game("rules wsg; character Ann; dice 20 20; pass 7 turns fight; set Ann hp=0")
    game.run("pass 3 hours rest; expect Ann condition=exhausted")
    assert game.refusal(c.RestUntilRecovered()) == "C4"
    game.run("set Ann hp=1; dice 1; pass 1 hour rest; expect Ann condition=fatigued")


def test_a_blow_called_critical_afterwards_is_not_taken_twice():
    game = Game("rules die-hard; character Ann; set Ann hp=7")
    game.send(CriticalHit(who=1, hit_points=3, already_taken=True))
    game.run("expect Ann hp=7 endurance=2; do Ann crit 1; expect Ann hp=6 endurance=1")


def test_setting_the_clock_keeps_the_fights_round():
    game = Game("rules wsg; character Ann; pass 2 hours march; pass 3 rounds fight")
    game.send(c.SetClock(day=1, hour=6, minute=0))
    assert game.campaign.now - game.campaign.groups[0].since == 3 * 60
