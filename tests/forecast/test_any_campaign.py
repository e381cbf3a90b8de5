"""Campaigns from random play: split groups, watches, hunger, frights and all."""

from random import Random

import pytest

from tests.forecast.test_exactness import assert_matches_brute_force
from tests.forecast.test_prices import assert_priced_as_brute_force
from tests.plays import any_state
from wayworn.commands import Pass
from wayworn.core.clock import HOUR, TURN
from wayworn.core.rulings import Refusal
from wayworn.core.work import finish
from wayworn.engine import apply
from wayworn.engine.hold_ups import held_back
from wayworn.forecast.prices import Prices
from wayworn.forecast.span import forecast, taken_up
from wayworn.party.activity import TRAVEL
from wayworn.party.standing import RANKS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(40))
def test_any_campaign_is_forecast_and_priced_as_brute_force(seed):
    rng = Random(seed)
    campaign = any_state(rng, taps=15, settled=True)
    # Brute force multiplies with each member, and rolls for all that forecasts leave out.
    members = tuple(
        one.but(name=str(one.id), table_rolls=None, coping=None) for one in campaign.members[:4]
    )
    settings = campaign.settings.but(
        table_rolls=False, wandering=False, weather=False, getting_lost=False, healing=False
    )
    campaign = campaign.but(members=members, settings=settings, timers=())
    activity = rng.choice(["march", "exert", "explore", "rest"])
    assert_priced_as_brute_force(campaign, Pass(count=2, unit="turn", activity=activity))
    play = taken_up(campaign, 0, activity)
    moving = (one.id for one in play.campaign.groups if one.activity in TRAVEL)
    if play.moments(0) and not any(held_back(play, group) for group in moving):
        assert_matches_brute_force(campaign, activity, 7 * TURN, rng.random() < 0.5)


@pytest.mark.parametrize("seed", range(60))
def test_a_price_is_never_missing_where_the_forecast_shows_a_risk(seed):
    rng = Random(f"priced {seed}")
    campaign = any_state(rng, taps=20, settled=True)
    # A price lets earlier answers stand, and a forecast asks afresh.
    campaign = campaign.but(members=tuple(one.but(coping=None) for one in campaign.members))
    secrets = rng.random() < 0.5
    prices = Prices(campaign, secrets=secrets)
    for activity in ("march", "forced-march", "exert", "fly", "rest"):
        group, hours = rng.choice(campaign.groups).id, rng.choice([1, 2, 4, 8])
        # A forecast's cases multiply with each rule set.
        hours = min(hours, 4) if len(campaign.settings.rules) > 3 else hours
        tap = Pass(count=hours, unit="hour", activity=activity, group=group)
        try:
            apply(campaign, tap)
            told = finish(forecast(campaign, group, activity, hours * HOUR, secrets=secrets))
        except Refusal:
            continue
        if told.anyone:
            price = prices.of(tap)
            assert price, f"{tap!r} has no price, but {told.anyone}"
            assert price.harm.rank >= max(map(RANKS.get, told.anyone))
