import pytest

from tests.importing.helpers import ADND, OSE, RING, cells, only, sample
from wayworn.importing import PartyError, read_party

CLEAN = sample("stat-lines.txt")
GOBLIN = {"name": "Goblin", "count": "1", "hd": "1-1", "hp": "3", "ac": "6", "move": "60' (20')"}


def test_stat_lines_are_monsters():
    assert [list(row.values()) for row in cells(CLEAN, OSE)] == [
        ["Goblins", "3", "1-1", "3", "6", "60' (20')"],
        ["Bog Hound", "1", "6+1**", "28", "4", "150' (50')"],
        ["Marsh Imp", "1", "1/2", "2", "8", "90' (30')"],
    ]


def test_a_line_break_may_fall_at_any_space():
    for at in (n for n, letter in enumerate(CLEAN) if letter == " "):
        broken = f"{CLEAN[:at]}\n{CLEAN[at + 1 :]}"
        assert cells(broken, OSE) == cells(CLEAN, OSE), broken


@pytest.mark.parametrize(
    "text",
    [
        "Goblin: AC 6 [13], HD 1–1(3hp), MV 60' (20')",
        "Goblin (AC 6, HD 1-1, hp 3, MV 60′ (20′))",
        'Goblin AC 6; MV 6"; HD 1 - 1; hp 3',
        "goblin: ac 6 hd 1-1 (3 hp) mv 60 (20) ml 7".replace("g", "G", 1),
        "> **Goblin**\n>\n> **AC** 6 [13], **HD** 1-1 (3hp), **MV** 60’ (20’)",
        "Monsters\nGoblin: AC 6, HD 1-1 (3hp), MV 60' (20')\n▶ Shields: AC 5 when they hide.",
        (
            "Goblin\nSmall and sour, they live under the hills.\nArmour Class 6 [13]\n"
            "Hit Dice 1-1 (3hp)\nAttacks 1 × weapon\nMovement 60’ (20’)\nMorale 7"
        ),
    ],
)
def test_other_layouts_give_the_same_goblin(text):
    assert cells(text, OSE) == [GOBLIN]


def test_creatures_may_share_a_line():
    rows = cells("Orc: AC 6, HD 1, ML 8. 2 Wolves: AC 7, HD 2+2", OSE)
    assert [(row["name"], row["count"]) for row in rows] == [("Orc", "1"), ("Wolves", "2")]


def test_hit_dice_may_come_first():
    rows = cells("Orc: HD 1; AC 6 [13]\nWolf: HD 2+2; AC 7 [12]", OSE)
    assert [(row["name"], row["hd"], row["ac"]) for row in rows] == [
        ("Orc", "1", "6"),
        ("Wolf", "2+2", "7"),
    ]


def test_missing_hit_points_are_the_average():
    row = only("Ogre: AC 5, HD 4+1", OSE)
    assert (row.cells["hp"], row.defaulted) == ("19", ("hp",))


def test_listed_hit_points_make_a_row_each():
    rows = cells("3 Orcs: AC 6, HD 1 (hp 4, 5, 7), ML 8", OSE)
    assert [(row["name"], row["hp"]) for row in rows][::2] == [("Orcs 1", "4"), ("Orcs 3", "7")]


def test_a_range_of_hit_dice_is_left_to_the_referee():
    assert set(only("Hydra: AC 5, HD 5 to 7 (40/48/56hp)", OSE).errors) == {"hd", "hp"}


def test_a_missing_armour_class_is_a_marked_guess():
    orc, wolf = read_party("Orc: AC 6, HD 1\nWolf: HD 2+2 (11hp), MV 180' (60')", OSE).rows
    assert orc.cells == only("Orc: AC 6, HD 1", OSE).cells
    assert (wolf.cells["name"], wolf.defaulted) == ("Wolf", ("ac",))


def test_special_abilities_are_named_as_skipped():
    preview = read_party("Orc: AC 6, HD 1\nHates the sun.\nWolf: AC 7, HD 2", OSE)
    assert preview.skipped == ("Line 2: “Hates the sun.” is not a stat line.",)


def test_a_line_with_scores_is_a_character():
    row = only("Brenna (Cleric 3): AC 4 [15], HP 14, MV 60' (20'), STR 13 CON 15 CHA 9", OSE)
    assert [row.cells[key] for key in ("name", "class", "level", "con")] == [
        "Brenna", "cleric", "3", "15",
    ]  # fmt: skip


def test_without_rules_for_monsters_it_joins_as_a_character_with_con_guessed():
    row = only("Ogre: AC 5, HD 4+1 (19hp)", ADND)
    assert (row.kind, row.cells["level"], "con" in row.defaulted) == ("character", "4", True)
    assert "joins as a character" in row.notes["row"]


def test_a_mule_is_an_animal_and_a_wyvern_a_monster():
    rows = read_party("Mule: AC 7, HD 2\nWyvern: AC 3, HD 7*", ("die-hard", "animals")).rows
    assert [(row.kind, row.cells["hp"]) for row in rows] == [("animal", "9"), ("monster", "31")]


def test_the_one_ring_has_no_use_for_hit_dice():
    with pytest.raises(PartyError, match="hit dice, which this game does not use"):
        read_party(CLEAN, RING)


@pytest.mark.parametrize(
    "text",
    [
        'Gerta (F4): AC 3; MV 9"; hp 29; #AT 1; D 1-8; S 17, I 9, W 10, D 13, C 16, Ch 11; AL LG',
        "Gerta: AC 3; hp 29; #AT 1; D 4; S17 I9 W10 D13 C16 Ch11",
        "Gerta: St 17, In 9, Wi 10, Dx 13, Co 16, Ch 11; AC 3; hp 29",
        "Gerta\nAC 3, HP 29\nStrength 17\nDexterity 13\nConstitution 16\nCharisma 11",
        "Gerta\nAC 3, HP 29\nSTR DEX CON INT WIS CHA\n17(+2) 13(+1) 16(+2) 9(−1) 10(+0) 11(+0)",
        "Gerta\nSTR\tDEX\tCON\tCHA\n17 (+2)\t13 (+1)\t16 (+2)\t11 (+0)\nAC 3, HP 29",
        "## Gerta\n**AC** 3\n**HP** 29\n|STR|DEX|CON|CHA|\n|:-:|:-:|:-:|:-:|\n|17|13|16|11|",
        "Gerta\nAC 3, HP 29\nSTR\n17 (+2)\nDEX\n13 (+1)\nCON\n16 (+2)\nCHA\n11 (+0)",
    ],
)
def test_scores_are_read_however_they_are_set(text):
    row = only(text)
    keys = ("name", "ac", "hp", "str", "dex", "con", "cha")
    assert [row.cells[key] for key in keys] == ["Gerta", "3", "29", "17", "13", "16", "11"]


def test_scores_that_do_not_match_their_headings_are_not_guessed_at():
    row = only("Wick\nAC 5, HP 12\nSTR DEX CON CHA\n7 15 16")
    assert {"str", "cha"} <= set(row.defaulted)
    assert "do not match" in row.notes["row"]


@pytest.mark.parametrize(
    "above",
    [
        "Goblin\nSmall and sour.\n",
        "Goblin\n\nSmall and sour. They move at night.\n\n",
        "Goblin\nSmall, sour humanoid\n",
        "### Goblin\n*Small humanoid*\n",
        "Monsters\nGoblin\nSour.\n",
        "Goblin. Small and sour. ",
        "Goblin: small and sour. ",
        "The cave stinks. Goblin: ",
    ],
)
def test_a_description_is_not_the_name(above):
    stats = "AC 6, HD 1-1 (3hp), MV 60' (20')"
    assert cells(above + stats, OSE) == [GOBLIN]
    assert cells(f"Orc: AC 6, HD 1, ML 8\n\n{above}{stats}", OSE)[1:] == [GOBLIN]


def test_a_doubtful_description_is_pointed_out():
    row = only("Giant rat\nFilthy things\nAC 7, HD 1/2", OSE)
    assert (row.cells["name"], "Filthy things" in row.notes["name"]) == ("Giant rat", True)


def test_half_a_stat_line_lends_nothing_to_the_one_above():
    preview = read_party("Orc: HD 1\nTuck: hp 7", OSE)
    assert ("hp" in preview.rows[0].defaulted, "Tuck" in preview.skipped[0]) == (True, True)


def test_a_second_value_is_pointed_out():
    row = only("Goblin: AC 6 (AC 5 with a shield), HD 1-1", OSE)
    assert (row.cells["ac"], "also given as 5" in row.notes["ac"]) == ("6", True)


def test_a_list_of_names_may_give_each_a_class_and_level():
    found = cells("Max, Fighter 3\nTuck (Cleric 6)\nBo")
    said = [(one["name"], one.get("class"), one.get("level")) for one in found]
    assert said[:2] == [("Max", "fighter", "3"), ("Tuck", "cleric", "6")]
    assert [one["name"] for one in cells("Max, 3 Fighters")] == ["Max", "Fighters"]
