"""Every way that a team can come through a timetable, kept as sums of independent parts."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from wayworn.forecast.chain import Chain, History
from wayworn.forecast.moves import Marks
from wayworn.party.standing import Condition

Chart = list[dict[Condition, int]]


class Fate(NamedTuple):
    place: int  # in the team
    met: frozenset[str]  # conditions reached or passed, and grave rulings
    end: Condition


Factor = dict[tuple[Fate, ...], int]


class Fates(NamedTuple):
    """A sum of branches, each a product of independent factors."""

    branches: list[list[Factor]]
    out_of: int
    # For each place in the team:
    charts: list[tuple[Chart, int]]  # with its own denominator
    conditions: list[set[Condition]]
    hurt: dict[int, Fraction]

    @classmethod
    def of(cls, chain: Chain, live: int) -> "Fates":
        places = range(live)
        return cls(
            [[factors(chain, {place: place for place in places})[()]]],
            chain.out_of,
            [(chart(chain, place), chain.out_of) for place in places],
            [chain.conditions(place) for place in places],
            chain.hurt,
        )

    def chance(self, test: Callable[[Fate], bool]) -> Fraction:
        """That the test holds for anyone."""

        def spared(factor: Factor) -> int:
            return sum(ways for fates, ways in factor.items() if not any(map(test, fates)))

        ways = sum(prod(map(spared, branch)) for branch in self.branches)
        return Fraction(self.out_of - ways, self.out_of)

    def met(self, place: int) -> set[str]:
        keys = (key for branch in self.branches for factor in branch for key in factor)
        return {mark for key in keys for fate in key if fate.place == place for mark in fate.met}

    @property
    def rider_may_die(self) -> bool:
        return any("dead" in each for each in self.conditions[1:])


def factors(chain: Chain, places: dict[int, int]) -> dict[History, Factor]:
    """`places` gives the place in the team of each id in the chain."""
    merged: dict[tuple[History, Marks, Sequence[Condition]], int] = defaultdict(int)
    for (state, marks, history), weight in chain.cases.items():
        merged[history, marks, state.conditions] += weight
    found: dict[History, Factor] = defaultdict(dict)
    for (history, marks, conditions), weight in merged.items():
        fates = tuple(
            Fate(place, frozenset(what for whose, what in marks if whose == who), end)
            for (who, place), end in zip(places.items(), conditions, strict=True)
        )
        found[history][fates] = weight
    return found


def chart(chain: Chain, index: int) -> Chart:
    found: Chart = []
    for tally in chain.chart:
        found.append(defaultdict(int))
        for conditions, weight in tally.items():
            found[-1][conditions[index]] += weight
    return found
