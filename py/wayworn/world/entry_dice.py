"""Dice within a table's entry, as in "2d6 wolves" (J6)."""

import re
from collections.abc import Sequence
from typing import NamedTuple

MOST_ROLLED = 8
_DICE = re.compile(
    r"(?<![\w.])([1-9][0-9]?)?[dD]([1-9][0-9]{0,2}|%)"
    r"(?: ?([-+−]) ?([0-9]{1,3})(?![0-9]|[dD][0-9]))?"
    r"(?: ?[x×*] ?([1-9][0-9]{0,2},000|[1-9][0-9]{0,3}))?(?!\w)"
)
# A monster's hit dice and damage are for the fight, and a check is for the referee.
_STATS = re.compile(r"(?i)\b(?:AC|HD|hp|att|atk|dmg|damage):? ?[0-9d]")
_NOT_A_NUMBER_MET = re.compile(r"(?i) ?(?:\w+ )?(?:damage|dmg)\b| ?hp\b|\)?:")


class EntryDice(NamedTuple):
    start: int
    end: int
    dice: int
    sides: int
    plus: int
    times: int

    def total(self, rolled: int) -> int:
        return max(0, rolled + self.plus) * self.times


def dice_in(entry: str) -> list[EntryDice]:
    stats = _STATS.search(entry)
    return [
        EntryDice(
            *found.span(),
            dice=int(found[1] or 1),
            sides=int(found[2].replace("%", "100")),
            plus=int(found[4] or 0) * (1 if found[3] == "+" else -1),
            times=int((found[5] or "1").replace(",", "")),
        )
        for found in _DICE.finditer(entry, 0, stats.start() if stats else len(entry))
        if not _NOT_A_NUMBER_MET.match(entry, found.end())
    ][:MOST_ROLLED]


def with_totals(entry: str, totals: Sequence[int], form: str = "{total}") -> str:
    for (start, end, *_), total in reversed([*zip(dice_in(entry), totals, strict=False)]):
        bracketed = entry[start - 1 : start] == "(" and entry[end : end + 1] == ")"
        own = form.replace(" ({dice})", ", on {dice}") if bracketed else form
        entry = entry[:start] + own.format(total=total, dice=entry[start:end]) + entry[end:]
    return entry


def as_foes(entry: str, totals: Sequence[int]) -> str:
    """As Add foes reads them: "Wolves (2d6), HD 2" is "Wolves (7), HD 2", with any HD to type."""
    foes = with_totals(entry, totals).rstrip(". ")
    return foes if re.search(r"(?i)\b(?:HD|hit dice)\b", foes) else f"{foes}, HD "
