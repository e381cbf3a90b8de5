"""Going without, at each threshold (A11 to A13)."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.campaign import Follow
from wayworn.core.work import finish
from wayworn.forecast.prices import Prices
from wayworn.forecast.route import Trip, odds_of
from wayworn.rules.adnd.options import AdndOptions
from wayworn.rules.adnd.sheet import Tolerance
from wayworn.rules.adnd.starvation import SetStarvation
from wayworn.rules.api.steps import PitchCamp
from wayworn.settings import Settings

DAY = "pass 1 day rest"


def ada(keys="", rules="wsg", hunger=None):
    game = Game(f"rules {rules}; set campaign starving=on; character Ada {keys}")
    if hunger:
        game.send(SetStarvation(who=game.id("Ada"), hunger=hunger))
    return game


def lasts(game, days):
    """No die is asked for until the day after, and then two are."""
    game.run(f"pass {days} days rest; dice 1 1; {DAY}; expect Ada hunger=sound")
    return len(game.events("A12")) == 2


@pytest.mark.parametrize(
    ("total", "days"),
    [(15, 4), (16, 5), (19, 5), (20, 6), (24, 6), (25, 7), (30, 7), (31, 8), (35, 8), (36, 10)],
)
def test_food_lasts_by_str_and_con(total, days):
    assert lasts(ada(f"str={total // 2} con={total - total // 2} food=none"), days)


@pytest.mark.parametrize(
    ("keys", "days"),
    [
        ("food=short", 9),
        ("water=none str=8 con=8", 3),
        ("water=short", 3),
        ("water=none str=7", 2),
        ("water=none con=7", 2),
        ("water=none food=short", 3),
        ("water=none food=none", 2),
    ],
)
def test_short_rations_and_thirst(keys, days):
    assert lasts(ada(keys), days)


def test_a_short_day_keeps_the_count_and_a_full_one_ends_it():
    game = ada("food=none").run(f"pass 4 days rest; set Ada food=short; {DAY}; set Ada food=none")
    assert lasts(game, 1)
    game = ada("food=none water=short").run(f"pass 2 days rest; set Ada water=full; {DAY}")
    assert lasts(game, 3)


def test_a_tolerance_can_be_edited():
    assert lasts(ada("food=none").edit("Ada", Tolerance(food=2)), 2)
    assert lasts(ada("water=none").edit("Ada", Tolerance(water=5)), 5)


@pytest.mark.parametrize(("rules", "hunger"), [("wsg", "weakened"), ("dsg", "sound")])
def test_a_19_fails_only_under_the_wsg(rules, hunger):
    game = ada("str=19 water=none", rules).run(f"pass 3 days rest; dice 19 1; {DAY}")
    game.run(f"expect Ada hunger={hunger}")


def test_each_failure_restarts_the_run_at_2_and_the_penalty_stops_at_4():
    game = ada("str=18 water=none").run(f"pass 3 days rest; dice 19 16; {DAY}")
    game.run(f"expect Ada hunger=weakened save=-1; dice 15 16; {DAY}")
    game.run(f"expect Ada hunger=distressed save=-2; dice 14 12; {DAY}; dice 10 8; {DAY}")
    game.run(f"expect Ada save=-4; dice 6 4; {DAY}; expect Ada hunger=distressed save=-4")
    game.run(f"set Ada water=full; {DAY}; expect Ada hunger=weakened save=-4")
    game.run(f"{DAY}; expect Ada hunger=sound save=0")


def test_the_distressed_are_exhausted_by_two_turns():
    game = ada(hunger="distressed").run("pass 1 turn exert; dice 10; pass 2 turns exert")
    game.run("expect Ada condition=fresh; dice 11; pass 1 turn exert")
    game.run("expect Ada condition=exhausted save=-5 damage=-4")


def test_the_incapacitated_cannot_act_and_die_only_after_a_warning():
    game = ada("food=short", hunger="incapacitated")
    game.run("expect Ada hit=-4 damage=0; refused pass 1 turn explore force")
    assert Prices(game.campaign).of(PitchCamp()).harm.words == "dead"
    game.send(c.Pass(count=1, unit="day", activity="rest"))
    assert (game.campaign.halt.kind, game.moment("Ada").member.dead) == ("peril", False)
    game.send(c.GoOn())
    game.run("expect Ada condition=dead")


def test_the_incapacitated_carry_none_of_the_stores():
    game = ada(hunger="incapacitated").run("set campaign loads=on; character Bo; stores food=40")
    game.run("expect Ada bears=0")


def test_it_is_on_only_for_a_new_campaign():
    old = Settings(rules=("wsg",))
    assert old.for_a_new_campaign().options_for(AdndOptions).starving
    assert not old.options_for(AdndOptions).starving
    game = ada("food=none", hunger="incapacitated").run("set campaign starving=off")
    game.run("expect Ada hit=0; pass 14 days rest; expect Ada condition=fresh")


def test_camp_travel_and_the_plan_tell_of_it():
    game = ada("food=none").run("pass 6 days rest; route plains:30")
    for tap in (PitchCamp(), Follow(until="leg")):
        price = Prices(game.campaign).of(tap)
        assert (price.harm.words, price.chance * 400) == ("distressed", 10 * 12)
    (odds,) = finish(odds_of(finish(Trip(game.campaign, 0).travel()), game.campaign)).members
    ends = {str(end): chance * 400 for end, chance in odds.end.items()}
    assert ends == {"fresh": 90, "weakened": 190, "distressed": 120}
