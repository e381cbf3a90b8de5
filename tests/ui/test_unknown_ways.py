"""A route that runs beyond the players' map, which shows only as far as they know it (M6)."""

from tests.maps import at, keyed
from tests.marches import entries, in_the_marches
from tests.plays import finish
from tests.ui.restless import running
from wayworn import commands as c
from wayworn.campaign import Follow
from wayworn.core.clock import HOUR
from wayworn.forecast.dice import KindDice
from wayworn.map_commands import Go

TO_THE_PEAK = Go(through=[at("0902")])


def ordered(campaign, *commands):
    referee = running(campaign)
    referee.app.send(*commands)
    return referee.send("resize")


def test_the_recap_goes_no_further_than_they_know():
    referee = ordered(in_the_marches(), TO_THE_PEAK)
    assert "36 miles to Wyrm Peak" in referee.text
    assert "is at 0305 Oakhurst, 6 miles from 0404." in referee.send("copy-recap").device.copied


def test_the_group_on_show_is_still_marked():
    referee = ordered(in_the_marches(), TO_THE_PEAK, c.Split(name="Scouts", members=(2,)))
    referee.send("secrets")
    assert referee.find("The party", "button")["aria-pressed"] == "true"


def test_a_new_torch_is_not_offered_as_if_for_another_group():
    referee = ordered(in_the_marches(), TO_THE_PEAK).send("secrets").send("Light")
    assert referee.tap("+1 hour").find("New torch", "button").text == "New torch"


def test_the_miles_of_pressing_on_do_not_tell_how_far_it_runs():
    def offered(goal):
        campaign = in_the_marches("5e", key=keyed(entries(), miles=1))
        referee = ordered(campaign, Go(through=[at("0306"), at(goal)]))
        (group,) = referee.campaign.groups
        travel = group.travel.but(marched=8 * HOUR, overlong=True)
        group = group.but(travel=travel, scene=group.scene.but(place="wilderness"))
        referee.app.save.record(referee.campaign.but(groups=(group,)), [])
        return referee.send("secrets").find("2 more hours", "button").text

    assert offered("0307") == offered("0408")


def test_a_lost_partys_load_gives_the_pace_over_the_land_that_they_expect():
    referee = ordered(in_the_marches(start="0404", loads=True, getting_lost=True), TO_THE_PEAK)
    (group,) = referee.campaign.groups
    lost = group.but(travel=group.travel.but(lost=True, veer="left", guided=True))
    astray = finish(referee.campaign.but(groups=(lost,)), Follow(until="leg"), dice=KindDice())
    referee.app.save.record(*astray)
    assert "The pace: 1.5 miles an hour" in referee.send("show?dialog=load&who=1").text
    referee.send("secrets")
    assert "The pace: 2 miles an hour" in referee.send("show?dialog=load&who=1").text
