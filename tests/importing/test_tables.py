import csv
import io

import pytest

from tests.importing.helpers import ADND, OSE, RING, cells, only, sample
from wayworn.importing import PartyError, read_party

CLEAN = sample("party.csv")
GRID = list(csv.reader(io.StringIO(CLEAN)))


def written(grid, mark=","):
    out = io.StringIO()
    csv.writer(out, delimiter=mark).writerows(grid)
    return out.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        written(GRID, "\t"),
        "sep=;\n" + written(GRID, ";"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("'", "’").encode("cp1252"),
        written(GRID, "\t").encode("utf-16"),
        written(zip(*GRID, strict=True), "\t"),
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace("Brenna", "\x1b[32mBrenna\x1b[0m\u200b"),
        CLEAN.replace("\n", "\r"),
        "The Tuesday party,,\n\n" + CLEAN.replace("\n", "\n,,,\n"),
        CLEAN + "Total,,9,,,60\n",
        CLEAN + ",,,,,,,,,\n" * 200_000,
        CLEAN.replace("CON", " constitution ").replace("Mv", "Movement (ft)"),
        CLEAN.replace("Name", ""),
        CLEAN.replace("Tuck", CLEAN.splitlines()[0] + "\nTuck"),
        written(row[::-1] for row in GRID),
        written(zip(*GRID, strict=True)),
        "\n".join(f"| {' | '.join(row)} |" for row in [GRID[0], ["---"] * 10, *GRID[1:]]),
    ],
    ids=lambda saved: repr(saved[:20]),
)
def test_a_sheet_as_people_save_it_gives_the_same_party(saved):
    assert cells(saved) == cells(CLEAN)


def test_what_is_not_read_is_named():
    preview = read_party("Our party\nName,XP,CON,CON\nBrenna,900,14,3\nTotal,900", ADND)
    assert preview.rows[0].cells["con"] == "14"
    for word, line in zip(("Our party", "repeats", "XP", "Total"), preview.skipped, strict=True):
        assert word in line


def test_strength_and_load_depend_on_the_rules():
    text = "Name,Strength,Endurance,Load\nHild,6,19/26,12"
    assert only(text, RING).cells.items() >= {"strength": "6", "load": "12"}.items()
    assert only(text, ("wsg",)).cells["str"] == "6"
    assert only(text, ("wsg",)).cells["load"] == "12 gp"
    assert "“Endurance”" in read_party(text, ("wsg",)).skipped[0]


def test_columns_that_share_a_cell_are_merged():
    row = only("Name,Max HP,HP,STR,%,AAC\nBrenna,20,12,18,76,15")
    assert [row.cells[key] for key in ("hp", "str", "ac")] == ["12/20", "18/76", "4"]


def test_a_second_header_starts_another_table():
    rows = read_party("Name,CON\nBrenna,14\n\nName,Species,HP\nSky,giant eagle,20", ADND).rows
    assert [row.kind for row in rows] == ["character", "flyer"]
    assert rows[1].cells["species"] == "Eagle, giant"


def test_a_species_column_may_hold_peoples_and_unknown_beasts():
    elf, llama, horse = read_party("Name,Species\nA,Elf\nB,Llama\nC,horse", ADND).rows
    assert (elf.kind, list(llama.errors)) == ("character", ["species"])
    assert "Horse, light war" in horse.notes["species"]


def test_thirty_follows_the_scale_of_its_column():
    assert cells("Name,Mv\nA,120\nB,30", OSE)[1]["move"] == "30' (10')"
    assert cells("Name,Mv\nA,40\nB,30", OSE)[1]["move"] == "90' (30')"


def test_a_cell_beyond_the_header_is_pointed_out():
    assert "slipped" in only("Name,CON,HP\nBrenna,3,14,20").notes["row"]


def test_a_stat_line_in_the_notes_leaves_it_a_table():
    assert only('Name,CON,Notes\nBrenna,14,"Her dog: AC 7, HD 2"').cells["con"] == "14"


def test_an_open_quote_does_not_swallow_members():
    with pytest.raises(PartyError, match="Line 2 opens a quotation mark"):
        read_party('Name,CON\n"Brenna,14\nTuck,9', ADND)


@pytest.mark.parametrize("text", ["Brenna,14,20\nTuck,9,6", "Brenna\tFighter\nTuck\tThief"])
def test_a_table_without_a_header_is_not_guessed_at(text):
    with pytest.raises(PartyError, match=r"Line 1.*header"):
        read_party(text, ADND)


@pytest.mark.parametrize(
    "text", ["Party:\n1. Brenna\n\n- Tuck\n3 Porters", "Brenna, Tuck, Porters x3"]
)
def test_a_list_of_names_is_a_party(text):
    rows = read_party(text, OSE).rows
    assert [(r.cells["name"], r.count) for r in rows] == [
        ("Brenna", 1),
        ("Tuck", 1),
        ("Porters", 3),
    ]


def shown(source, *keys):
    return [tuple(row.get(key) for key in keys) for row in cells(source)]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Class,HP,,Name,Species,HP\nBrenna,F,20,,Dobbin,Mule,14\nTuck,T,7",
        "Name,Class,HP,,Name,Species,HP\nBrenna,F,20,,Dobbin,Mule,14\nTuck,T,7\nTotal,,27,,,,14",
        "Name,Class,HP,Name,Species,HP\nBrenna,F,20,Dobbin,Mule,14\nTuck,T,7",
        "Party,,,,Beasts\nName,Class,HP,,Mount,Species,HP\nBrenna,F,20,,Dobbin,Mule,14\nTuck,T,7",
        "Name,Class,HP\nBrenna,F,20,,Name,Species,HP\nTuck,T,7,,Dobbin,Mule,14",
        "Name,Class,HP,,Item,Qty\nBrenna,F,20,,Rope,2\nTuck,T,7\nPC,HP,,Breed\nDobbin,14,,Mule",
        "Item,Qty,,Name,Class,Species,HP\nRope,2,,Brenna,F,,20\n,,,Tuck,T,,7\n,,,Dobbin,,Mule,14",
        "Name,Class,,Species,HP\nBrenna,F,,Human,20\nTuck,T,,,7\nDobbin,,,Mule,14",
        "Name,Class,Animal,HP\nBrenna,F,Pony,20\nTuck,T,,7\nDobbin,,Mule,14",
    ],
)
def test_tables_side_by_side_stay_apart(text):
    assert shown(text, "name", "count", "species", "hp") == [
        ("Brenna", "1", None, "20"), ("Tuck", "1", None, "7"), ("Dobbin", "1", "Mule", "14"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    "below", ["Item,Qty\nRope,2", "Item,Cost,Weight\nRope,1,5", "Spells\nName,Class\nBless,Cleric"]
)
def test_a_list_of_things_under_the_party_is_named_as_skipped(below):
    preview = read_party(f"{CLEAN}\n{below}", ADND)
    assert [row.cells for row in preview.rows] == cells(CLEAN)
    assert "does not look like members" in preview.skipped[-1]


@pytest.mark.parametrize(
    "text",
    [
        "#,Player,HP,Max\n1,Brenna,12,30",
        "No.,Who,HP,Maximum\n1.,Brenna,12,30",
        ",,HP,Current,CON\n1,Brenna,30,12,9",
        "Name,Max,HP\nBrenna,30,12",
        "Name,HP,Cur,Max\nBrenna,,12,30",
        "Name,Current HP,Total\nBrenna,12,30",
        "Name,HP,,CON\n,Now,Max,\nBrenna,12,30,9",
        "Name\tBrenna\nAC\t5\nHP\t12\nMax\t30",
    ],
)
def test_loose_headings_give_the_name_and_both_hit_points(text):
    assert shown(text, "name", "hp") == [("Brenna", "12/30")]


def test_numbers_never_stand_in_for_missing_names():
    assert list(only("#,Class,HP\n1,Fighter,12").errors) == ["name"]


def test_a_percentile_of_a_hundred_is_written_00():
    assert only("Name,STR,%\nHakon,18,100%").cells["str"] == "18/00"


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (("0.76", "1"), ["18/76", "18/00"]),
        (("0,5", "1,00"), ["18/50", "18/00"]),
        (("0.01", "01"), ["18/01", "18/01"]),
        (("76", "1"), ["18/76", "18/01"]),
    ],
)
def test_percentiles_that_lost_their_format_follow_their_column(written, read):
    text = "Name\tSTR\t%\nBrenna\t18\t{}\nHakon\t18\t{}".format(*written)
    assert [row["str"] for row in cells(text)] == read
