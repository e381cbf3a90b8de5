"""What goes wrong on a trip: the fallen, a tired flyer, being lost, and coming together again."""

import re

import pytest

from tests.maps import at
from tests.marches import in_the_marches
from tests.ui.conftest import calm
from tests.ui.referee import Referee
from tests.ui.restless import running
from tests.ui.test_journeys import filled, the_news, top
from wayworn import commands as c
from wayworn.campaign import Timer
from wayworn.core.clock import DAY, HOUR, MINUTE
from wayworn.core.work import finish
from wayworn.forecast.route import Trip
from wayworn.map_commands import Go
from wayworn.rules.animals.overrule import SetFlyer
from wayworn.rules.api.steps import PitchCamp
from wayworn.world.encounters import Encounter
from wayworn.world.route import Leg

ASKED = "Not everyone can go on"


def order(referee, *commands):
    referee.app.send(*commands)
    return referee.send("resize")


def fell(referee, name):
    return order(referee, c.ChangeHitPoints(who=referee.member(name).id, by=-40))


def bound_for(referee, *legs):
    return order(referee, c.SetRoute(route=legs))


def planned(referee):
    return finish(Trip(referee.campaign, 0).travel()).arrives


@pytest.mark.parametrize("game", ["ose", "adnd", "die-hard", "5e", "travel-points"])
@pytest.mark.parametrize("hour", [7, 20])
def test_one_answer_carries_the_fallen_for_days_as_planned(game, hour):
    party = calm(game)
    fallen = party.campaign.members[0].name
    order(party, c.SetStores(stores=party.campaign.stores.but(counted=False)))
    bound_for(fell(party, fallen), *[Leg(miles=10)] * 9)
    order(party, c.SetClock(day=1, hour=hour, minute=0))
    arrives = planned(party)
    assert f"Carried whenever they cannot go on: {fallen}." in party.tap("Route").text
    assert ASKED in party.send("close").send("Follow").text
    party = Referee(party.storage).tap("Tie to the mount" if game == "adnd" else "Carry")
    while party.campaign.halt:
        assert party.campaign.halt.kind == "paused"
        party.tap("Carry on")
    assert party.campaign.now == arrives > DAY
    assert (len(party.campaign.groups), party.app.group.travel.route) == (1, ())
    assert (party.campaign.heeded, party.member(fallen).coping) == ((), None)


def test_the_next_leg_can_leave_them_instead():
    party = bound_for(fell(calm("ose"), "Nettle"), Leg(miles=30)).tap("Next leg", "Leave resting")
    while party.campaign.halt:
        party.tap("Carry on")
    assert (party.campaign.now, party.member("Nettle").group > 0) == (DAY + 2 * HOUR, True)


def test_the_answer_ends_with_the_days_travel():
    party = fell(calm("ose"), "Nettle").tap("Travel for the day", "Carry", "Camp")
    assert ASKED in party.tap("Travel for the day").text


def test_an_answer_given_while_exploring_is_not_one_for_the_road():
    party = fell(calm("ose"), "Nettle").spend(1, "turns", "Explore").tap("Carry")
    assert ASKED in party.tap("Travel for the day").text


def test_the_news_does_not_put_down_someone_who_has_been_taken_up_again():
    party = bound_for(fell(calm("ose"), "Nettle"), Leg(miles=60))
    order(party, c.StartTimer(timer=Timer(name="Curse", left=DAY + HOUR))).tap("Next leg", "Carry")
    assert (party.campaign.now, party.member("Nettle").coping) == (DAY + HOUR, "carry")
    assert "no longer carried" not in the_news(party)


def test_no_night_is_spent_waiting_for_a_mount_that_is_cut_down(adnd):
    bound_for(adnd, Leg(miles=30)).spend(1, "hours", "March")
    assert fell(adnd, "Bess").tap("Next leg").campaign.now == HOUR
    assert "Bess has no hit points left." in adnd.text


@pytest.mark.parametrize(("start", "lands"), [(9, 400), (16, 24 * 60 + 30)])
def test_a_tired_flyer_goes_on_when_rested_if_there_is_light(adnd, start, lands):
    order(adnd, c.Remove(members=tuple(one.id for one in adnd.campaign.members)))
    adnd.tap("Add", "Flyer").fill({"Name": "Gale", "Species": "Griffon"}).tap("Add")
    order(adnd, c.SetClock(day=1, hour=start, minute=10), c.SetPace(by_air=True))
    order(adnd, SetFlyer(who=adnd.member("Gale").id, condition="fatigued"))
    assert adnd.app.play.rest_owed(adnd.app.here[0]) == 3 * HOUR
    assert planned(bound_for(adnd, Leg(miles=5))) == lands * MINUTE
    assert adnd.tap("Next leg").campaign.now == lands * MINUTE


def test_each_encounter_card_lasts_until_it_is_put_away():
    party = calm("ose")
    order(party, c.Split(members=(party.member("Nettle").id,), name="Scouts"))
    scouts = party.campaign.groups[1].id
    alert = {"on_watch": (), "party_surprised": False, "foes_surprised": False}
    met = tuple(
        Encounter(group=group, at=0, what=what, distance="10 yards", reaction="hostile", **alert)
        for group, what in ((0, "Wolves"), (scouts, "Bandits"))
    )
    party = order(running(party.campaign.but(encounters=met)), c.Rejoin(group=scouts))
    assert [(one.group, one.what) for one in party.campaign.encounters] == [
        (0, "Wolves"),
        (0, "Bandits"),
    ]
    assert "Bandits" in party.tap("It is over").text
    assert "Wolves" not in party.text


def after_supper(game, treasure):
    party = calm(game, loads=True)
    stores = {"counted": True, "food": 30, "water": 20, "fodder": 10, "treasure": treasure}
    dry = party.app.group.scene.but(has_water=False, grazing=False)
    order(party, c.SetScene(scene=dry), c.SetStores(stores=party.campaign.stores.but(**stores)))
    return order(party, PitchCamp(seconds=HOUR))


def test_nothing_need_be_dropped_for_a_speed_that_supper_has_bought():
    party = after_supper("ose", 4080)
    assert "6 miles a day as packed. The stores now allow 12 miles a day" in party.html
    assert "12 miles a day, slowed by" in party.tap("Camp").html


def test_what_was_eaten_need_not_be_lifted():
    party = after_supper("die-hard", 3230)
    left = party.campaign.unstowed
    assert f"cannot lift it all: drop {left} coins." in party.html
    for kept, over in (3231 - left, 1), (3230 - left, 0):
        order(party, c.SetStores(stores=party.campaign.stores.but(treasure=kept)))
        assert party.campaign.unstowed == over


def test_removing_a_mule_that_was_cut_down_asks_about_its_load():
    party = fell(calm("ose", loads=True), "Parsnip").tap("Parsnip", "More for", "Remove")
    assert "Parsnip bore" in party.text
    assert party.tap("Remove, and lose the load").campaign.stores.food == 0


def test_fodder_is_dropped_before_food_once_the_mule_is_gone():
    party = calm("ose", loads=True).tap("Parsnip", "More for", "Remove", "Remove, and save")
    assert re.search(r"Drop \d+ food and 8 fodder to make", party.html)


@pytest.mark.parametrize("told", [True, False])
def test_those_who_were_lost_are_back_in_the_land_where_they_strayed(told):
    party = bound_for(calm("ose"), Leg(land="forest", miles=2), Leg(land="desert", miles=4))
    group = party.app.group
    lost = group.but(travel=group.travel.but(lost=True))
    party = running(party.campaign.but(groups=(lost,)))
    if told:
        assert "Desert" in top(party.spend(2, "hours", "March"))
        order(party, c.FindTheWay())
    else:
        party.tap("Travel for the day")
    assert "Forest" in top(party)


@pytest.mark.parametrize("instead", [c.SetRoute(route=()), Go(through=(at("0502"),))])
def test_a_step_that_is_given_up_leaves_them_in_their_hex(instead):
    party = order(running(in_the_marches(start="0601")), Go(through=(at("0701"),)))
    assert "Mountains" in top(party.spend(1, "hours", "March"))
    assert "Hills" in top(order(party, instead))


def test_light_comes_before_the_dungeons_rest():
    party = calm("ose").send("SetScene?scene.place=dungeon").tap("Explore", *["+1 turn"] * 5)
    assert filled(party) == ["Light a torch"]
    assert filled(party.tap("Light a torch")) == ["Rest this turn"]
