"""Stores, rations and shortages (C6)."""

import pytest

from tests.examples.driver import Game
from wayworn import commands as c
from wayworn.campaign import Feed
from wayworn.engine.meals import days_of
from wayworn.party.supplies import Stores
from wayworn.rules.animals.sheet import Climate
from wayworn.world.scene import Scene

DAY = c.Pass(count=1, unit="day")
PAIR = "rules travel-points; character Ann; character Bo"


def stocked(script, food=100, water=100, fodder=100):
    game = Game(script).run("set scene water=no")
    game.send(c.SetStores(stores=Stores(counted=True, food=food, water=water, fodder=fodder)))
    return game


def left(game):
    stores = game.campaign.stores
    return stores.food, stores.water, stores.fodder


def test_food_and_water_are_drawn_apart_at_the_days_close():
    game = stocked(PAIR).run("set Bo food=short water=none; pass 23 hours march")
    assert left(game) == (100, 100, 100)
    assert left(game.run("pass 1 hour march")) == (98.5, 99, 100)


def test_an_early_meal_is_not_eaten_twice():
    game = stocked(PAIR).run("do Ann feed")
    assert [member.fully_fed for member in game.campaign.members] == [True, False]
    assert left(game.run("party camp")) == (98, 98, 100)


@pytest.mark.parametrize(
    ("scene", "wanted"),
    [
        (Scene(has_water=False), (99, 95, 100)),
        (Scene(has_water=True), (99, 100, 100)),
        (Scene(place="dungeon", has_water=False), (99, 95, 96)),
        (Scene(place="town", has_water=False), (100, 100, 100)),
    ],
)
def test_the_scene_spares_the_stores(scene, wanted):
    game = stocked("rules wsg animals; character Ann; animal Bess species=Mule")
    game.send(c.SetScene(scene=scene))
    assert left(game.run("party camp")) == wanted


@pytest.mark.parametrize(("high", "water"), [(50, 96), (51, 94)])
def test_a_ram_drinks_more_over_50_degrees(high, water):
    game = stocked("rules animals; animal Ram species='Ram, giant'")
    game.send(c.SetScene(scene=Scene(has_water=False).with_part(Climate(high_fahrenheit=high))))
    assert game.run("party camp").campaign.stores.water == water


@pytest.mark.parametrize(("dry_days", "water"), [(6, 90), (13, 80)])
def test_a_camel_refills_in_proportion(dry_days, water):
    game = stocked("rules animals; animal Hump species='Camel, bactrian' water=none")
    game.run(f"pass {dry_days} days rest; do Hump feed")
    assert round(game.campaign.stores.water) == water


def test_exactly_enough_asks_nothing():
    game = stocked(PAIR, water=2)
    assert days_of(game.play, "water") == 1
    game.send(DAY)
    assert (game.campaign.halt, game.campaign.stores.water) == (None, 0)


def test_the_referee_chooses_who_goes_without_for_that_day_only():
    game = stocked(PAIR, water=1)
    game.send(DAY)
    assert game.campaign.halt.stores == ("water",)
    assert game.refusal(c.GoWithout(food=(1,))) == "C6"
    game.send(c.GoWithout(water=(1,)))
    game.run("expect Ann fatigue=1; expect Bo fatigue=0")
    game.send(c.SetStores(stores=Stores(counted=True, food=9, water=9)))
    game.run("party camp; expect Ann fatigue=0")


def test_an_empty_store_leaves_nothing_to_choose():
    game = stocked(PAIR, water=0)
    game.send(DAY)
    game.run("expect party day=2; expect Ann fatigue=1; expect Bo fatigue=1")


def test_a_meal_that_is_not_there_is_refused():
    assert stocked(PAIR, food=1).refusal(Feed()) == "C6"


def test_three_days_of_meals_are_the_same_with_or_without_sleep():
    whole = stocked(PAIR).run("pass 3 days rest")
    hourly = stocked(PAIR).run("pass 1 hour explore;" * 72)
    camped = stocked(PAIR).run("pass 8 hours march; party camp;" * 3)
    assert left(whole) == left(hourly) == left(camped) == (94, 94, 100)
