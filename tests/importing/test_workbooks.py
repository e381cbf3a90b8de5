import tracemalloc
from datetime import date

import pytest

from tests.importing.helpers import ADND, cells, only, zipped
from tests.importing.workbooks import PARTY, book, parts, saved, with_one_string
from wayworn.importing import PartyError, read_party


def names(preview):
    return [row.cells["name"] for row in preview.rows]


def formatted(heading, value, code):
    made = book(Party=[["Name", "STR", heading], ["Brenna", 18, value]])
    made.active["C2"].number_format = code
    return only(saved(made))


def test_a_workbook_gives_the_same_party_as_its_text():
    assert cells(saved(book())) == cells("\n".join(",".join(map(str, row)) for row in PARTY))


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.76, "0%", "18/76"),
        (1, "0%", "18/00"),
        (0.01, "0.00%", "18/01"),
        (0, "00", "18/00"),
        (100, '0"%"', "18/00"),
        (1, "General", "18/01"),
    ],
)
def test_a_percentile_is_read_as_the_sheet_shows_it(value, code, shown):
    assert formatted("%", value, code).cells["str"] == shown


@pytest.mark.parametrize(
    ("day", "code", "shown"),
    [(date(2025, 5, 8), "d-mmm", "5/8"), (date(2020, 12, 1), "mmm-yy", "12/20")],
)
def test_a_date_is_changed_back(day, code, shown):
    assert formatted("HP", day, code).cells["hp"] == shown


def test_a_formula_that_was_never_calculated_is_an_error_and_not_a_guess():
    assert list(formatted("CON", "=7*2", "General").errors) == ["con"]


def test_notes_keep_their_lines_and_lose_their_escapes():
    rows = [["Name", "Notes"], ["Brenna_x000D_", "Owes 5 gp_x000D_\nBrave _xD83D__xDE00_"]]
    row = only(saved(book(Party=rows)))
    assert (row.cells["name"], row.cells["notes"]) == ("Brenna", "Owes 5 gp\nBrave 😀")


def test_what_is_hidden_is_named_as_skipped():
    made = book(Party=PARTY, Old=PARTY)
    made["Old"].sheet_state = "hidden"
    made["Party"].row_dimensions[3].hidden = made["Party"].column_dimensions["B"].hidden = True
    preview = read_party(saved(made), ADND)
    assert names(preview) == ["Brenna"]
    assert preview.skipped == (
        "Sheet “Party”, row 3, “Tuck”, is hidden.",
        "Sheet “Party”, column 2, “Class”, is hidden.",
        "Sheet “Old” is hidden.",
    )


@pytest.mark.parametrize(
    ("title", "rows"),
    [
        ("Sheet2", [["Item", "Qty", "Notes"], ["Arrows", 400, "silver"]]),
        ("Sheet2", [["Name", "Level"], ["Bless", 1]]),
        ("Sheet2", [["Name", "Class", "Level", "Range"], ["Bless", "Cleric", 1, 60]]),
        ("Sheet2", [["Character", "Item", "Qty"], ["Brenna", "Rope", 2]]),
        ("Spells", [["Name", "Class", "Level"], ["Bless", "Cleric", 1]]),
        ("Armour", [["Name", "AC", "Cost"], ["Chain", 5, 75]]),
        ("Saves", [["Name", "Class", "Poison"], ["Brenna", "F", 12], ["Tuck", "T", 13]]),
    ],
)
def test_a_sheet_that_is_not_the_party_is_named_as_skipped(title, rows):
    preview = read_party(saved(book(Party=PARTY, **{title: rows})), ADND)
    assert names(preview) == ["Brenna", "Tuck"]
    assert [title in line for line in preview.skipped] == [True]


def test_members_may_be_on_several_sheets():
    sheets = {
        "Gear": [["Name", "Qty"], ["Rope", 2]],
        "Sheet1": [["Name", "Level"], ["Brenna", 3]],
        "Sheet2": [["Name", "Species"], ["Dobbin", "Mule"]],
        "Hirelings": [["Name", "Qty"], ["Porter", 2]],
    }
    assert names(read_party(saved(book(**sheets)), ADND)) == ["Brenna", "Dobbin", "Porter"]


@pytest.mark.parametrize("rows", [[["A note"]] * 2001, [list(range(40))] * 800])
def test_a_long_sheet_of_other_notes_is_skipped_and_the_party_is_read(rows):
    preview = read_party(saved(book(Notes=rows, Party=PARTY)), ADND)
    assert names(preview) == ["Brenna", "Tuck"]
    assert [line[:28] for line in preview.skipped] == ["Sheet “Notes” has more than "]


def test_strict_open_xml_is_read():
    def strict(xml):
        for kind in ("spreadsheetml/2006/main", "officeDocument/2006/relationships"):
            new = f"purl.oclc.org/ooxml/{kind.replace('2006/', '')}"
            xml = xml.replace(f"schemas.openxmlformats.org/{kind}", new)
        return xml.replace("<workbook ", '<workbook conformance="strict" ')

    assert cells(zipped({name: strict(xml) for name, xml in parts().items()})) == cells(
        saved(book())
    )


def test_a_large_picture_does_not_count_towards_the_limit():
    assert len(cells(zipped(parts() | {"xl/media/map.png": bytes(6_000_000)}))) == 2


@pytest.mark.parametrize(
    ("columns", "rows", "cause"), [(400, 500, "filled cells"), (100, 250, "million characters")]
)
def test_one_long_string_in_many_cells_is_refused_in_little_memory(columns, rows, cause):
    data = with_one_string("long " * 1500, columns, rows)
    tracemalloc.start()
    try:
        with pytest.raises(PartyError, match=cause):
            read_party(data, ADND)
        assert tracemalloc.get_traced_memory()[1] < 50_000_000
    finally:
        tracemalloc.stop()
