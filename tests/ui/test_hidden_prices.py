"""A key or a tap on the map has no button of its own, and must still show its price."""

from tests.ui.test_map import drawn, seated, touch
from tests.ui.test_screen import shown
from wayworn import commands as c
from wayworn.ui.map.panel import one_tap_away
from wayworn.world.route import Leg


def keyed(referee, key):
    return [one["class"] for one in shown(referee) if one["data-key"] == key]


def test_a_round_appears_when_it_carries_a_risk(adnd):
    adnd.spend(5, "turns", "Exert").key(*"r" * 8)
    assert keyed(adnd, "r") == []
    assert keyed(adnd.key("r"), "r") == ["risky"]


def test_so_does_the_next_leg_on_a_first_screen(adnd):
    for miles, styles in (6, []), (24, ["risky"]):
        group = adnd.campaign.groups[0]
        travel = group.travel.but(route=(Leg(miles=miles),), push=4 * bool(styles))
        campaign = adnd.campaign.but(groups=(group.but(travel=travel),))
        adnd.app.take_up(adnd.app.repository.create(campaign))
        assert adnd.app.unplayed
        assert [one.replace("deadly", "risky") for one in keyed(adnd.send("resize"), "n")] == styles


def test_a_step_on_the_map_has_its_price_wherever_it_can_be_taken():
    referee = seated("5e")
    assert not drawn(referee, "pin chance")
    referee.app.send(c.SetPace(push=4), c.Pass(count=8, unit="hour", activity="march"))
    referee.send("resize")
    assert len(drawn(referee, "pin chance")) == len(one_tap_away(referee.app)) > 0
    assert "Each % is the chance of harm. At worst:" in referee.text
    assert referee.tap("Open the map").find("Hex 0306", "button")["class"] == "risky"
    assert "The risk:" in touch(referee, "0306").text
