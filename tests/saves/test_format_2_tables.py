import pytest

from wayworn.saves.to_format_3.tables import give_rolls
from wayworn.settings import Settings
from wayworn.world.encounters import EncounterTable
from wayworn.world.weather import WEATHER_TABLES


@pytest.mark.parametrize(
    ("old", "dice", "entries"),
    [
        ({"lines": ["Elk"]}, "d1", {"Elk": 1}),
        ({"dice": 1, "lines": ["Elk"] * 65 + ["Boar"]}, "d66", {"Elk": 65, "Boar": 66}),
        ({"dice": 2, "lines": ["Wyrm"] + ["Elk"] * 10}, "2d6", {"Wyrm": 2, "Elk": 12}),
        ({"dice": 2, "lines": ["Elk", "Elk", "Boar", "Never"]}, "2d2", {"Elk": 3, "Boar": 4}),
    ],
)
def test_an_encounter_table_keeps_what_each_roll_gave(old, dice, entries):
    campaign = {"settings": {}, "encounter_tables": [{"where": "hills"} | old]}
    give_rolls(campaign)
    table = EncounterTable(**campaign["encounter_tables"][0])
    assert (str(table.rolls.dice), table.rolls.dice.digits) == (dice, False)
    assert dict(zip(map(str, table.entries), table.rolls.tops, strict=True)) == entries


def test_the_weather_keeps_what_each_roll_gave():
    by_roll = [
        [
            table.entries[table.rolls.index(roll)].model_dump(exclude_defaults=True)
            for roll in range(2, 13)
        ]
        for table in WEATHER_TABLES
    ]
    campaign = {"settings": {"rules": ["wsg"], "weather_tables": by_roll}}
    give_rolls(campaign)
    assert Settings(**campaign["settings"]).weather_tables == WEATHER_TABLES
