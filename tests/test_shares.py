"""Stowing (L2) against trying every way there is."""

from itertools import product
from random import Random

import pytest

from tests.examples.driver import Game
from wayworn.engine.pace import ground_speed
from wayworn.party.loads import Weights
from wayworn.rules.common.shares import Cargo, Porter, shares


def splits(count, ways):
    heads = product(range(count + 1), repeat=ways - 1)
    return [(*head, count - sum(head)) for head in heads if sum(head) <= count]


def every_way(cargo, ways, coin=1):
    """The weight on each back."""
    *things, coins = cargo.counts
    parts, sizes = (splits(n, ways) for n in (*things, coins // coin)), (*cargo.weights, coin)
    return {
        tuple(sum(map(int.__mul__, back, sizes)) for back in zip(*one, strict=True))
        for one in product(*parts)
    }


def any_porter(rng, who):
    rooms = sorted(rng.sample([0, 1, 19, 20, 21, 39, 40, 42, 60, 81, 100], rng.randint(1, 3)))
    speeds = sorted(rng.sample([1, 2, 3, 4], len(rooms)), reverse=True)
    tiers = tuple(zip(rooms, speeds, strict=True))
    return Porter(who, rng.randrange(3), tiers, rng.choice([0, *rooms]))


def judged(porters, loads):
    """The party's speed, and whether everyone is at ease."""
    pairs = [*zip(porters, loads, strict=True)]
    speeds = (max([0, *(own for room, own in one.tiers if load <= room)]) for one, load in pairs)
    return min(speeds), all(load <= one.at_ease for one, load in pairs)


@pytest.mark.parametrize("weights", [Weights(40, 20, 20), Weights(80, 20, 10)])
def test_no_way_is_faster_or_as_fast_with_nobody_burdened(weights):
    rng, lifted = Random(0), 0
    for _ in range(400):
        porters = [any_porter(rng, who) for who in range(rng.randint(1, 3))]
        cargo = Cargo(tuple(rng.randint(0, most) for most in (2, 2, 1, 3)), weights)
        ways, (given, left) = every_way(cargo, len(porters)), shares(cargo, porters)
        best = max(judged(porters, way) for way in ways)
        loads = tuple(given[one.who] for one in porters)
        assert (sum(loads) + left, bool(left)) == (cargo.weight, not best[0])
        if not left:
            lifted += 1
            assert (loads in ways, judged(porters, loads)) == (True, best)
    assert 100 < lifted < 400


def speed(game, loads):
    play = game.play
    for member, load in zip(game.campaign.members, loads, strict=True):
        play.update(member.but(stowed=load))
    play.set_activity(0, "march")
    return 0 if play.lineup.hindered else ground_speed(play, play.group(0))


@pytest.mark.parametrize("rules", ["wsg", "wsg animals", "die-hard"])
def test_no_way_gives_a_real_party_a_better_pace(rules):
    rng = Random(rules)
    for _ in range(12):
        game = Game(f"rules {rules}; set campaign loads=on")
        game.run(f"set scene land={rng.choice(['plains', 'hills', 'swamp'])}")
        for name in ("Ann", "Bo"):
            carries = rng.choice([350, 700, 1050, 1500]) - rng.choice([0, 10, 30, 50])
            game.run(f"character {name} move={rng.choice([40, 30])} carries={carries}")
        game.run("animal Bess species=Mule")
        normal = game.moment("Bess").animal.species.normal_load
        game.run(f"set Bess carries={normal - rng.choice([0, 30, 50])}")
        water, food, coins = rng.randint(0, 2), rng.randint(0, 2), rng.choice([0, 10, 20])
        cargo = Cargo((water, food, 0, coins), Weights(40, 20, 20))
        game.run(f"stores water={water} food={food} treasure={coins}")
        best = max(speed(game, way) for way in every_way(cargo, 3, coin=10))
        assert speed(game, [one.stowed for one in game.campaign.members]) == best
