"""With kind dice, play arrives when and as the plan said, whichever buttons pass the time."""

from itertools import product
from random import Random

import pytest

from tests.forecast import brute
from tests.forecast.journeys import PARTIES, Traveller, any_journey, by_marching_test, ways_to_play
from tests.maps import at, hexes, keyed, scattered
from tests.parties import any_leg
from tests.plays import any_state, tap
from wayworn.campaign import Follow
from wayworn.commands import SetRoute
from wayworn.core.work import finish
from wayworn.engine import Play, apply
from wayworn.forecast.dice import KindDice
from wayworn.forecast.rehearsal import uninterrupted
from wayworn.forecast.route import LONGEST_ROUTE, Trip, odds_of
from wayworn.forecast.secrets import public
from wayworn.map_commands import Go, PutAt

SEEDS = range(6)


def outcome(campaign):
    members = [(one.damage, one.stowed, one.food, one.water) for one in campaign.members]
    scene = campaign.groups[0].scene
    return campaign.now, campaign.stores, scene, members, brute.statuses(campaign)


def with_nothing_waiting(campaign):
    """A plan supposes that an event which waits for its roll comes to nothing."""
    play = Play(campaign)
    play.way.suppose_settled(play, 0)
    return play.frozen()


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "seed"), list(product(PARTIES, SEEDS)))
def test_play_arrives_when_and_as_the_plan_said(kind, seed):
    start, rng = any_journey(kind, seed)
    trip = finish(Trip(start, 0).travel())
    for way in ways_to_play(kind):
        party = Traveller(start, rng)
        way(party, trip)
        assert (party.arrived, party.route) == (trip.arrives, ()), way.__name__
        if way is by_marching_test and (trip.push or kind == "ring-mounted"):
            # At two hexes a day, the Marching Tests choose the hex that a night is spent in.
            assert party.campaign.stores.food == trip.play.campaign.stores.food
        else:
            assert outcome(party.campaign) == outcome(trip.play.frozen()), way.__name__


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "seed"), list(product(PARTIES, range(2))))
def test_so_does_a_way_across_a_map_whose_notes_stop_the_clock(kind, seed):
    start, rng = any_journey(kind, seed)
    chart = keyed(scattered(f"{kind} {seed}", 4, 3, ("plains", "hills", "desert"), notes=9))
    way = Go(through=hexes("0403"), by="air" if kind == "flying" else "land")
    for command in (chart, PutAt(at=at("0101")), way):
        start, _ = apply(start, command, KindDice())
    trip = finish(Trip(start, 0).travel())
    for play in ways_to_play(kind):
        party = Traveller(start, rng)
        play(party, trip)
        assert (party.arrived, party.route) == (trip.arrives, ()), play.__name__
        if play is not by_marching_test:
            assert outcome(party.campaign) == outcome(trip.play.frozen()), play.__name__


@pytest.mark.parametrize("seed", range(40))
def test_any_campaign_goes_as_its_plan_said(seed):
    """Split groups, watches, hunger and all, up to the end or to what stops them."""
    rng = Random(f"planned {seed}")
    start = uninterrupted(public(any_state(rng, taps=10, settled=True))[0])
    route = [any_leg(rng).but(miles=rng.choice([1, 9])) for _ in range(3)]
    start = start.but(members=tuple(one.but(coping=None) for one in start.members))
    start, _ = apply(start, SetRoute(route=route), KindDice())
    trip = finish(Trip(start, 0).travel())
    start = with_nothing_waiting(start)
    if refusal := tap(start, Follow()).refusal:
        assert (trip.problem, trip.play.now) == (refusal.reason, start.now)
    elif "days ahead" in trip.problem:
        assert trip.play.now - start.now > LONGEST_ROUTE
    elif trip.problem and trip.stopped:
        # Where a plan gives up on someone who cannot go on, play asks what becomes of them.
        asking, _ = apply(start, Follow(), KindDice())
        while asking.halt.kind != "hindered":
            asking, _ = apply(asking, brute.answer(asking), KindDice())
        assert asking.now <= trip.play.now
        assert trip.stopped[0] in asking.halt.obstacles
    else:
        end = brute.play_through(start, Follow(), KindDice())
        assert bool(trip.problem) == bool(end.groups[0].travel.route)
        assert outcome(end) == outcome(trip.play.frozen())


@pytest.mark.parametrize("kind", PARTIES)
def test_the_kind_ending_is_among_a_plans_odds(kind):
    start, _ = any_journey(kind, "odds")
    trip = finish(Trip(start, 0).travel())
    members = finish(odds_of(trip, start)).members
    for each, status in zip(members, brute.statuses(trip.play.frozen()), strict=True):
        assert each.end[status] > 0
