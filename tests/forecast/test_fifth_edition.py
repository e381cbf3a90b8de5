"""Long days under fifth edition, which short random spans never reach, against brute force."""

import pytest

from tests.examples.driver import Game
from tests.forecast.test_exactness import assert_matches_brute_force
from tests.forecast.test_prices import assert_priced_as_brute_force
from wayworn.campaign import Follow
from wayworn.commands import Pass
from wayworn.core.clock import HOUR
from wayworn.core.work import finish
from wayworn.forecast.route import Trip
from wayworn.rules.api.steps import PitchCamp

PARTIES = [
    "character Ada con=14; character Bo con=8 exhaustion=2",
    "character Ada con=20 exhaustion=4; character Bo water=short exhaustion=1",
    "animal Bess species=Mule; character Ada rides=Bess exhaustion=4 water=none; character Bo",
]
each_case = pytest.mark.parametrize(
    "script", [f"rules {rules}; {party}" for rules in ("5e", "5e-2014") for party in PARTIES]
)


@each_case
def test_the_odds_of_a_long_day_equal_brute_force(script):
    assert_matches_brute_force(Game(f"{script}; pass 7 hours march").campaign, "march", 4 * HOUR)


@each_case
def test_so_do_those_of_the_nights_after_it(script):
    assert_matches_brute_force(Game(f"{script}; pass 8 hours march").campaign, "rest", 44 * HOUR)


@each_case
@pytest.mark.parametrize(
    "tap", [Pass(count=3, unit="hour"), Follow(until="dusk"), PitchCamp()], ids=type
)
def test_its_prices_equal_brute_force(script, tap):
    game = Game(f"{script}; pass 7 hours march; set party pace=pushed")
    assert_priced_as_brute_force(game.campaign, tap)


def test_a_plan_allows_for_a_camp_that_runs_on():
    game = Game("rules 5e; character Ada; pass 20 hours explore; set Ada hp=1; route plains:30")
    planned = finish(Trip(game.campaign, 0).travel()).arrives
    game.run("party follow; expect party day=3 time=08:00")
    assert game.campaign.now == planned
