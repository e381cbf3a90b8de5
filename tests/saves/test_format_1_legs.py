"""Format 1 took a leg off the route as it started. What was left of it goes back on."""

import json

import pytest

from tests.plays import finish, plain_answer
from tests.saves.make_fixture import FIXTURES
from wayworn import commands as c
from wayworn.campaign import Follow
from wayworn.core.clock import HOUR
from wayworn.engine import apply
from wayworn.saves import snapshot
from wayworn.saves.backup import read_backup
from wayworn.saves.link import read_link
from wayworn.world.route import MILE

OLD = json.loads((FIXTURES / "format-1-legs.json").read_text())


def opened(name):
    return read_backup(OLD[name]["backup"].encode()).campaign


def carried_on(campaign):
    return finish(campaign, plain_answer(campaign))[0]


def ahead(campaign):
    return [(leg.label, leg.left / MILE) for one in campaign.groups for leg in one.travel.route]


def labels(campaign):
    return [label for label, _ in ahead(campaign)]


@pytest.mark.parametrize("name", OLD)
def test_a_link_gives_the_same_as_a_backup(name):
    assert read_link(OLD[name]["link"]).campaign == opened(name)


@pytest.mark.parametrize(
    ("name", "left", "whole", "arrival"),
    [
        ("walking", 24, 30, 32),
        ("rugged", 4.5, 9, 8),
        ("in camp", 12, 30, 32),
        ("mule", 9, 10, 73),
        ("scouts", 12, 20, 10),
        ("set aside", 24, 30, 32),
        ("roll owed", 12, 30, 32),
    ],
)
def test_a_paused_leg_neither_loses_its_miles_nor_eats_the_next(name, left, whole, arrival):
    campaign, later = opened(name), [("Pass", whole), ("Keep", whole)]
    assert (ahead(campaign), campaign.groups[-1].scene.name) == ([("Ford", left), *later], "")
    after = carried_on(campaign)
    assert (ahead(after), after.groups[-1].scene.name, after.now) == (later, "Ford", arrival * HOUR)


@pytest.mark.parametrize("name", ["walking", "hex", "days"])
def test_stopping_skips_no_ground(name):
    assert ahead(apply(opened(name), c.Stop())[0]) == ahead(opened(name))
    assert "Ford" in labels(opened(name))


def test_the_route_goes_to_the_group_that_was_following_it():
    assert [len(group.travel.route) for group in opened("scouts").groups] == [0, 3]


def test_a_leg_that_was_started_over_another_joins_it():
    assert ahead(opened("two legs")) == [("Pass", 12), ("Keep", 9)]
    assert ahead(carried_on(opened("two legs"))) == [("Keep", 9)]


@pytest.mark.parametrize(
    ("name", "arrival"), [("hex", 4), ("hex tomorrow", 28), ("days", 48), ("days tomorrow", 48)]
)
def test_a_paused_hex_ends_where_and_when_it_would_have(name, arrival):
    after = carried_on(opened(name))
    assert (labels(after), after.groups[0].scene.name) == (["Pass", "Keep"], "Ford")
    assert after.now == arrival * HOUR


def test_a_hex_that_was_not_the_routes_ends_in_its_own_land():
    after = carried_on(opened("hex off the route"))
    scene = after.groups[0].scene
    assert (labels(after), scene.land, scene.grazing) == (["Ford", "Pass", "Keep"], "desert", False)


def test_the_days_left_before_an_event_become_hexes():
    campaign = opened("days to an event")
    assert labels(campaign) == ["", "", "Ford", "Pass", "Keep"]
    after = carried_on(campaign)
    assert (labels(after), after.now) == (["Ford", "Pass", "Keep"], 72 * HOUR)


def test_each_wandering_check_that_was_owed_reads_the_tables_roll():
    campaign = apply(opened("second roll owed"), c.EnterRolls(rolls=((1,),)))[0]
    while campaign.halt.kind == "dice":
        campaign = apply(campaign, plain_answer(campaign))[0]
    assert [(one.group, one.at) for one in campaign.encounters] == [(3, 12 * HOUR)]


@pytest.mark.parametrize(("name", "wandering"), [("walking", False), ("roll owed", True)])
def test_new_rules_are_off_and_wandering_checks_are_as_they_were(name, wandering):
    now = opened(name).settings
    assert not any((now.weather, now.getting_lost, now.loads, now.healing))
    assert now.wandering == wandering


def test_a_scene_stands_until_another_land_is_entered():
    old = json.loads(OLD["walking"]["backup"])["campaign"]
    old["route"][1]["land"] = "desert"
    campaign, seen = carried_on(snapshot.loaded(old, 1)), []
    for _ in range(2):
        campaign = finish(campaign, Follow(until="leg"))[0]
        scene = campaign.groups[0].scene
        seen.append((scene.land, scene.predates_lands, scene.grazing))
    assert seen == [("plains", True, True), ("desert", False, False)]


def test_turning_loads_on_leaves_an_animal_in_its_band():
    mule = opened("mule").members[-1]
    assert mule.carries == mule.sheet.least_weight > mule.sheet.species.normal_load
