import pytest

from tests.importing.helpers import added
from wayworn.campaign import new_campaign
from wayworn.importing import PartyError
from wayworn.importing.foes import read_foes


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("6 goblins, HD 1-1", ("Goblin", "6", "1-1", "3", "9")),
        ("6 goblins hd1–1", ("Goblin", "6", "1-1", "3", "9")),
        ("3 wolves, HD 2+2, hp 11, AC 7", ("Wolf", "3", "2+2", "11", "7")),
        ("2 lizard men: AC 5 [14], HD 2+1 (10hp)", ("Lizard man", "2", "2+1", "10", "5")),
        ("Cyclops, HD 13*", ("Cyclops", "1", "13*", "58", "9")),
        ("six goblins, HD 1-1", ("Goblin", "6", "1-1", "3", "9")),
        ("A dozen Orcs HD 1, 5 hp each", ("Orc", "12", "1", "5", "9")),
        ("an ogre, HD 4+1", ("Ogre", "1", "4+1", "19", "9")),
        ("One Eye, HD 3", ("One Eye", "1", "3", "13", "9")),
        ("Dragon, HD 10, AC –1", ("Dragon", "1", "10", "45", "-1")),
        ("Dragon AC −1 [20] HD 10", ("Dragon", "1", "10", "45", "-1")),
        ("Goblin Armour Class 6 [13] Hit Dice 1-1 (3hp)", ("Goblin", "1", "1-1", "3", "6")),
        ("Bear: AC 6, HD 4, Att 2 claws and 1 bite", ("Bear", "1", "4", "18", "6")),
    ],
)
def test_foes_are_read_as_typed(typed, expected):
    (row,) = read_foes(typed, ("die-hard",))
    assert tuple(row.cells[key] for key in ("name", "count", "hd", "hp", "ac")) == expected
    assert (row.kind, row.errors) == ("monster", {})


@pytest.mark.parametrize(
    "typed",
    [
        "2 goblins, HD 1-1 and 1 ogre, HD 4+1",
        "two goblins HD 1-1, an ogre HD 4+1",
        "2 goblins hd 1-1; ogre hd 4+1",
        "2 goblins HD 1-1 & 1 ogre AC 5 HD 4+1",
        "2 goblins (AC 6, HD 1-1, hp 3, 4) and an ogre (AC 5, HD 4+1)",
        "2 goblins: HD 1-1, hp 3, 4, 1 ogre: HD 4+1",
        "2 Goblins: AC 6, HD 1-1, Att 1 × spear, ML 7. Ogre: AC 5, HD 4+1",
    ],
)
def test_each_kind_on_a_line_joins(typed):
    members = added(read_foes(typed, ("die-hard",)), new_campaign("Test", "die-hard")).members
    assert [(one.name, one.sheet.hit_dice) for one in members] == [
        ("Goblin 1", "1-1"), ("Goblin 2", "1-1"), ("Ogre", "4+1"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("6 goblins", "hit dice"),
        ("2 goblins HD 1 ogre HD 4", "two lots of hit dice"),
        ("2 goblins, HD 1-1 and 1 ogre", "hit dice for “ogre”"),
        ("2 goblins, HD 1-1 and 1 ogre, AC 5", "hit dice for “ogre”"),
        ("2 goblins and an ogre, HD 4+1", "hit dice for “goblins”"),
    ],
)
def test_every_kind_needs_hit_dice(typed, message):
    with pytest.raises(PartyError, match=message):
        read_foes(typed, ("die-hard",))
