"""Every game has animals, and everyone can carry something (L1, L3)."""

import pytest

from tests.importing.helpers import ADND, OSE, RING, joined, only
from wayworn.importing import read_party

WITHOUT_ANIMAL_RULES = [OSE, ("wsg",), RING]


@pytest.mark.parametrize("rules", [ADND, OSE])
@pytest.mark.parametrize(
    ("header", "cell", "coins"),
    [
        ("Load", "450", 450),
        ("Load", "450 cn", 450),
        ("Carries", "1 200 coins", 1200),
        ("Load", "45 lb", 450),
        ("Load", "45 pounds", 450),
        ("Load (lb)", "45", 450),
        ("Load (coins)", "450", 450),
        ("Load", "None", 0),
        ("Load", "", 0),
    ],
)
def test_a_characters_load_is_read_in_coins_or_pounds(rules, header, cell, coins):
    assert joined(f"Name,CON,{header}\nBrenna,14,{cell}", rules).members[0].carries == coins


@pytest.mark.parametrize("cell", ["heavy", "-3", "4.5 lb", "lots", "9" * 12])
def test_a_load_that_is_no_weight_says_what_to_write(cell):
    assert "450 coins or 45 lb" in only(f"Name,CON,Load\nBrenna,14,{cell}").errors["load"]


def test_a_heros_load_is_not_coins():
    assert joined("Name,Strength,Load\nHild,6,12", RING).members[0].carries == 0


@pytest.mark.parametrize("rules", WITHOUT_ANIMAL_RULES)
def test_the_five_common_animals_join_any_game(rules):
    text = "Name,Species\nA,mule\nB,dromedary\nC,draught horse\nD,horse\nE,heavy warhorse"
    species = [one.sheet.species.name for one in joined(text, rules).members]
    assert species == ["Mule", "Camel", "Draft horse", "Riding horse", "War horse"]


@pytest.mark.parametrize("rules", WITHOUT_ANIMAL_RULES)
def test_other_beasts_need_their_rules(rules):
    preview = read_party("Name,Species\nShaggy,Yak\nSky,giant eagle", rules)
    assert [list(row.errors) for row in preview.rows] == [["species"]]
    assert "“Sky” is a flying mount" in preview.skipped[-1]


@pytest.mark.parametrize(("cell", "coins"), [("250 lb", 2500), ("heavy", 2001), ("none", 0)])
def test_an_animal_carries_its_weight_or_the_least_of_its_band(cell, coins):
    assert joined(f"Name,Species,Load\nBess,Mule,{cell}", OSE).members[0].carries == coins
