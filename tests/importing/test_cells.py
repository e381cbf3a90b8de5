import pytest

from tests.importing.helpers import ADND, OSE, only


def row_with(header, text, rules=ADND):
    return only(f"Name\t{header}\nBrenna\t{text}", rules)


@pytest.mark.parametrize(
    ("header", "text", "shown"),
    [
        ("STR", "18/00", "18/00"),
        ("STR", "18(76)", "18/76"),
        ("STR", "'18/03", "18/03"),
        ("CON", "14.0", "14"),
        ("CON", "16 (+2)", "16"),
        ("HP", "12 / 20", "12/20"),
        ("HP", "−2/8", "-2/8"),
        ("AC", "6 [13]", "6"),
        ("AC", "–1", "-1"),
        ("Mv", "90’ (30’)", "90' (30')"),
        ("Mv", '12"', "120' (40')"),
        ("Mv", "9”", "90' (30')"),
        ("Class", "M-U", "magic-user"),
        ("Class", "Half-elf Ranger", "ranger"),
        ("Level", "3rd", "3"),
    ],
)
def test_a_plain_value_is_read_without_remark(header, text, shown):
    row = row_with(header, text)
    key = header.lower().replace("mv", "move")
    assert (row.cells[key], row.notes, row.errors) == (shown, {}, {})


@pytest.mark.parametrize(
    ("key", "text", "shown"),
    [
        ("move", "120", "120' (40')"),
        ("move", "40'", "120' (40')"),
        ("move", "9", "90' (30')"),
        ("move", "60' (20') / 180' (60') flying", "60' (20')"),
        ("ac", "[13]", "6"),
        ("ac", "15 [4]", "4"),
        ("ac", "15", "15"),
        ("class", "Dwarf", "fighter"),
        ("class", "MU/Ranger", "ranger"),
        ("str", "18-Mar", "18/03"),
        ("str", "0.236842", "18/76"),
        ("hp", "8-May", "5/8"),
        ("hp", "5-Aug", "5/8"),
        ("hp", "Dec-20", "12/20"),
        ("hp", "12/20/2025", "12/20"),
        ("hd", "1-Jan", "1-1"),
        ("hd", "2025-01-01", "1-1"),
    ],
)
def test_a_guess_is_named(key, text, shown):
    row = row_with(key, text, OSE)
    assert (row.cells[key], list(row.notes), row.errors) == (shown, [key], {})


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("con", "26"),
        ("con", "1,4"),
        ("con", "#REF!"),
        ("str", "17/50"),
        ("str", "18.5"),
        ("hp", "20/12"),
        ("hp", "1 2"),
        ("hp", "2d8"),
        ("hp", "2020-12-01"),
        ("hd", "2-Jan"),
        ("hd", "1 1/2"),
        ("ac", "4/5/2025"),
        ("move", "36 m"),
        ("class", "Clerc"),
        ("count", "2d4"),
    ],
)
def test_a_bad_cell_keeps_its_text_and_carries_an_error(key, text):
    row = row_with(key, text, OSE)
    assert (row.cells[key], list(row.errors)) == (text, [key])


@pytest.mark.parametrize(
    ("text", "level"), [("F3\t", "3"), ("Level 3 Fighter\t", "3"), ("MU/F\t4/5", "5")]
)
def test_the_level_is_that_of_the_class_kept(text, level):
    row = row_with("Class\tLevel", text)
    assert (row.cells["class"], row.cells["level"]) == ("fighter", level)


def test_every_default_is_named():
    assert row_with("CON", "n/a", OSE).defaulted == ("class", "con", "hp", "move")
