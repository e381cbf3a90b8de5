"""Foes as a referee types them mid-fight: "6 goblins, HD 1-1". A whole stat line serves too."""

import re

from wayworn.importing.preview import PartyError, Row, Rules
from wayworn.importing.reading import read_party
from wayworn.importing.rows import edit_row

UNARMOURED = 9
_HIT_DICE = re.compile(r"\b(?:HD|Hit Dice)\b|\bHD(?=[0-9½])", re.IGNORECASE)
_ARMOUR = re.compile(
    r"\b(?:A?AC|Armou?r Class)\b:? ?\[?-?[0-9]{1,2}\]?(?: ?\[[0-9]{1,2}\])?", re.IGNORECASE
)
_PLURALS = (("men", "man"), ("lves", "lf"), ("rves", "rf"), ("pies", "py"), ("mmies", "mmy"))


def read_foes(text: str, rules: Rules) -> list[Row]:
    hit_dice, armour = _HIT_DICE.search(text), _ARMOUR.search(text)
    if not hit_dice:
        raise PartyError("Give their hit dice too: 6 goblins, HD 1-1.")
    if not armour or armour.start() > hit_dice.start():
        # The stat-line reader finds a foe by its AC, which comes first in every book.
        name, rest = text[: hit_dice.start()], _ARMOUR.sub("", text[hit_dice.end() :])
        text = f"{name} {armour[0] if armour else f'AC {UNARMOURED}'}, HD {rest}"
    rows = read_party(text, rules).rows
    return [edit_row(row, {"name": _one_of(row)}, rules, "monster") for row in rows]


def _one_of(row: Row) -> str:
    """They are numbered as they join, and "Goblins 3" would read badly."""
    name = row.cells["name"]
    if row.count > 1:
        plural, singular = next(
            (pair for pair in _PLURALS if name.endswith(pair[0])),
            ("" if name.endswith(("ss", "us")) else "s", ""),
        )
        name = name.removesuffix(plural) + singular
    return name[:1].upper() + name[1:]
