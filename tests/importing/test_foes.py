import pytest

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
    ],
)
def test_foes_are_read_as_typed(typed, expected):
    (row,) = read_foes(typed, ("die-hard",))
    assert tuple(row.cells[key] for key in ("name", "count", "hd", "hp", "ac")) == expected
    assert (row.kind, row.errors) == ("monster", {})


def test_foes_need_hit_dice():
    with pytest.raises(PartyError, match="hit dice"):
        read_foes("6 goblins", ("die-hard",))
