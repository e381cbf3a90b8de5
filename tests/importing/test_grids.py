"""Every kind of source becomes the same lines."""

from itertools import islice

import pytest

from tests.importing.workbooks import book, saved
from wayworn.importing.grids import Limits, ReadError, opened, read_grid
from wayworn.importing.grids.markdown import escaped

KEY = [["Hex", "Terrain", "Notes"], ["0101", "Hills, road", "A cave"], ["0102", "", "Bones"]]


def lines(source, limits=Limits(), **more):  # noqa: B008
    return list(read_grid(opened(source, limits), limits, **more))


def cells(source, **more):
    return [line.cells for line in lines(source, **more)]


@pytest.mark.parametrize(
    "source",
    [
        'Hex,Terrain,Notes\r\n0101,"Hills, road",A cave\r\n,,\r\n0102,,Bones\r\n',
        "Hex;Terrain;Notes\n0101;Hills, road;A cave\n0102;;Bones".encode("utf-16"),
        "Hex\tTerrain\tNotes\n0101\tHills, road\t**A cave**\n0102\t\tBones",
        "|Hex|Terrain|Notes|\n|-|-|-|\n|0101|Hills, road|A [[Caves|cave]]|\n|0102||[Bones](b.md)|",
        "> Hex | Terrain | Notes\n> --|--|--\n> 0101 | Hills, road | A<br>cave\n> 0102 | | Bones",
        saved(book(Key=KEY)),
    ],
    ids=range(6),
)
def test_a_table_is_the_same_in_any_form(source):
    assert cells(source) == KEY


def test_markdown_keeps_its_headings_lists_and_paragraphs():
    text = (
        "---\ntags: map\n---\n## 01.01 - *Saltgate*\n**Terrain:** Plains\n\nA tower,\nshut.\n\n"
        "• 0102 Bog\n  - Leeches\n3. Crows"
    )
    assert [(one.where, one.text, one.kind, one.level, one.opens) for one in lines(text)] == [
        ("Line 2", "tags: map", "aside", 0, False),
        ("Line 4", "01.01 - Saltgate", "heading", 2, True),
        ("Line 5", "Terrain: Plains", "text", 0, True),
        ("Line 7", "A tower,", "text", 0, True),
        ("Line 8", "shut.", "text", 0, False),
        ("Line 10", "0102 Bog", "item", 1, True),
        ("Line 11", "Leeches", "item", 2, True),
        ("Line 12", "3. Crows", "item", 1, True),
    ]


def test_no_cell_is_lost_past_the_headers_width():
    assert cells("|a|b|\n|-|-|\n|1|2|3|")[1] == ["1", "2", "3"]


def test_a_quotation_in_pasted_cells_is_kept():
    assert cells('1\t"Help!" cries a man\n2\t"Crows')[0] == ["1", '"Help!" cries a man']


def test_commas_in_prose_part_nothing_unless_the_subject_knows_the_header():
    assert cells("Hex, Land\n0101, Bog") == [["Hex, Land"], ["0101, Bog"]]
    assert cells("Hex, Land\n0101, Bog", vote=lambda rows: "Hex" in rows[0])[1] == ["0101", "Bog"]


@pytest.mark.parametrize("text", ["HD 2* or *3*", "a|b", "<b>x</b> &amp; [[y]]", r"`c` \ _d_"])
def test_escaped_text_reads_back_as_it_was(text):
    assert cells(escaped(text)) == [[text]]


@pytest.mark.parametrize("entry", ["## {0}\nBog", "- {0} Bog\n  more", "| {0} | Bog |\n| x | y |"])
def test_a_long_text_is_read_in_slices_without_a_seam(entry):
    found = lines("\n".join(entry.format(n) for n in range(500)))
    assert [one.where for one in found] == [f"Line {n}" for n in range(1, 1001)]
    assert len({(one.kind, one.level, one.opens) for one in found[2::2]}) == 1


def test_lines_come_lazily_and_stop_at_the_limit():
    limits = Limits(lines=10)
    grid = read_grid(opened("x\n" * 11, limits), limits)
    assert len(list(islice(grid, 10))) == 10
    with pytest.raises(ReadError, match="more than 10 lines"):
        next(grid)


def test_json_is_refused_as_json():
    with pytest.raises(ReadError, match="JSON"):
        lines('{"months": []}')
