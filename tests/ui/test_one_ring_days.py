"""A company's days on the road, with animals, with a fallen hero, and when interrupted."""

import pytest

from tests.ui.conftest import calm
from tests.ui.restless import running
from tests.ui.test_the_way_home import bound_for, order, planned
from wayworn import commands as c
from wayworn.campaign import Follow, Timer
from wayworn.core.clock import DAY, HOUR
from wayworn.core.work import finish
from wayworn.forecast.route import Trip, odds_of
from wayworn.world.route import Leg


def hexes(*lands):
    return [Leg(land=land, miles=6) for land in lands]


@pytest.mark.parametrize("start", [0, 4, 10], ids="{} hours after dawn".format)
@pytest.mark.parametrize(("land", "days"), [("plains", 1), ("hills", 2), ("mountains", 2)])
def test_a_steady_day_tires_no_animal_and_takes_the_books_days(land, days, start):
    campaign = calm("adnd").campaign
    settings = campaign.settings.but(rules=("one-ring", "animals"))
    referee = bound_for(running(campaign.but(settings=settings, now=start * HOUR)), *hexes(land))
    trip = finish(Trip(referee.campaign, 0).travel())
    assert trip.arrives == days * DAY
    assert not any(one.marginal.chancy for one in finish(odds_of(trip, referee.campaign)).members)
    order(referee, Follow())
    assert (referee.campaign.now, referee.campaign.groups[0].travel.route) == (days * DAY, ())
    assert all("Fresh" in referee.row(name) for name in ("Dapple", "Bess"))


def knocked_out(referee, *names):
    for name in names:
        referee.tap(f"{name}:").fill({"Another amount": 99}).tap("Lose")
        assert "Unconscious" in referee.row(name)
    return referee


def test_a_plan_carries_an_unconscious_hero_as_play_does(company):
    knocked_out(bound_for(company, *hexes("plains", "plains")), "Hild")
    assert planned(company) == 2 * DAY
    order(company, Follow())
    company.tap("Carry")
    while company.campaign.halt:
        company.tap("Carry on")
    assert (company.campaign.now, company.campaign.groups[0].travel.route) == (2 * DAY, ())


def test_it_waits_if_nobody_is_left_to_carry_them(company):
    knocked_out(
        bound_for(company, *hexes("plains")), *(one.name for one in company.campaign.members)
    )
    assert planned(company) == 2 * DAY


def test_the_picture_gives_no_arrival_until_an_unfinished_leg_is_finished(company):
    bound_for(company, *hexes("hills", "plains"))
    assert "arriving Day 4, 06:00" in company.text
    order(company, c.StartTimer(timer=Timer(name="Rain", left=DAY + HOUR)), Follow(until="leg"))
    assert company.campaign.halt
    assert "arriving" not in company.text
    assert "arriving Day 4, 06:00" in company.tap("Carry on").text
