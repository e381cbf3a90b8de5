"""The trial's own way of travelling: play, prices, odds and plans, against brute force."""

from fractions import Fraction

import pytest

from tests.forecast import brute
from tests.forecast.parties import party
from tests.forecast.test_exactness import assert_matches_brute_force
from tests.forecast.test_prices import assert_priced_as_brute_force, price
from wayworn.campaign import Follow
from wayworn.commands import Pass, SetPace, SetRoute
from wayworn.core.clock import DAY, HOUR
from wayworn.core.work import finish
from wayworn.forecast.dice import KindDice
from wayworn.forecast.route import Trip, odds_of
from wayworn.world.route import Leg

A_DAY = Follow(until="dusk")


def travellers(*then, who="character A con=14"):
    return party(f"rules exhaustion; {who}", *then)


def route(*miles):
    return SetRoute(route=[Leg(land="road", miles=each) for each in miles])


@pytest.mark.parametrize(("pace", "miles"), [("slow", 16), ("normal", 24), ("fast", 32)])
def test_each_pace_covers_its_miles_in_a_day(pace, miles):
    start = travellers(SetPace(pace=pace), route(2 * miles))
    assert finish(Trip(start, 0).travel()).arrives == DAY + 8 * HOUR


def test_a_pushed_day_is_priced_by_its_saves():
    """With +2, DC 11 takes a 9 and DC 12 a 10."""
    start = travellers(SetPace(push=2))
    assert price(start, A_DAY).chance == 1 - Fraction(12, 20) * Fraction(11, 20)


@pytest.mark.parametrize("push", [0, 1, 4])
@pytest.mark.parametrize("tap", [A_DAY, Follow(until="leg")], ids=["day", "leg"])
def test_prices_equal_brute_force(push, tap):
    start = travellers(
        route(40, 9), SetPace(push=push), who="character A con=14; character B con=7"
    )
    assert_priced_as_brute_force(start, tap)


@pytest.mark.parametrize("rested", [1, 13])
def test_the_odds_of_a_whole_day_equal_brute_force(rested):
    """After 13 hours of rest, dawn falls in the march and starts its count afresh."""
    start = travellers(Pass(count=rested, unit="hour", activity="rest"))
    assert_matches_brute_force(start, "march", DAY, pieces=4)
    assert_priced_as_brute_force(start, Pass(count=24, unit="hour", activity="march"))


@pytest.mark.slow
@pytest.mark.parametrize("pace", ["slow", "fast"])
@pytest.mark.parametrize("push", [0, 2, 4])
def test_a_plan_of_several_days_equals_brute_force(pace, push):
    """The last day is as long as the rest, so they arrive with its saves still on them."""
    miles = 3 * (8 + push) * {"slow": 2, "fast": 4}[pace]
    start = travellers(route(miles), SetPace(pace=pace, push=push))
    trip = finish(Trip(start, 0).travel())
    assert trip.arrives == 2 * DAY + (8 + push) * HOUR
    assert brute.play_through(start, Follow(), KindDice()).now == trip.arrives
    cases = brute.every_way(brute.begin(start), Follow())
    (odds,) = finish(odds_of(trip, start)).members
    assert odds.end == brute.spread(cases, 0)
