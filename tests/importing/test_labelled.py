"""Parties in a referee's own notes."""

import pytest

from tests.importing.helpers import ADND, OSE, cells, only
from wayworn.importing import read_party


def some(source, *keys, rules=ADND):
    return [tuple(row.get(key) for key in keys) for row in cells(source, rules)]


@pytest.mark.parametrize(
    "text",
    [
        "Name: Brenna\nLevel: 3\nHP: 20\n\nName: Old Tuck\nLevel: 2\nHP: 7",
        "Name: Brenna\nLevel: 3\nAC: 4\nHP: 20\nName: Old Tuck\nHP: 7\nAC: 7\nLevel: 2",
        "## Party\n- **Name:** Brenna\n- **Level:** 3, HP: 20\n\n**Name**: Old Tuck\nLevel 2, hp 7",
        "Level: 3\nName: Brenna\nHP: 20\n\nLevel: 2\nName: Old Tuck\nHP: 7",
        "Name: Brenna; Level: 3; HP: 20\nName: Old Tuck; Level: 2; HP: 7",
    ],
)
def test_blocks_of_labelled_lines(text):
    assert some(text, "name", "level", "hp") == [("Brenna", "3", "20"), ("Old Tuck", "2", "7")]


def test_what_a_block_does_not_use_is_listed():
    preview = read_party("Name: Brenna\nAlignment: Lawful\nShe hums.\nLevel: 3", ADND)
    assert [word in " ".join(preview.skipped) for word in ("Alignment", "She hums")] == [True] * 2


@pytest.mark.parametrize(
    "text",
    [
        "Name\nMax\nBrenna",
        "Max\nBrenna",
        "Name,Class,HP\nMax,,\nBrenna,Thief,4",
        "Name,HP\nMax,9\nBrenna,4",
    ],
)
def test_a_first_member_may_be_called_max(text):
    assert some(text, "name") == [("Max",), ("Brenna",)]


@pytest.mark.parametrize("points", ["hp 25 and 19", "(hp 25 & 19)", "hp 25, and 19; ML 10"])
def test_hit_points_joined_by_and_are_one_each(points):
    assert some(f"2 Ogres: AC 5, HD 4+1, {points}", "hp", rules=OSE) == [("25",), ("19",)]


@pytest.mark.parametrize(
    "line",
    [
        "Odo: AC 4; Cleric 6; hp 25",
        "Odo; Cleric 6; AC 4; hp 25",
        "Odo: AC 4; MV 9; hp 25; Cleric 6; AL LG",
        "Odo (AC 4; C6; hp 25)",
        "Odo: AC 4, 6th-level cleric, hp 25",
    ],
)
def test_a_class_among_the_stats_is_read(line):
    assert some(line, "name", "class", "level") == [("Odo", "cleric", "6")]


def test_a_score_or_a_saving_throw_is_no_class():
    row = only("Gerta: AC 3; hp 29; Save C6; S 17; I 9; W 10; D 13; C 16; Ch 11")
    assert (row.cells["class"], row.cells["con"]) == ("fighter", "16")


def test_a_markdown_table_loses_its_markup():
    assert some("|Name|HP|\n|-|-|\n|**[[Brenna]]**|9|", "name", "hp") == [("Brenna", "9")]
