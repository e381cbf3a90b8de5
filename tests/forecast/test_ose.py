"""Odds, prices and plans at the edges of OSE's day and week."""

from itertools import product

import pytest

from tests.forecast import brute
from tests.forecast.parties import party
from tests.forecast.test_exactness import assert_matches_brute_force
from tests.forecast.test_plans_come_true import outcome
from tests.forecast.test_prices import assert_priced_as_brute_force
from wayworn.campaign import Follow
from wayworn.commands import Pass
from wayworn.core.clock import HOUR
from wayworn.core.work import finish
from wayworn.forecast.dice import KindDice
from wayworn.forecast.rehearsal import uninterrupted
from wayworn.forecast.route import Trip
from wayworn.rules.ose.rests import SetRests

MIXES = ["ose", "ose die-hard", "ose ten-rounds"]
PEOPLE = "character Ada con=3; animal Dun species=Mule; character Bo rides=Dun"


def on_the_road(rules, days, script):
    return uninterrupted(party(f"rules {rules}; {PEOPLE}; {script}", SetRests(who=1, days=days)))


@pytest.mark.parametrize(
    ("rules", "before"),
    list(
        product(MIXES, ["", "pass 7 hours march", "pass 11 hours march", "pass 23 hours explore"])
    ),
)
def test_two_more_hours_are_forecast_and_priced_as_brute_force(rules, before):
    campaign = on_the_road(rules, 6, before)
    assert_matches_brute_force(campaign, "march", 2 * HOUR)
    assert_priced_as_brute_force(campaign, Pass(count=2, unit="hour", activity="march"))


@pytest.mark.parametrize(("rules", "pace"), list(product(MIXES, ["steady", "pushed"])))
def test_a_route_through_a_day_of_rest_goes_as_planned(rules, pace):
    script = f"set campaign season=winter; route hills:20 road:50; set party pace={pace}"
    start = on_the_road(rules, 5, script)
    trip = finish(Trip(start, 0).travel())
    assert trip.days_off == ({2} if pace == "steady" else set())
    assert outcome(brute.play_through(start, Follow(), KindDice())) == outcome(trip.play.frozen())
