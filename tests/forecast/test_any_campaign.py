"""Campaigns from random play: split groups, watches, hunger, frights and all."""

from random import Random

import pytest

from tests.forecast.test_exactness import assert_matches_brute_force
from tests.forecast.test_prices import assert_priced_as_brute_force
from tests.plays import any_state
from wayworn.clock import TURN
from wayworn.commands import Pass
from wayworn.engine import Play


@pytest.mark.parametrize("seed", range(40))
def test_any_campaign_is_forecast_and_priced_as_brute_force(seed):
    rng = Random(seed)
    campaign = any_state(rng, taps=15, settled=True)
    # Brute force multiplies with each member, and rolls for wandering monsters too.
    members = tuple(
        one.but(name=str(one.id), table_rolls=None, coping=None) for one in campaign.members[:4]
    )
    settings = campaign.settings.but(wandering=False, table_rolls=False)
    campaign = campaign.but(members=members, settings=settings, timers=())
    activity = rng.choice(["march", "exert", "explore", "rest"])
    assert_priced_as_brute_force(campaign, Pass(count=2, unit="turn", activity=activity))
    if Play(campaign).moments(0):
        assert_matches_brute_force(campaign, activity, 7 * TURN, rng.random() < 0.5)
