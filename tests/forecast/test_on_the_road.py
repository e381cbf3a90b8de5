"""Odds and prices against brute force, under the journey's weather, lands, long days and loads."""

import pytest

from tests.examples.driver import Game
from tests.forecast.journeys import MULE, WEATHERS
from tests.forecast.parties import HORSE, party
from tests.forecast.test_exactness import assert_matches_brute_force
from tests.forecast.test_prices import assert_priced_as_brute_force, price
from wayworn.commands import Pass, SetRoute, SetWeather
from wayworn.core.clock import DAY, HOUR
from wayworn.core.rulings import Refusal
from wayworn.forecast.dice import KindDice
from wayworn.forecast.span import forecast
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.travel_points.travel import Cross
from wayworn.world.calendar import Calendar, Month
from wayworn.world.lands import LANDS
from wayworn.world.route import Leg

RIDER = f"animal Dapple {HORSE} hp=2; character A con=12 rides=Dapple"
LAND_NAMES = [land.name for land in LANDS if not land.afloat]


def kindly(script, *commands):
    game = Game()
    game.dice = KindDice()
    game.run(script)
    for command in commands:
        game.send(command)
    return game.campaign


def assert_exact(campaign, hours, activity="march"):
    assert_priced_as_brute_force(campaign, Pass(count=hours, unit="hour", activity=activity))
    return assert_matches_brute_force(campaign, activity, hours * HOUR)[0]


@pytest.mark.slow
@pytest.mark.parametrize("land", LAND_NAMES)
@pytest.mark.parametrize("weather", WEATHERS, ids=lambda one: one.name)
def test_each_weather_in_each_land(weather, land):
    """The stores just do for a fair day, and the last hours of this one are spent riding."""
    here = f"set scene land={land}; stores food=1 water=9 fodder=1"
    script = f"rules wsg animals; {RIDER}; {here}; pass 19 hours rest; pass 3 hours march"
    campaign = kindly(script, SetWeather(weather=weather))
    assert_exact(campaign, 3)
    assert_priced_as_brute_force(campaign, PitchCamp())


@pytest.mark.parametrize("land", LAND_NAMES)
@pytest.mark.parametrize("weather", ["fair", "downpour"])
def test_the_price_of_each_hex_in_slow_weather_or_fair(weather, land):
    spent = "party cross hills; party cross hills"
    script = f"rules travel-points animals; {RIDER}; set scene weather={weather}; {spent}"
    assert_priced_as_brute_force(kindly(script), Cross(land=land))


@pytest.mark.parametrize("rules", ["wsg", "dsg", "die-hard", "ten-rounds", "one-ring"])
@pytest.mark.parametrize("minutes", [660, 690, 720])
def test_across_the_twelfth_hour_of_a_march(rules, minutes):
    hero = "character A con=9 endurance=20 load=19" if rules == "one-ring" else "character A con=9"
    campaign = kindly(f"rules {rules}; {hero}; pass {minutes} minutes march")
    told = assert_exact(campaign, 2)
    assert rules != "wsg" or told.anyone["fatigued"] > 0


@pytest.mark.parametrize("food", [0, 30, 120, 200])
@pytest.mark.parametrize("rules", ["wsg animals", "dsg animals", "die-hard animals"])
def test_with_the_stores_on_their_backs(rules, food):
    members = f"{MULE} hp=2; character A con=9 carries=650"
    laden = f"set campaign loads=on; {members}; stores food={food}"
    campaign = kindly(f"rules {rules}; {laden}; pass 3 hours march")
    assert_exact(campaign, 2)


def test_a_rider_weighs_on_the_mount_only_once():
    laden = "set campaign loads=on; animal Bill species=Mule; character A con=9 rides=Bill"
    game = Game(f"rules wsg animals; {laden}").edit("A", weight=4000)
    assert not assert_exact(game.campaign, 2, "forced-march").anyone


@pytest.mark.parametrize("first_miles", [None, 1])
def test_the_ground_of_a_leg_that_is_yet_to_begin_is_priced(first_miles):
    legs = [Leg(miles=1)] * bool(first_miles) + [Leg(land="mountains", miles=50)]
    campaign = kindly(f"rules animals; {RIDER}; pass 5 hours march", SetRoute(route=legs))
    told = assert_exact(campaign, 2)
    assert told.anyone["fatigued"] > 0


def test_leaving_town_with_empty_stores_is_priced():
    town = "set scene place=town; stores food=0; pass 23 hours rest"
    campaign = party(f"rules travel-points; character A; {town}")
    assert price(campaign, Pass(count=1, unit="hour", activity="march")).name == "A"
    assert_exact(campaign, 1)


def test_the_coming_winter_ends_the_grazing():
    campaign = party(f"rules animals; {MULE}; stores fodder=0")
    months = (
        Month(name="Fall", days=1, season="autumn"),
        Month(name="Yule", days=9, season="winter"),
    )
    campaign = campaign.but(settings=campaign.settings.but(calendar=Calendar(months=months)))
    told, _ = assert_matches_brute_force(campaign, "rest", 6 * DAY)
    assert told.anyone["fatigued"] == 1


def test_a_march_under_more_than_they_can_lift_is_refused_and_has_no_price():
    campaign = party("rules dsg; set campaign loads=on; character A con=5; stores food=500")
    with pytest.raises(Refusal, match="cannot lift"):
        forecast(campaign, 0, "march", HOUR)
    assert price(campaign, Pass(count=2, unit="hour", activity="march")) is None
