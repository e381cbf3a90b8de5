"""Hunger and living off the land, through the screen (A11 to A13, J7, C6)."""

import pytest

from tests.ui.conftest import calm
from wayworn import commands as c
from wayworn.games import games
from wayworn.party.supplies import Diet, Stores


def offered(party):
    names = {one.name for one in party.page.all("button") if "Here" in one["data-do"]}
    return names | {one.name for one in party.page.all("button")} & {"Look for water"}


def in_the_desert(game, *, counted=True):
    party = calm(game)
    party.app.send(c.SetStores(stores=Stores(counted=counted, food=20, water=20)))
    party.app.send(c.SetScene(scene=party.app.group.scene.but(land="desert", has_water=False)))
    return party.send("resize")


@pytest.mark.parametrize(
    ("game", "taps"),
    [
        ("adnd", {"Forage", "Hunt", "Look for water"}),
        *((game, {"Look for water"}) for game in ("ose", "5e", "travel-points")),
        ("one-ring", set()),
    ],
)
def test_each_game_offers_its_own_share_while_the_stores_are_counted(game, taps):
    assert offered(in_the_desert(game)) == taps
    assert not offered(in_the_desert(game, counted=False))


def test_water_that_is_found_is_not_looked_for_again():
    party = in_the_desert("adnd").roll_at_the_table().tap("Look for water").roll(1)
    assert "They find water." in party.text
    assert offered(party) == {"Forage", "Hunt"}


@pytest.mark.parametrize("game", games())
def test_every_game_counts_the_days_on_the_row(game):
    party = calm(game)
    first = party.campaign.members[0]
    party.app.send(c.EditMember(member=first.but(food=Diet(allowed="none"))))
    assert "1 day without food" in party.send("resize").tap("Camp").row(first.name)


def test_a_row_says_what_hunger_costs():
    party = calm("adnd").tap("Brenna", "Overrule").fill({"Hunger and thirst": "Incapacitated"})
    form = party.find("Hunger and thirst", "select").within("form")
    party.press(next(form.all("button")))
    for said in ("Incapacitated", "−4 saves", "must eat and drink by dawn, or die"):
        assert said in party.row("Brenna")
