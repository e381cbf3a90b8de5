"""Odds and prices against brute force over whole days, with their dusks, meals and nights."""

import pytest

from tests.forecast.parties import MIXES, has_animals, party
from tests.forecast.test_exactness import assert_matches_brute_force
from tests.forecast.test_prices import assert_priced_as_brute_force
from wayworn.campaign import Follow
from wayworn.commands import Pass, SetPace
from wayworn.core.clock import DAY, HOUR
from wayworn.registry import RULE_SETS

pytestmark = pytest.mark.slow
each_mix = pytest.mark.parametrize("rules", MIXES)


def traveller(rules, *then):
    mule = "animal Bill species=Mule hp=2;" * has_animals(rules)
    stores = "set scene water=no; stores food=1 water=2 fodder=1"
    return party(f"rules {rules}; {mule} character A con=12; {stores}; pass 3 hours rest", *then)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_day_on_the_march(rules):
    """An animal's critical hours multiply the cases, so its march ends before the night."""
    hours = 9 if has_animals(rules) else 24
    assert_matches_brute_force(traveller(rules), "march", hours * HOUR, pieces=hours)


@each_mix
def test_days_of_rest_as_the_stores_run_out(rules):
    assert_matches_brute_force(traveller(rules), "rest", 5 * DAY, pieces=5)


@each_mix
def test_the_price_of_a_long_march_and_of_a_pushed_day(rules):
    march = Pass(count=8 if has_animals(rules) else 14, unit="hour", activity="march")
    assert_priced_as_brute_force(traveller(rules), march)
    assert_priced_as_brute_force(traveller(rules, SetPace(push=1)), Follow(until="dusk"))
