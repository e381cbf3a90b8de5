"""What a party is told, and is doing, on its way to a dungeon and once inside."""

from tests.ui.conftest import calm
from wayworn import commands as c
from wayworn.journal import public, sentence
from wayworn.world.route import Leg

TOMB = (Leg(land="swamp", label="Salt Tomb", ends_in="dungeon"),)


def test_a_route_that_ends_in_a_dungeon_sets_them_exploring(ose):
    ose.app.send(c.SetRoute(route=TOMB))
    ose.send("resize").tap("Next leg", "+1 turn")
    assert ose.campaign.groups[0].activity == "explore"
    assert "rest in 4 turns" in ose.text


def test_a_lost_party_only_thinks_that_it_has_crossed_to_a_place():
    referee = calm("travel-points", getting_lost=True).roll_at_the_table()
    referee.app.send(c.SetRoute(route=TOMB))
    referee.send("resize").tap("Next leg").roll(1)
    assert "Crossed swamp to Salt Tomb (they think) for 2 points" in referee.text
    told = " ".join(map(sentence, public(referee.app.latest_rulings)))
    assert "Crossed swamp to Salt Tomb for 2 points" in told


def test_a_numbered_squad_is_named_once(band):
    band.tap("Add foes").fill({"Who": "6 goblins, HD 1-1"}).tap("Add, and fight")
    assert "Goblin 1 to 6: joined." in band.text
    band.tap("Goblin 3: 3", "−3", *["+1 round"] * 4)
    assert "Old Wick, Goblin 1, Goblin 2 and Goblin 4 to 6: exhausted" in band.text
