"""A table held a line for every roll of one or two dice. It now holds each entry's top roll."""

from itertools import groupby
from typing import Any

from wayworn.saves.to_format_2.plain import Plain


def give_rolls(campaign: Plain) -> None:
    for table in campaign.get("encounter_tables", ()):
        dice, lines = table.pop("dice", 1), table.pop("lines")
        table.update(_table([{"text": line} for line in lines], dice))
    settings = campaign["settings"]
    if "weather_tables" in settings:
        settings["weather_tables"] = [_table(each, 2) for each in settings["weather_tables"]]


def _table(by_roll: list[Any], dice: int) -> Plain:
    sides = (len(by_roll) + dice - 1) // dice
    entries, tops = [], [dice - 1]
    for entry, alike in groupby(by_roll[: dice * (sides - 1) + 1]):
        entries.append(entry)
        tops.append(tops[-1] + len(list(alike)))
    return {"rolls": {"dice": {"sides": [sides] * dice}, "tops": tops[1:]}, "entries": entries}
