"""A rule set brings its own columns of the lands, and its own species."""

from dataclasses import replace

import pytest

from tests.ui.conftest import calm
from wayworn import registry
from wayworn.commands import Configure
from wayworn.engine import Play, apply
from wayworn.party.bestiary import Beast, plain_bestiary
from wayworn.rules.animals.species import breed, land_species
from wayworn.rules.travel_points.tables import Crossing
from wayworn.world.lands import LANDS
from wayworn.world.route import MILE

TO_LANDS = ("Menu", "Settings", "Journey rules", "Lands")


@pytest.mark.parametrize(
    ("game", "shown"),
    [
        ("adnd", ["Forage, in 6"]),
        ("travel-points", ["Forage, in 6", "Points to cross", "Track, in 6"]),
        ("one-ring", ["It is hard ground"]),
    ],
)
def test_a_land_shows_only_its_games_columns_and_keeps_no_unedited_one(game, shown):
    referee = calm(game).tap(*TO_LANDS, "Swamp")
    labels = ("Forage, in 6", "Points to cross", "Track, in 6", "It is hard ground")
    assert [label for label in labels if label in referee.text] == shown
    assert referee.tap("Save").campaign.settings.lands == LANDS


def test_a_built_in_land_can_be_given_an_added_ones_figures(ose):
    ose.tap(*TO_LANDS, "Hills").fill({"Points to cross": 0}).tap("Save")
    assert set(ose.wrong()) == {"Points to cross"}
    ose.fill({"Points to cross": 1}).tap("Save")
    assert ose.campaign.settings.land("hills").part(Crossing) == Crossing()


def test_a_plain_mule_takes_after_the_guides_once_its_rules_are_on(ose):
    mule, settings = ose.member("Thistle"), ose.campaign.settings
    assert mule.sheet.species.parts == ()
    mixed = settings.but(rules=("travel-points", "animals"))
    campaign, _ = apply(ose.campaign, Configure(name="Mixed", settings=mixed))
    m = Play(campaign).moment(mule.id)
    figures = breed(m.animal.species)
    assert (m.standing.move, m.animal.species.normal_load) == (12, 2000)
    assert (figures.fire, figures.family) == (breed(land_species("Mule")).fire, "mule")


def test_saving_the_guides_figures_unchanged_changes_nothing(adnd):
    before = adnd.member("Dapple")
    assert adnd.tap("Dapple", "Edit").tap("Save").member("Dapple") == before


def test_another_species_brings_its_own_figures(adnd):
    adnd.tap("Dapple", "Edit").fill({"Species": "Yak"}).tap("Save")
    assert adnd.member("Dapple").sheet.species == land_species("Yak")


def test_a_rule_set_can_supply_a_plain_flyer(monkeypatch):
    beasts = {
        "Mule": Beast(40, (420, 420), hp=11),
        "Roc": Beast(120, (900, 900), hp=99, flies=True),
    }
    own = replace(registry.RULE_SETS["die-hard"], bestiary=lambda: plain_bestiary(beasts))
    monkeypatch.setitem(registry.RULE_SETS, "die-hard", own)
    band = calm("die-hard").tap("Add", "Flyer").fill({"Name": "Sky"}).tap("Add")
    assert "36″" in band.row("Sky")
    for member in band.campaign.members:
        band.send(f"amend?who={member.id}&away={member.name != 'Sky'}")
    band.spend(1, "hours", "Fly")
    assert band.campaign.groups[0].travel.distance == 12 * MILE
