"""The rules' tables against second copies, laid out differently, in `tables/`."""

import csv
from pathlib import Path

import pytest

from wayworn.party.people import Character, Scores, read_strength
from wayworn.rules.adnd import abilities
from wayworn.rules.adnd.options import AdndOptions
from wayworn.rules.animals.species import FLYING, LAND, breed, flying_species, land_species, wings
from wayworn.rules.travel_points.tables import Crossing, TravelOptions
from wayworn.settings import Settings

TABLES = Path(__file__).parent / "tables"
OPTIONS = AdndOptions()


def rows(name):
    return list(csv.DictReader((TABLES / name).read_text().splitlines(), delimiter=";"))


def numbers(cell):
    return tuple(map(int, cell.split("/")))


def test_every_species_is_there():
    assert sorted(LAND) == [row["name"] for row in rows("land.csv")]
    assert sorted(FLYING) == [row["name"] for row in rows("flying.csv")]
    assert (len(LAND), len(FLYING)) == (18, 41)


@pytest.mark.parametrize("trigger", ["fire", "weather", "noise", "odour", "other"])
def test_each_cell_of_table_42(trigger):
    """The second copy is turned on its side: a line for each threshold, a column for each row."""
    names, *lines = (TABLES / "reactions.txt").read_text().splitlines()
    thresholds = [line.split()[2:] for line in lines if line.startswith(trigger)]
    cells = {
        name: tuple(int(number) for number in cell if number != "-")
        for name, *cell in zip(names.split(";"), *thresholds, strict=True)
    }
    land = rows("land.csv")
    assert set(cells) == {row["reacts as"] for row in land}
    for row in land:
        assert getattr(breed(land_species(row["name"])), trigger) == cells[row["reacts as"]], row[
            "name"
        ]


def test_land_species():
    for row in rows("land.csv"):
        species = land_species(row["name"])
        assert (species.normal_load, species.max_load) == numbers(row["loads"])
        assert (species.rate, breed(species).heavy_rate) == numbers(row["normal"])
        for terrain in ("rugged", "very_rugged"):
            assert getattr(breed(species), terrain) == numbers(row[terrain])
        # A camel's figures are for two weeks.
        days = breed(species).reserve_days or 1
        assert round(species.food * days, 1) == int(row["food"])
        assert round(species.water * days, 1) == int(row["water"])


def test_flying_species():
    for row in rows("flying.csv"):
        species, loads = flying_species(row["name"]), numbers(row["loads"])
        assert (species.normal_load, species.max_load) == (loads[0], loads[-1])
        assert (species.rate, wings(species).heavy_rate) == (*numbers(row["move"]), 0)[:2]
        assert wings(species).manoeuvrability == row["class"]
        assert (wings(species).safe_turns, wings(species).rest_turns) == numbers(row["stamina"])


def test_ability_scores_from_3_to_25():
    for row in rows("abilities.csv"):
        wanted = {name: int(cell) for name, cell in row.items()}
        score = wanted.pop("score")
        scores = Scores(**dict.fromkeys(set(Scores.model_fields) - {"exceptional"}, score))
        found = abilities.worth(scores, OPTIONS)._asdict() | {
            "hp": abilities.hp_per_die(Character(character_class="thief"), score, OPTIONS),
            "fighter_hp": abilities.hp_per_die(Character(character_class="ranger"), score, OPTIONS),
        }
        assert {name: found[name] for name in wanted} == wanted, score


@pytest.mark.parametrize(
    ("ends", "wanted"),
    [
        ("18/01 18/50", (1, 3, 1000)),
        ("18/51 18/75", (2, 3, 1250)),
        ("18/76 18/90", (2, 4, 1500)),
        ("18/91 18/99", (2, 5, 2000)),
        ("18/00", (3, 6, 3000)),
    ],
)
def test_exceptional_strength(ends, wanted):
    for strength, exceptional in map(read_strength, ends.split()):
        scores = Scores(strength=strength, exceptional=exceptional)
        assert abilities.worth(scores, OPTIONS)[:3] == wanted


def test_spell_failure_by_wisdom():
    failures = [abilities.worth(Scores(wisdom=n), OPTIONS).spell_failure for n in range(8, 15)]
    assert failures == [25, 20, 15, 10, 5, 0, 0]


def bonus(level, wisdom):
    sheet = Character(character_class="cleric", level=level)
    return "".join(map(str, abilities.bonus_spells(sheet, wisdom, OPTIONS)))


def test_bonus_spells_by_wisdom():
    wanted = ["", "1", "11", "112", "1122", "11223", "112234", "11122344"]
    assert [bonus(20, wisdom) for wisdom in range(12, 20)] == wanted
    assert bonus(20, 25) == "11122233444455556667"


def test_a_bonus_spell_needs_a_level_that_the_cleric_can_cast():
    wanted = ["11", "11", "1122", "1122", "11223", "11223", "112234"]
    assert [bonus(level, 18) for level in range(1, 8)] == wanted


def test_the_highest_spell_by_wisdom_and_intelligence():
    assert [abilities.highest_cleric_spell(20, n, OPTIONS) for n in (16, 17, 18)] == [5, 6, 7]
    highest = [abilities.highest_magic_user_spell(n, OPTIONS) for n in range(8, 19)]
    assert highest == [0, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9]


def test_the_most_hit_dice_of_each_class():
    by_most = {
        9: "cleric fighter paladin",
        10: "illusionist thief",
        11: "ranger magic-user",
        14: "druid",
        15: "assassin",
        18: "monk",
    }
    for most, names in by_most.items():
        for name in names.split():
            assert abilities.hit_dice(Character(character_class=name, level=30)) == most


@pytest.mark.parametrize(
    ("land", "cost", "chances"),
    [
        ("plains", 1, [4, 3, 3]),
        ("forest", 2, [5, 3, 3]),
        ("hills", 2, [3, 3, 3]),
        ("mountains", 3, [2, 2, 2]),
        ("swamp", 2, [5, 2, 2]),
        ("desert", 3, [1, 1, 2]),
    ],
)
def test_travel_by_land(land, cost, chances):
    options, land = TravelOptions(), Settings(rules=("travel-points",)).land(land)
    assert land.part(Crossing).points == cost
    assert [options.in_six(task, land) for task in ("forage", "hunt", "track")] == chances
