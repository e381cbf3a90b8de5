"""With secrets hidden, campaigns that differ only in a secret get the same answers."""

import pytest

from tests.forecast.parties import HORSE, party
from wayworn.commands import Pass, SetRoute
from wayworn.core.clock import DAY, HOUR
from wayworn.core.work import finish
from wayworn.engine import Play
from wayworn.forecast.prices import Prices
from wayworn.forecast.route import Trip, odds_of
from wayworn.forecast.safe_pace import safe_pace
from wayworn.forecast.span import forecast
from wayworn.rules.animals.tracks import Crisis, Stamina
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.travel_points.travel import Cross
from wayworn.world.route import Leg


def two_exhausted_horses(rules, doomed):
    play = Play(
        party(
            f"rules {rules} animals; animal Dapple {HORSE} hp=30; animal Smoke {HORSE} hp=30;"
            "character A con=8 rides=Dapple; character B con=15 rides=Smoke",
            SetRoute(route=[Leg(miles=10)]),
        )
    )
    for who in (1, 2):
        play.put(who, Stamina(tired=True))
        play.put(who, Crisis(exhausted=True, critical_hours=8, dies_in=HOUR * (who == doomed)))
    return play.frozen()


def answers(campaign, secrets):
    prices = Prices(campaign, secrets=secrets)
    taps = [Pass(count=2, unit="hour", activity=each) for each in ("rest", "march", "exert")]
    taps += [PitchCamp(), *[Cross(land="hills")] * ("travel-points" in campaign.settings.rules)]
    trip = finish(Trip(campaign, 0).travel())
    return (
        [
            finish(forecast(campaign, 0, each, 6 * HOUR, secrets=secrets))
            for each in ("rest", "exert")
        ],
        [prices.of(tap) for tap in taps],
        (trip.arrivals, trip.problem, finish(odds_of(trip, campaign, secrets=secrets))),
        safe_pace(campaign, 0, "exert"),
    )


@pytest.mark.parametrize("rules", ["wsg", "travel-points"])
def test_nothing_tells_which_exhausted_horse_is_doomed(rules):
    first, second, neither = (
        answers(two_exhausted_horses(rules, doomed), secrets=False) for doomed in (1, 2, None)
    )
    assert first == second == neither
    assert first[0][0].withheld == ("Dapple", "Smoke")


@pytest.mark.parametrize(("doomed", "name"), [(1, "Dapple"), (2, "Smoke")])
def test_the_referee_is_told_which_is_doomed(doomed, name):
    campaign = two_exhausted_horses("wsg", doomed)
    told = finish(forecast(campaign, 0, "rest", DAY, secrets=True))
    assert [each.name for each in told.members if each.ending("dead")] == [name]
    price = Prices(campaign, secrets=True).of(PitchCamp())
    assert (price.name, price.harm.words, price.chance) == (name, "dead", 1)
