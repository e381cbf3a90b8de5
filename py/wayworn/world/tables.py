"""The dice that a table is rolled on, and which rolls give each entry (J4, J6)."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from wayworn.core.model import Count, Frozen

MOST_ENTRIES = 500
MOST_SIDES = 10_000  # of a single die, which may stand for a column of weights
ALLOWED = "up to four dice of one kind, the sum of two kinds, d66 or d100"


class DiceSet(Frozen):
    sides: Annotated[
        tuple[Annotated[int, Field(ge=1, le=MOST_SIDES)], ...], Field(min_length=1, max_length=8)
    ]  # of each die
    digits: bool = False  # d66: one die is the tens, and the other the units

    @model_validator(mode="after")
    def _is_allowed(self) -> Self:
        kinds = Counter(self.sides)
        too_many = len(kinds) > 2 or max(kinds.values()) > 4
        too_large = self.sides[1:] and max(kinds) > 100
        if too_many or too_large or (self.digits and self.sides != (6, 6)):
            raise ValueError(f"A table is rolled on {ALLOWED}.")
        return self

    def __str__(self) -> str:
        kinds = (f"{count if count > 1 else ''}d{sides}" for count, sides in self.pools)
        return "d66" if self.digits else " + ".join(kinds)

    @property
    def pools(self) -> list[tuple[int, int]]:
        """How many dice have each number of sides."""
        return [(count, sides) for sides, count in Counter(self.sides).items()]

    @property
    def ways(self) -> dict[int, int]:
        """Of making each roll, from the lowest up."""
        return _ways(self.sides, self.digits)


@lru_cache(maxsize=32)
def _ways(dice: tuple[int, ...], digits: bool) -> dict[int, int]:
    ways = Counter({0: 1})
    for sides in dice:
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, sides + 1):
                ways[total * (10 if digits else 1) + face] += count
    return dict(sorted(ways.items()))


class Rolls(Frozen):
    """Every roll gives exactly one entry, so there can be no gap and no overlap."""

    dice: DiceSet
    tops: Annotated[tuple[Count, ...], Field(min_length=1, max_length=MOST_ENTRIES)]  # by entry

    @model_validator(mode="after")
    def _cover_the_dice(self) -> Self:
        ways = self.dice.ways
        climb = all(low < high for low, high in pairwise(self.tops))
        if not (climb and set(self.tops) <= ways.keys() and self.tops[-1] == max(ways)):
            raise ValueError(f"The entries must cover every roll of {self.dice}, in order.")
        return self

    def index(self, roll: int) -> int:
        return bisect_left(self.tops, roll)

    def spans(self) -> Iterator[tuple[int, int]]:
        """Each entry's lowest and highest roll."""
        rolls = [*self.dice.ways]
        lowest = (rolls[bisect_left(rolls, top + 1)] for top in (0, *self.tops[:-1]))
        return zip(lowest, self.tops, strict=True)

    def chances(self) -> list[Fraction]:
        counts = [0] * len(self.tops)
        for roll, ways in self.dice.ways.items():
            counts[self.index(roll)] += ways
        total = sum(counts)
        return [Fraction(count, total) for count in counts]

    def check(self, entries: int) -> None:
        if entries != len(self.tops):
            raise ValueError("Each entry needs its rolls.")


def evenly(entries: int) -> Rolls:
    return Rolls(dice=DiceSet(sides=(entries,)), tops=tuple(range(1, entries + 1)))
