"""Foes as a referee types them mid-fight: "6 goblins, HD 1-1". A whole stat line serves too."""

import re

from wayworn.importing.preview import Row, Rules
from wayworn.importing.rows import check
from wayworn.importing.stat_lines import read_stat_lines
from wayworn.rules.api.importing.found import PartyError, Record, quoted
from wayworn.rules.api.importing.values import visible

LONGEST = 20_000
_PLURALS = (
    ("men", "man"), ("lves", "lf"), ("rves", "rf"), ("ieves", "ief"), ("pies", "py"),
    ("mmies", "mmy"), ("aries", "ary"), ("flies", "fly"), ("ches", "ch"), ("ss", "ss"),
    ("us", "us"), ("s", ""),
)  # fmt: skip


def read_foes(text: str, rules: Rules) -> list[Row]:
    if len(text) > LONGEST:
        raise PartyError("That is too long. Give just the foes: 6 goblins, HD 1-1.")
    entries = [each for each in read_stat_lines(visible(text)) if isinstance(each, Record)]
    if not entries:
        raise PartyError("Give their hit dice too: 6 goblins, HD 1-1.")
    for entry in entries:
        who = quoted(entry.texts["name"])
        if "hd" in entry.notes:  # No preview follows, so a doubt is a refusal.
            raise PartyError(f"{who} has two lots of hit dice. Put “and” before each other kind.")
        if "hd" not in entry.texts:
            raise PartyError(f"Give hit dice for {who} too: 6 goblins, HD 1-1 and 1 ogre, HD 4+1.")
    rows = (Row("monster", each.texts | {"name": _one_of(each)}, each.where) for each in entries)
    return [check(row, rules)[0] for row in rows]


def _one_of(entry: Record) -> str:
    """They are numbered as they join, and "Goblins 3" would read badly."""
    name, number = re.findall(r"(.*?)( [0-9]+|)$", entry.texts["name"])[0]
    if number or entry.texts.get("count", "1") != "1":
        plural, singular = next((pair for pair in _PLURALS if name.endswith(pair[0])), ("", ""))
        name = name.removesuffix(plural) + singular
    return f"{name[:1].upper()}{name[1:]}{number}"
