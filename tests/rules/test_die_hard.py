"""D and V: the switches and overrules."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.rules.die_hard.actions import SetEndurance
from wayworn.rules.die_hard.endurance import DieHardOptions, Endurance
from wayworn.rules.ten_rounds.strain import SetStrain


def driven(member):
    return Game(f"rules die-hard; {member}").configure(DieHardOptions(driving_costs_con=True))


@pytest.mark.parametrize(
    ("who", "fighter", "thief"), [("nobody", 5, 5), ("fighters", 10, 5), ("skilled", 5, 10)]
)
def test_switch_who_uses_full_con(who, fighter, thief):
    game = Game("rules die-hard; character Ann; character Mira class=thief")
    game.edit("Mira", endurance_skill=True).configure(DieHardOptions(full_con=who))
    game.run(f"expect Ann endurance={fighter}; expect Mira endurance={thief}")


def test_switch_the_downed_pass_out_for_1d6_turns():
    game = Game("rules die-hard; character Ann").configure(DieHardOptions(when_down="passes-out"))
    game.run("pass 9 rounds fight; dice 2; pass 1 round fight; refused pass 1 round fight force")
    game.run("pass 39 rounds rest; expect Ann condition=passed-out")
    game.run("pass 1 round rest; expect Ann condition=fresh endurance=4")


def test_switch_each_round_forced_on_while_down_costs_con():
    game = driven("character Ann con=4").run("pass 4 rounds fight; expect Ann condition=down con=4")
    game.run("pass 3 rounds fight force; expect Ann condition=down con=1")
    game.run("refused pass 1 round fight; pass 1 round fight force; expect Ann condition=dead")


def test_a_creature_with_no_con_uses_twice_its_endurance():
    game = driven("monster Imp hd=1-1").run("pass 15 rounds fight force; expect Imp condition=down")
    game.run("pass 1 round fight force; expect Imp condition=dead")


def test_a_day_of_forced_march_begun_at_ceiling_0_costs_con():
    game = driven("character Ann con=3").run("pass 1 day forced-march; expect Ann ceiling=0 con=3")
    game.run("pass 1 hour forced-march; pass 1 hour rest; pass 1 hour forced-march")
    game.run("expect Ann con=2")


def test_each_full_rest_returns_one_con():
    game = driven("character Ann con=4").run("pass 7 rounds fight force")
    game.run("pass 47 hours rest; expect Ann con=2; pass 1 hour rest; expect Ann con=3")


def test_a_shorter_round_takes_nobodys_last_con():
    game = driven("character Ann con=2").run("pass 3 rounds fight force")
    game.send(c.StartTimer(timer={"name": "Mid-round", "left": 20}))
    game.send(c.Pass(count=1, unit="round"))
    assert game.campaign.halt.kind == "paused"
    game.configure(round_override=10).run("expect Ann condition=down")


def test_sleep_that_has_done_its_work_leaves_no_trace():
    game = Game("rules die-hard; character Ann; do Ann lose 1; pass 8 hours rest")
    assert game.track("Ann", Endurance) == Endurance()


def test_an_overrule_keeps_endurance_under_the_ceiling():
    game = Game("rules die-hard; character Ann")
    game.send(SetEndurance(who=1, ceiling=3))
    game.run("expect Ann endurance=3")
    assert game.refusal(SetEndurance(who=1, endurance=6)) == "D1"


def test_ten_rounds_are_ten_rounds_however_short():
    game = Game("rules ten-rounds; character Ann").configure(round_override=10)
    game.run("pass 9 rounds fight; expect Ann penalty=0; pass 1 round fight; expect Ann penalty=-1")


def test_the_referee_can_set_the_penalty_and_leftover_rounds():
    game = Game("rules ten-rounds; character Ann")
    game.send(SetStrain(who=1, penalty=2, leftover_rounds=9))
    game.run("pass 1 round fight; expect Ann penalty=-3")


def test_turns_passed_out_are_rest_however_rough_the_ride():
    game = Game("rules ten-rounds; character Ann con=3; dice 2; pass 3 turns exert")
    game.run("set Ann activity=jostled; pass 3 turns march; expect Ann condition=fresh penalty=-1")


def test_the_last_blow_can_be_called_critical_only_until_time_passes():
    game = Game("rules die-hard; character Ann; set Ann hp=7")
    assert game.track("Ann", Endurance).last_blow == 3
    assert game.run("pass 1 round fight").track("Ann", Endurance).last_blow == 0
    assert game.run("set Ann hp=6; do Ann crit 1").track("Ann", Endurance).last_blow == 0


def test_no_blow_takes_endurance_below_down():
    game = Game("rules die-hard; character Ann; do Ann lose 99")
    assert game.track("Ann", Endurance) == Endurance(lost=10)


def test_a_character_has_all_their_con_to_be_driven_on():
    game = driven("character Ann con=3").run("pass 4 rounds fight force; expect Ann con=1")
    game.run("expect Ann condition=down; pass 1 round fight force; expect Ann condition=dead")
