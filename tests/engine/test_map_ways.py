"""The quickest way (M3, M4), against every way there is, priced by playing each step."""

from fractions import Fraction
from functools import cache
from itertools import pairwise
from random import Random
from typing import get_args

import pytest

from tests.examples.driver import Game
from tests.maps import DRY, at, hexes, keyed, largest, scattered, vale
from tests.mixes import MIXES
from tests.plays import finish as play_out
from wayworn import commands as c
from wayworn.campaign import Follow
from wayworn.core.rulings import Refusal
from wayworn.core.work import finish
from wayworn.dice import ScriptedDice
from wayworn.engine import Play, apply
from wayworn.engine.map import wayfinding
from wayworn.engine.map.reading import atlas_of
from wayworn.forecast.route import Trip
from wayworn.map_commands import EditHex, Go, PutAt, Reveal, SetMap
from wayworn.world.hexes import Layout
from wayworn.world.key import Entry
from wayworn.world.route import Leg

LANDS = (*DRY, "plains", "lake")


def walker(rules, more=""):
    return Game(f"rules {' '.join(rules) or 'none'}; character Ada con=18; {more}")


def way(game, labels, **how):
    game.send(Go(through=hexes(labels), **how))
    return " ".join(leg.label for leg in game.play.group(0).travel.route)


@cache
def played_cost(rules, land, by_road):
    """The time on the march, to the ground covered. None if they may not go there."""
    game = walker(rules).run(f"set scene land={land}")
    leg = Leg(land="road" if by_road else land)
    game.send(c.SetRoute(route=[leg]))
    try:
        if game.play.way.is_timed(leg):
            game.run("pass 1 minute march")
            return Fraction(1, game.play.group(0).travel.distance)
        _, rulings = play_out(game.campaign, Follow())
    except Refusal:
        return None
    return sum(one.facts["span"] for one in rulings if one.facts.get("doing") == "march")


def every_way(atlas, path, goal):
    if path[-1] == goal:
        yield path
        return
    for near in atlas.neighbours(path[-1]):
        if near not in path:
            yield from every_way(atlas, [*path, near], goal)


def by_brute_force(rules, atlas, start, goal):
    ranked = []
    for path in every_way(atlas, [start], goal):
        costs = [played_cost(rules, atlas.land(b), a in atlas.roads(b)) for a, b in pairwise(path)]
        if None not in costs:
            ranked.append((sum(costs), len(path), [*map(atlas.label, path[1:])]))
    return min(ranked)[2] if ranked else None


@pytest.mark.parametrize("rules", MIXES, ids="+".join)
def test_the_way_is_the_quickest_then_the_shortest_then_the_lowest(rules):
    chance, party = Random(str(rules)), walker(rules).campaign
    for n in range(16):
        lands = LANDS if n % 3 else ("plains", "plains", "hills")  # for ties
        chart = keyed(scattered(chance.random(), 3, 3, lands), layout=get_args(Layout)[n % 4])
        campaign, _ = apply(party, chart)
        atlas = atlas_of(campaign)
        start, goal = chance.choice(
            [
                (a, b)
                for a in atlas.hexes()
                for b in atlas.hexes()
                if a.distance(b, atlas.layout) > 1
            ]
        )
        campaign, _ = apply(campaign, PutAt(at=start))
        try:
            found = [
                *map(atlas.label, finish(wayfinding.plan(Play(campaign), Go(through=[goal]))).path)
            ]
        except Refusal:
            found = None
        assert found == by_brute_force(rules, atlas, start, goal), n


@pytest.mark.parametrize("rules", MIXES, ids="+".join)
def test_a_plan_comes_true_hex_by_hex_whatever_stops_the_clock(rules):
    game = walker(rules)
    game.send(keyed(scattered(str(rules), 6, 5, notes=10)))
    game.run("party at 0101; party go 0605 0105")
    trip, arrivals = finish(Trip(game.campaign, 0).travel()), []
    labels = [leg.label for leg in game.play.group(0).travel.route]
    campaign, _ = apply(game.campaign, Follow(), ScriptedDice())
    while campaign.halt:
        arrivals.append((campaign.now, len(labels) - len(campaign.groups[0].travel.route)))
        campaign, _ = apply(campaign, c.GoOn(), ScriptedDice())
    assert (campaign.now, campaign.groups[0].travel.at) == (trip.arrives, at("0105"))
    assert campaign.groups[0].travel.trail == ("0101", *labels)
    assert len(arrivals) >= len({*labels[:-1]} - {"0101"})
    assert all(trip.arrivals[done - 1] <= now for now, done in arrivals if done)


@pytest.fixture
def game():
    game = walker(("wsg", "animals"))
    game.send(vale())
    return game.run("party at 0101")


def test_a_neighbour_is_simply_entered_though_the_road_round_is_quicker():
    game = walker(("travel-points",))
    roads = {"0101": hexes("0102"), "0102": hexes("0201")}
    game.send(keyed({"0201": Entry("mountains")} | {k: Entry(roads=v) for k, v in roads.items()}))
    game.run("party at 0101")
    assert way(game, "0201") == "0201"
    game.run("party at 0201")
    assert way(game, "0102 0101") == "0102 0101"


def test_waypoints_are_taken_in_order_and_kept_when_the_map_changes(game):
    assert way(game, "0104 0402") == "0102 0103 0104 0203 0303 0402"
    game.send(EditHex(at=at("0203"), land="lake"))
    game.send(keyed({"0101": Entry(), "0404": Entry()}))
    assert way_now(game) == "0102 0103 0104 0103 0202 0302 0402"


def way_now(game):
    return " ".join(leg.label for leg in game.play.group(0).travel.route)


def test_a_step_under_way_is_kept_if_the_new_way_starts_with_it(game):
    game.run("party go 0402; pass 1 hour march; party go 0104; expect party left=16")
    game.run("party go 0201; expect party left=6 route=0201")


def test_ground_that_an_animal_cannot_enter_is_avoided(game):
    assert way(game, "0302") == "0201 0302"
    game.run('animal Jumbo "species=Elephant, African"')
    assert game.refusal(Go(through=hexes("0302"))) == "M3"
    assert way(game, "0402") == "0102 0103 0203 0303 0402"


def test_flyers_go_straight():
    flying = walker(("wsg", "animals"), "flyer Sky species=Griffon; set Ada rides=Sky")
    flying.send(vale())
    assert way(flying.run("party at 0101"), "0402", by="air") == "0201 0302 0402"
    flying.run("party follow; expect party hex=0402")


def test_a_boat_keeps_to_water_and_a_wagon_to_roads_and_level_ground(game):
    river = {"0102": Entry(rivers=hexes("0103")), "0104": Entry("lake"), "0204": Entry("lake")}
    game.send(keyed(river | {"0101": Entry(), "0304": Entry("hills"), "0303": Entry("hills")}))
    assert way(game, "0304", by="boat", miles_a_day=36) == "0102 0103 0104 0204 0304"
    assert game.refusal(Go(through=hexes("0301"), by="boat")) == "M3"
    assert game.refusal(Go(through=hexes("0304"), by="wagon")) == "M3"
    assert way(game, "0302", by="wagon") == "0201 0302"
    way(game, "0304", by="boat", miles_a_day=36)
    game.run('expect party arrives="1 12:40"; party follow; expect party hex=0304 land=hills')


def test_it_says_why_there_is_no_way(game):
    for labels, why in (("0204", "only aboard"), ("0909", "not on the map"), ("0101", "already")):
        with pytest.raises(Refusal, match=why):
            way(game, labels)
    with pytest.raises(Refusal, match="has moved"):
        game.send(Go(through=hexes("0104"), path=hexes("0103 0104")))


def test_with_secrets_hidden_only_known_hexes_are_used(game):
    def hidden():
        campaign, _ = apply(game.campaign, Go(through=hexes("0402")), hides_secrets=True)
        return " ".join(leg.label for leg in campaign.groups[0].travel.route)

    game.send(Reveal(hexes=hexes("0402")))
    with pytest.raises(Refusal, match="that they know of"):
        hidden()
    game.send(Reveal(hexes=hexes("0302")))
    assert hidden() == "0201 0302 0402"


def test_the_largest_map_is_crossed_in_many_small_slices(game):
    game.send(largest().but(afresh=True))
    game.send(SetMap(miles=1))
    game.run("party at 001001")
    progress = list(wayfinding.plan(game.play, Go(through=hexes("100100"))))
    assert len(progress) > 50
    assert progress == sorted(progress)
