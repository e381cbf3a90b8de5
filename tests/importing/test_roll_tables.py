"""Encounter and weather tables, as people write them."""

import json
import random
from collections import Counter

import pytest

from wayworn.importing.grids import ReadError
from wayworn.importing.tables import read_tables
from wayworn.importing.tables.places import Place, places_for, seasons_for, with_encounters
from wayworn.importing.tables.weather import entry_of, weather_of
from wayworn.world.encounters import Entry
from wayworn.world.lands import LANDS
from wayworn.world.weather import WEATHER_TABLES


def said(table):
    if not table.rolls:
        return table.problem
    chances = Counter()
    for entry, chance in zip(table.entries, table.rolls.chances(), strict=True):
        chances[str(entry)] += chance
    return f"{table.rolls.dice}: " + "; ".join(f"{text} {p}" for text, p in chances.items())


def read(text):
    return " || ".join(map(said, read_tables(text).tables))


@pytest.mark.parametrize(
    "text",
    [
        "1 to 3 Elk\n4,5 Boar\n6+ Wolf",
        "1,2,3 Elk\n4,5 Boar\n6 Wolf",
        "(1-3) Elk\n(4 or 5) Boar\n(6) Wolf",
        "Elk (1-3)\nBoar (4-5)\nWolf (6)",
        "- **1–3:** Elk\n- **4–5:** [Boar](b.md)\n- **6:** *Wolf*",
        "• 1 - 3 - Elk\n• 4 - 5 - Boar\n• 6 - Wolf",
        "d6\n3 or less Elk\n4, 5 Boar\n>5 Wolf",
        "6 Wolf\n4-5 Boar\n1-3 Elk",
        "Roll 1d6: 1-3 Elk; 4-5 Boar; 6 Wolf",
        "## Moor\nEncounters (d6): 1-3: Elk, 4-5: Boar, 6: Wolf",
        "d6,Met\n'1-3,Elk\n'4-5,Boar\n6.0,Wolf",
        "1-3 Elk\n4-5\nBoar\n6 Wolf",
        "1-3Elk\n4-5Boar\n6Wolf ^id",
        "From,To,Met\n1,3,Elk\n4,5,Boar\n6,,Wolf",
        "1\t3\tElk\n4\t5\tBoar\n6\t6\tWolf",
        "1 Elk 2 Elk\n3 Elk 4 Boar\n5 Boar 6 Wolf",
        "Roll,Met\n3-Jan,Elk\n5-Apr,Boar\n6,Wolf",
        "d6, Met\n1-3, Elk\n4-5, Boar\n6, Wolf",
        "Met;Weight\nElk;3\nBoar;2\nWolf;1",
        "Elk\t3\nBoar\t2\nWolf\t1",
        "d6\nMet\n1-3\n4-5\n6\nElk\nBoar\nWolf",
        "d6\n1-3\n4-5\n6\nMet\nElk\nBoar\nWolf",
        "|d6|1-3|4-5|6|\n|-|-|-|-|\n|Met|Elk|Boar|Wolf|",
        "d6\tMet\td6\tMet\n1-3\tElk\t6\tWolf\n4-5\tBoar",
        "1 Elk 4 Boar\n2 Elk 5 Boar\n3 Elk 6 Wolf",
        "1-3 Elk, 4-5 Boar, 6 Wolf",
        "1. Elk\n1. Elk\n1. Elk\n1. Boar\n1. Boar\n1. Wolf",
        "## Common\n1-3 Elk\n4-5 Boar\n## Rare\n6 Wolf",
        "d6\tMet\n1-3\tElk\n\nd6\tMet\n4-5\tBoar\n6\tWolf",
        "d6   Met    Notes\n1-3  Elk    shy\n4-5  Boar   cross\n6    Wolf   thin",
        "Check on a d8 each day.\n\n1-3 Elk\n4-5 Boar\n6 Wolf\n\n17",
    ],
)
def test_one_table_in_many_hands(text):
    assert read(text) == "d6: Elk 1/2; Boar 1/3; Wolf 1/6"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("2 Elk\n3-12 Boar", "2d6: Elk 1/36; Boar 35/36"),
        ("2-6 Elk\n7-9 Boar\n10+ Wolf", "2d6: Elk 5/12; Boar 5/12; Wolf 1/6"),
        ("3 Elk\n4-18 Boar", "3d6: Elk 1/216; Boar 215/216"),
        ("11-16 Elk\n21-66 Boar", "d66: Elk 1/6; Boar 5/6"),
        ("1-9 Elk\n0 Boar", "d10: Elk 9/10; Boar 1/10"),
        ("1-7 Elk\n8-0 Boar", "d10: Elk 7/10; Boar 3/10"),
        ("d% What\n01-99 Elk\n00 Boar", "d100: Elk 99/100; Boar 1/100"),
        ("Roll d12 + d8 twice a day.\n2 Elk\n3-20 Boar", "d12 + d8: Elk 1/96; Boar 95/96"),
        ("Elk 75%\nBoar 25%", "d100: Elk 3/4; Boar 1/4"),
        ("2d2\nElk\nBoar\nWolf", "2d2: Elk 1/4; Boar 1/2; Wolf 1/4"),
        ("#\tType\tMet\n" + "".join(f"{n}\tShy\tElk\n" for n in "1234567890"), "d10: Elk 1"),
        ("Land\tMet\nBog\tEel, Hag\nHills\tRam", "d2: Eel 1/2; Hag 1/2 || d1: Ram 1"),
        ("Land,Roll,Met\nBog,1,Eel\nBog,2,Eel\nHills,1,Ram\n,2-4,Ram", "d2: Eel 1 || d4: Ram 1"),
        ("# Day\n1. Elk\n# Night\n- Owl\n- Bat", "d1: Elk 1 || d2: Owl 1/2; Bat 1/2"),
        ("1 troll", "d1: 1 troll 1"),
        ("d4+d6Bog\n2Eel\n3-10Hag", "d4 + d6: Eel 1/24; Hag 23/24"),
        (
            "Met,Hills,Bog\nRam,1,-\n,,\nEel,-,1\nHag,2,2",
            "d2: Ram 1/2; Hag 1/2 || d2: Eel 1/2; Hag 1/2",
        ),
        (
            "Bog,Hills,Met\n-,1,Ram\n1,-,Eel\n2,2,Hag",
            "d2: Eel 1/2; Hag 1/2 || d2: Ram 1/2; Hag 1/2",
        ),
        ("3 elk\n2 bears\n1 troll", "d3: 3 elk 1/3; 2 bears 1/3; 1 troll 1/3"),
        ("1 troll\n2 bears\n4 elk", "d3: 1 troll 1/3; 2 bears 1/3; 4 elk 1/3"),
        ("**Hob's**\nEels\nFrogs", "d2: Eels 1/2; Frogs 1/2"),
        ("Reed Marsh\nEels\nFrogs", "d2: Eels 1/2; Frogs 1/2"),
        (
            "1\tElk\t2d6\n2\tA lame\n\tgoat\n3\tRam\t1",
            "d3: 2d6 Elk 1/3; A lame goat 1/3; 1 Ram 1/3",
        ),
        ("Wolves\n3 goblins", "d2: Wolves 1/2; 3 goblins 1/2"),
        ("1d6 wolves\n2 goblins\n3 orcs", "d3: 1d6 wolves 1/3; 2 goblins 1/3; 3 orcs 1/3"),
        ("Bog encounters\nEels\nFrogs", "d2: Eels 1/2; Frogs 1/2"),
        ("The Mire\n- Eels\n- 2-12 frogs", "d2: Eels 1/2; 2-12 frogs 1/2"),
        ("1. A band of\n12 bandits\n2. 2 bears", "d2: A band of 12 bandits 1/2; 2 bears 1/2"),
        ("1. Beasts\n   1. Elk\n   2. Boar\n2. Men", "d2: Beasts; 1. Elk; 2. Boar 1/2; Men 1/2"),
        ("1,2 wolves\n2,1 troll", "d2: 2 wolves 1/2; 1 troll 1/2"),
        ("d2\tNo.\tMonster\n1\t1-6\tElk\n2\t2d4\tBoar", "d2: 1-6 Elk 1/2; 2d4 Boar 1/2"),
        (
            "Day\n1 Elk\n2 Boar\n\nNight\n1 Owl\n2 Bat",
            "d2: Elk 1/2; Boar 1/2 || d2: Owl 1/2; Bat 1/2",
        ),
        (
            "d2\nHills\nBog\n1\nElk\nEel\n2\nRam\n-",
            "d2: Elk 1/2; Ram 1/2 || d2: Eel 1/2; Nothing 1/2",
        ),
    ],
)
def test_the_dice_and_the_entries(text, found):
    assert read(text) == found


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1 Elk\n2 Boar\n3 Wolf\n5 Bear", "Line 4, “5 Bear”.*gap.* 4"),
        ("1-3 Elk\n3-6 Boar", "Line 2.*overlaps line 1"),
        ("d8\n1-3 Elk\n4-6 Boar", "Line 3.*d8 go on to 8"),
        ("d4\tMet\n1-3\tElk\n4-6\tBoar", "Line 3.*d4 cannot roll 6"),
        ("2 Elk\n3-11 Boar", "from 2 to 11"),
        ("5d6\n5-30 Elk", "up to four dice"),
        ("2d6+1\n3-13 Elk", "nothing added"),
        ("d6\nElk\nBoar", "6 rolls, but there are 2"),
        ("Elk 50%\nBoar 30%", "80%"),
        ("\n".join(f"{n}2d6 elk" for n in range(2, 13)), "run into its entry"),
        ("d8 Swamp\n1-3 Eel\n4-6 Hag", "go on to 8"),
        ("Bog. 1: Eel 2: Hag 3-4: Frog 5: Punt", "run together"),
        ("d2 Result d2 Result\n1 Elk A chest, with\n2 Boar 1 lock", "run together"),
        ("d6\td6\tMet\n1\t1\tElk\n\t2\tBoar\n2\t1\tWolf", "Line"),
        ("1\n2\n3\nElk\nBoar", "3 rolls stand alone"),
        ("Roll\tMet\nfirst\tElk\nsecond\tBoar", "should hold rolls"),
        ("# Bog\n<table><tr><td>1</td></tr>", "HTML"),
        ('{"months": []}', "This is JSON"),
        ("[" * 5000, "This is JSON"),
        (" \n", "no table"),
        ("Elk\n" * 501, "at most 500 entries"),
        ("Elk\n" * 2001, "2,000 lines"),
        ("x" * 200_001, "200,000 characters"),
        (f"1 Elk\n2 {'W' * 2001}", "Line 2.*2,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_told_is_refused_with_its_cause(text, why):
    with pytest.raises(ReadError, match=why):
        read_tables(text)


def test_what_is_left_out_is_listed_by_its_line():
    found = read_tables(
        "# Bog\nRoll at dusk.\n\n|d2|Met|\n|-|-|\n|1|Eel|\n|2|Hag|\n^bog\n\nSee p. 4"
    )
    assert found.tables[0].title == "Bog"
    assert found.left_out == ("Line 2: “Roll at dusk.”", "Line 8: “^bog”", "Line 10: “See p. 4”")


def test_other_columns_go_with_their_entry():
    (table,) = read_tables("d2,Monster,No. App.,HD,Notes\n1,Elk,2d6,2,Shy\n2,Boar,,,").tables
    assert table.entries == (Entry(text="Elk", number="2d6", note="HD: 2; Shy"), Entry(text="Boar"))
    assert read_tables(table.text).tables[0].entries == table.entries


def test_a_table_from_foundry_13():
    results = [
        {"name": "", "description": "<p>[[/r 2d4]] @UUID[Actor.x]{Elk}</p>", "range": [2, 12]}
    ]
    assert read(json.dumps({"formula": "2d6", "results": results})) == "2d6: 2d4 Elk 1"


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("# Swamp\n1 Eel\n2 Hag", [("plains", False)]),
        (
            "d1\tWoods\tThe Mire\tMoon\n1\ta\tb\tc",
            [("forest", False), ("swamp", False), ("", False)],
        ),
        ("d1\tDay\tNight\n1\ta\tb", [("plains", False), ("plains", True)]),
        ("# Bog\n## Day\n1. Eel\n## Night\n1. Wisp", [("swamp", False), ("swamp", True)]),
        ("1. Read this.\n\nThen:\n1. Elk\n2. Ram\n3. Eel", [("", False), ("plains", False)]),
        ("# Hills\n|d1|Day|Night|\n|1|a|b|", [("hills", False), ("hills", True)]),
        ("# Wilds\n1. Undead\n2. Elk\n# Undead\n1. Ghoul", [("plains", False), ("Undead", False)]),
    ],
)
def test_each_table_goes_where_its_heading_says(text, places):
    lands = [land.name for land in LANDS]
    assert places_for(read_tables(text).tables, lands, Place("plains")) == places


@pytest.mark.parametrize(
    ("row", "name", "effects", "note"),
    [
        *(
            (f"Gale{tail}", "Gale", "slow storm", "")
            for tail in (": Slow, storm", " (slow and storm)")
        ),
        *((f"Gale{tail}", "Gale", "slow storm", "") for tail in ("\tslow\tstorm", " - slow/storm")),
        ("Gale (slow, no fires)", "Gale", "slow", "no fires"),
        ("Gale slow storm", "Gale", "slow storm", ""),
        ("A slow drizzle\tnone", "A slow drizzle", "", ""),
        ("Gale\tTents blow away", "Gale", "", "Tents blow away"),
        ("Cold, snow", "Cold, snow", "", ""),
        ("Rain (light)", "Rain (light)", "", ""),
        (f"Hail. {'Big' * 20}", "Hail", "", f"Hail. {'Big' * 20}"),
    ],
)
def test_weather_has_a_name_its_effects_and_a_note(row, name, effects, note):
    weather = weather_of(read_tables(f"2-7\t{row}\n8-12\tFair").tables[0].entries[0])
    assert (weather.name, " ".join(weather.effects), weather.note) == (name, effects, note)
    assert weather_of(entry_of(weather)) == weather


def test_the_manuals_weather_is_the_usual_weather(request):
    page = (request.config.rootpath / "docs/rules/journey.md").read_text("utf-8")
    tables = read_tables(page[page.index("| 2d6 | Spring") :].partition("\n\n")[0]).tables
    assert seasons_for(tables, None) == [["spring", "autumn"], ["summer"], ["winter"]]
    for found, usual in zip(tables, (WEATHER_TABLES[n] for n in (0, 1, 3)), strict=True):
        for roll in range(2, 13):
            weather = weather_of(found.entries[found.rolls.index(roll)])
            assert weather.but(name=weather.name.lower()) == usual.entries[usual.rolls.index(roll)]


def test_any_text_is_read_or_refused_in_plain_words():
    words = [
        *"0123-|:,\n\n\n\t\t %#*+.",
        "12",
        "00",
        "d6",
        "2d0",
        "roll",
        "Elk",
        "Night",
        "1. ",
        '"',
    ]
    rng = random.Random(21)
    outcomes = Counter()
    for _ in range(3000):
        try:
            tables = read_tables("".join(rng.choices(words, k=rng.randint(1, 30)))).tables
        except ReadError:
            tables = ()
        outcomes[bool(tables)] += 1
        for table in (one for one in tables if one.rolls):
            (again,) = read_tables(table.text).tables
            assert (again.rolls, again.entries) == (table.rolls, table.entries), table.text
    assert min(outcomes.values()) > 300


def test_a_sentence_is_a_table_only_if_it_has_rolls_and_stands_alone():
    assert read("d4: 1-3 2d4 elk, 2 boar; 4 a wolf") == "d4: 2d4 elk, 2 boar 3/4; a wolf 1/4"
    assert read("Roll 1d6: 1-2 orcs; 3-4 2d4 elk; 5 a bear; 6 nothing") == (
        "d6: orcs 1/3; 2d4 elk 1/3; a bear 1/6; nothing 1/6"
    )
    assert read("Elk\nMen: 1-3 good, 4-6 bad") == "d2: Elk 1/2; Men: 1-3 good, 4-6 bad 1/2"


def test_a_table_that_a_kept_one_names_goes_under_its_name():
    wood = read_tables("1-3 Roll on Fey\n4 Elk").tables
    kept = with_encounters((), wood, [Place("forest")])
    fey = read_tables("Fey\nd4\n1-3 Sprite\n4 Dryad").tables
    assert places_for(fey, ["forest"], Place(""), kept) == [Place("Fey")]


def test_a_title_above_the_dice_is_no_entry_of_the_shortest_table():
    assert read("Wolves\nd4\n1-4 2d6 wolves") == "d4: 2d6 wolves 1"
