"""The shopping list is enough, and no more than enough (L4)."""

from itertools import product

import pytest

from tests.forecast.journeys import MULE, PARTIES, any_journey
from tests.forecast.parties import party
from tests.forecast.test_route import plan, played, routed
from wayworn.campaign import Follow
from wayworn.commands import SetStores
from wayworn.core.work import finish
from wayworn.engine import apply
from wayworn.forecast.outfit import for_days, for_route, with_bought
from wayworn.rules.api.steps import PitchCamp
from wayworn.world.calendar import Calendar, Month
from wayworn.world.route import Leg

DESERT, PLAINS = Leg(land="desert", miles=18), Leg(miles=24)  # a day's walk each


def outfit(campaign):
    return finish(for_route(campaign, 0))


def stocked_up(campaign, found):
    return apply(campaign, SetStores(stores=found.stocked.stores))[0]


def one_fewer(campaign, found, store):
    fewer = found.to_buy | {store: found.to_buy[store] - 1}
    return with_bought(campaign, {name: rations for name, rations in fewer.items() if rations})


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "seed"), list(product(PARTIES, range(4))))
def test_the_list_is_enough_and_one_ration_fewer_is_not(kind, seed):
    start, _ = any_journey(kind, f"outfit {seed}")
    bare = start.stores.but(food=seed % 2, water=0, fodder=0)
    start, _ = apply(start, SetStores(stores=bare))
    found = outfit(start)
    stocked = stocked_up(start, found)
    trip = plan(stocked)
    assert stocked.stores == found.stocked.stores
    assert (trip.arrives, {*trip.ran_out}) == (found.trip.arrives, {*found.short_of})
    if trip.arrives and not found.short_of:
        end = played(stocked, Follow())
        assert end.now == trip.arrives
        assert not any(one.food.days_without or one.water.days_without for one in end.members)
        for store in found.to_buy:
            assert store in plan(one_fewer(start, found, store)).ran_out


def test_the_figure_allows_for_the_slowing_that_it_causes():
    walker = "rules travel-points; character A carries=300"
    weightless = outfit(routed(walker, *[Leg()] * 60))
    start = routed(f"{walker}; set campaign loads=on", *[Leg()] * 60)
    found = outfit(start)
    assert weightless.to_buy == {"food": 9}
    assert found.to_buy["food"] == found.trip.days - 1 > 9
    assert not plan(stocked_up(start, found)).ran_out
    assert "food" in plan(one_fewer(start, found, "food")).ran_out


@pytest.mark.parametrize(("skins", "water"), [(0, 0), (1, 1), (2, 0), (3, 1), (9, 0)])
@pytest.mark.parametrize("stretches", [(2, 4), (4, 2), (3, 3)])
def test_water_is_bought_for_the_longest_dry_stretch(stretches, skins, water):
    first, second = ([DESERT] * days for days in stretches)
    start = routed("rules wsg; character A; stores food=99", *first, PLAINS, *second, PLAINS)
    start = start.but(stores=start.stores.but(skins=skins, water=water))
    found = outfit(start)
    longest = stretches[0] if skins >= stretches[1] else max(stretches)  # skins refill between
    assert (found.to_buy, found.short_of) == ({"water": longest - water}, ())
    assert not plan(stocked_up(start, found)).ran_out


def test_skins_that_would_slow_the_party_are_not_refilled_and_the_list_says_so():
    script = "rules travel-points; set campaign loads=on; character A carries=400; stores food=0"
    start = routed(script, *[Leg()] * 70, *[Leg(land="desert")] * 4, Leg())
    found = outfit(start)
    assert {*found.short_of} == {*plan(stocked_up(start, found)).ran_out}


def test_a_purchase_that_nobody_can_lift_is_reported():
    start = routed("rules wsg; set campaign loads=on; character A", *[DESERT] * 40)
    assert "cannot lift" in outfit(start).trip.problem


def test_those_who_have_enough_buy_nothing():
    assert outfit(routed("rules wsg; character A; stores food=2", *[PLAINS] * 3)).to_buy == {}


@pytest.mark.parametrize(
    ("where", "stores"),
    [
        ("set scene place=town", {"food"}),
        ("set scene land=desert", {"food", "water", "fodder"}),
        ("set scene land=desert weather=scorching", {"food", "water", "fodder"}),
        ("set campaign season=winter; pass 2 hours rest", {"food", "fodder"}),
    ],
)
def test_a_list_for_so_many_days_is_eaten_in_just_those(where, stores):
    start = party(f"rules wsg animals; character A; character B; {MULE}; stores food=3; {where}")
    found = for_days(start, 0, 5)
    assert {*found.to_buy} == stores
    out = found.stocked.groups[0].but(scene=start.groups[0].scene.but(place="wilderness"))
    end = played(found.stocked.but(groups=(out,)), *[PitchCamp()] * 5)
    assert not any(one.food.days_without or one.water.days_without for one in end.members)
    assert all(end.stores.holds(store) < 1 for store in stores)


def test_a_list_for_so_many_days_allows_for_the_coming_winter():
    start = party(f"rules wsg animals; {MULE}")
    months = (
        Month(name="Fall", days=3, season="autumn"),
        Month(name="Yule", days=9, season="winter"),
    )
    start = start.but(settings=start.settings.but(calendar=Calendar(months=months)))
    mule = start.members[0].sheet.species
    assert [for_days(start, 0, days).to_buy for days in (3, 5)] == [{}, {"fodder": 2 * mule.food}]
