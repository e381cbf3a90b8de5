from random import Random

import pytest

from tests.importing.workbooks import book, saved
from wayworn.core.rulings import Refusal
from wayworn.core.work import finish
from wayworn.importing.grids import ReadError
from wayworn.importing.keys.making import counted_words, map_of
from wayworn.importing.keys.reading import looks_like_a_key, read_key
from wayworn.world.atlas import Atlas
from wayworn.world.hexes import Hex
from wayworn.world.key import check
from wayworn.world.lands import LANDS, Land
from wayworn.world.map import Map


def found(text, lands=LANDS):
    return finish(read_key(text, lands))


def atlas(text, layout="even-columns", lands=LANDS, **chosen):
    command = finish(map_of(found(text, lands), lands, layout, chosen))
    return Atlas(Map(key=command.key, labels=command.labels, layout=layout))


ROWS = [
    ("Farmland, road", "Oakhurst (town)", ""),
    ("Dense woods, road", "Hob's Wood", "Crows watch, and wait."),
    ("Bog", "", ""),
]
PADDED = ("0101", "0102", "0201")


def written(top, row, labels=PADDED):
    return top + "\n".join(row.format(at, *cells) for at, cells in zip(labels, ROWS, strict=True))


HEADER = "Hex\tTerrain\tName\tNotes\n"
TABBED = "{}\t{}\t{}\t{}"
FORMS = {
    "tabs": written(HEADER, TABBED),
    "no header": written("", TABBED),
    "a title like a label": written(f"B2 The Borderlands\n2024\n{HEADER}", TABBED) + "\n0202\n",
    "subheadings": written("", "## {0} {2}\n### Terrain\n{1}\n\n{3}\n"),
    "lost zeros": written(HEADER, TABBED, ("101", "102", "201")),
    "decimals": written(HEADER, TABBED, ("1.01", "1.02", "2.01")),
    "letters": written(HEADER, TABBED, ("A1", "a2", "B1")),
    "pairs": written(HEADER, TABBED, ("(1,1)", "(1, 2)", "2,1")),
    "two columns": written("X\tY" + HEADER[3:], TABBED, ("1\t1", "1\t2", "2\t1")),
    "reordered": written("Vale\n\nDescription;Name;HEX #;Terrain type\n", "{3};{2};{0};{1}"),
    "table": written(
        "# Vale\n\n1200 years on.\n\n| Hex | Land | Place | Notes |\n|-|-|-|-|\n",
        "| **{}** | {} | {} | {} |",
    )
    + "\n\n| d6 | Beast |\n|-|-|\n| 1-3 | Wolf |\n| 4-6 | Bear |",
    "headings": written("# 2024 campaign\n\n", "### Hex {0}: {2}\n- **Terrain:** {1}\n\n{3}\n"),
    "land in the heading": written("", "## {0} {2} ({1})\n{3}\n", ("A1", "A2", "B1")),
    "items": written("2024 edition\n\n", "- **{}** {} — {}. {}"),
    "items, name first": written("", "* {0}: {2} [{1}] {3}", ("01.01", "01.02", "02.01")),
    "nested": written("", "- {0} {2}\n  - Terrain: {1}\n\n  {3}\n"),
    "paragraphs": written("", "**{0}** {2}\nTerrain: {1}\n\n{3}\n"),
    "lines": written("", "{} - {} - {} - {}"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_map(form):
    read = atlas(FORMS[form])
    said = [(read.land(at), read.name(at), read.is_town(at), read.notes(at)) for at in read.hexes()]
    assert said == [
        ("plains", "Oakhurst", True, ()),
        ("forest", "Hob's Wood", False, ("Crows watch, and wait.",)),
        ("swamp", "", False, ()),
        ("plains", "", False, ()),
    ]
    assert read.roads(Hex(1, 1)) == (Hex(1, 2),)
    assert looks_like_a_key(FORMS[form], LANDS)


@pytest.mark.parametrize(
    ("terrain", "land"),
    [
        ("GRASSLANDS", "plains"),
        ("Open country", "plains"),
        ("Marshes / meadow", "swamp"),
        ("forest-mountains", "mountains"),
        ("Volcanoes", "mountains"),
        ("Hills and dunes", "desert"),
        ("Badland", "hills"),
        ("Hills and river", "hills"),
        ("Ocean", "sea"),
        ("dark green", "plains"),
        ("Salt flats", "salt flats"),
    ],
)
def test_the_slowest_word_governs(terrain, land):
    lands = (*LANDS, Land(name="salt flats"))
    assert atlas(f"Hex,Terrain\n0101,{terrain}", lands=lands).land(Hex(1, 1)) == land


def test_a_semicolon_under_headings_parted_by_commas_is_within_its_cell():
    rows = [f"01{row:02},forest; road,Wood {row}," for row in range(1, 9)]
    read = atlas("\n".join(["Hex,Terrain,Name,Notes", *rows, "0109,hills,Top,"]))
    assert [read.name(Hex(1, row)) for row in (1, 8, 9)] == ["Wood 1", "Wood 8", "Top"]


def test_unknown_words_are_counted_and_can_be_assigned():
    text = '0101 green fin\n0102 fin keep "Kastan"\n0103 jungle cities'
    assert counted_words(found(text)) == {"fin": 2, "keep": 1, "jungle": 1, "cities": 1}
    read = atlas(text, fin="desert", keep="town", cities="")
    assert [(read.land(at), read.is_town(at)) for at in read.hexes()] == [
        ("desert", False),
        ("desert", True),
        ("jungle", False),
    ]


def test_text_mapper_paths_skip_hexes_and_run_off_the_map():
    text = "0101 grass\n0404 hill\n0002-0402 trail\n0101-0104-0304 river\ninclude http://x.test/a"
    read = atlas(text)
    assert read.bounds == (Hex(1, 1), Hex(4, 4))
    assert [at for at in read.hexes() if read.has_road(at)] == [Hex(n, 2) for n in (1, 2, 3, 4)]
    assert read.rivers(Hex(1, 4)) == (Hex(1, 3), Hex(2, 4))
    assert found(text).left_out == ["Line 5: “include http://x.test/a” is not followed."]


def test_other_columns_and_later_rows_are_kept():
    read = atlas(
        "Hex,Terrain,Name,Danger,Road,River\n0101,Hills,Tor,Deadly,0103,SE\n,,Cave,,,\n"
        "0103,,,,no,\n0201,Fen"
    )
    assert read.notes(Hex(1, 1)) == ("Danger: Deadly", "Cave")
    assert read.roads(Hex(1, 2)) == (Hex(1, 1), Hex(1, 3))
    assert read.rivers(Hex(1, 1)) == (Hex(2, 1),)


def test_numbers_in_notes_are_not_hexes():
    text = "## 0101 Fir Hill\nTerrain: Fen\n\n- 1200 orcs\n- 0102 is near\n\n## Appendix\nNames."
    read = atlas(text)
    assert [(read.title(at), read.land(at)) for at in read.hexes()] == [("0101 Fir Hill", "swamp")]
    assert read.notes(Hex(1, 1)) == ("1200 orcs", "0102 is near")
    assert found(text).left_out == ["Line 7: “Appendix”", "Line 8: “Names.”"]


@pytest.mark.parametrize(
    ("item", "said"),
    [
        ("Forest: A ruined tower.", ("forest", "", ("A ruined tower.",))),
        ("- Wooded Hills - Old mine", ("hills", "", ("Old mine",))),
        ("Forest, Hob's Wood", ("forest", "Hob's Wood", ())),
        ("Tor, hills", ("hills", "Tor", ())),
        ("Wyrm Peak", ("plains", "Wyrm Peak", ())),
        ("The forest is on fire", ("plains", "", ("The forest is on fire",))),
    ],
)
def test_an_item_is_parted_into_land_name_and_notes(item, said):
    read, at = atlas(f"- 0101 {item}"), Hex(1, 1)
    assert (read.land(at), read.name(at), read.notes(at)) == said


def test_a_mangled_key_is_read_or_refused():
    rng, refused = Random(1), 0
    for text in [*FORMS.values(), '0101 fen "A"\n0101-0303 road\ninclude a'] * 15:
        letters = [*text]
        for _ in range(6):
            letters[rng.randrange(len(letters))] = rng.choice(["", *'\n\t|,"(:.-#*0²٣ é'])
        try:
            check(atlas("".join(letters)).map.key)
        except (ReadError, Refusal):
            refused += 1
    assert refused < 60


def test_each_sheet_that_is_named_for_a_hex_is_that_hex():
    sheets = {
        "0101 Oakhurst": [["Forest"], ["Crows."]],
        "0102 Tor": [["Hills"]],
        "Talk": [["War."]],
    }
    key = found(saved(book(**sheets)))
    assert {at: (one.name, one.words, one.notes) for at, one in key.places.items()} == {
        Hex(1, 1): ("Oakhurst", ["forest"], ["Crows."]),
        Hex(1, 2): ("Tor", ["hills"], []),
    }
    assert key.left_out == ["The name of sheet 3: “Talk”", "Sheet “Talk”, row 1: “War.”"]


def test_a_spreadsheets_tenth_row_is_not_its_first():
    assert [*found("Hex,Terrain\n1.09,Fen\n1.1,Fen").places] == [Hex(1, 9), Hex(1, 10)]


@pytest.mark.parametrize(
    "text",
    ["Name,Class,HP\nAda,Fighter,100", "Ada\nR2\nForest", "Goblin: AC 6 [13], HD 1-1", "", "{}"],
)
def test_a_party_is_no_key(text):
    assert not looks_like_a_key(text, LANDS)


def test_a_larger_key_is_refused_by_name_before_it_is_read():
    work = read_key("\n".join(f"## {n // 200:03}{n % 200:03}" for n in range(40_000)), LANDS)
    next(work)
    with pytest.raises(ReadError, match="at most 10,000 hexes"):
        next(work)
    with pytest.raises(Refusal, match="101 columns by 100 rows"):
        atlas("001001 grass\n101100 grass")
