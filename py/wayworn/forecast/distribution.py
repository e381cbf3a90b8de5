"""How a team can come through a timeline: the joint distribution, and each member's marginal."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from wayworn.campaign import Traveller
from wayworn.forecast.chain import Chain, History
from wayworn.party.standing import Status

# The weight of each combination of marks: a place in the team, and a condition or harm met.
Factor = dict[frozenset[tuple[int, str]], int]


class Marginal(NamedTuple):
    """One member's weights."""

    chart: list[dict[Status, int]]  # at each sample
    ends: list[tuple[Traveller, int]]
    out_of: int
    conditions: set[str]  # every one that they can be in

    @classmethod
    def of(cls, chain: Chain, index: int) -> "Marginal":
        ends = [(state.team[index], weight) for (state, _, _), weight in chain.cases.items()]
        return cls(chain.chart(index), ends, chain.out_of, chain.conditions(index))

    @classmethod
    def mixed(cls, parts: Sequence[tuple["Marginal", int]], out_of: int) -> "Marginal":
        """Each part is scaled by its number, to give weights over `out_of`."""
        chart: list[dict[Status, int]] = [defaultdict(int) for _ in parts[0][0].chart]
        for part, scale in parts:
            for whole, tally in zip(chart, part.chart, strict=True):
                for status, weight in tally.items():
                    whole[status] += weight * scale
        ends = [(member, weight * scale) for part, scale in parts for member, weight in part.ends]
        return cls(chart, ends, out_of, {each for part, _ in parts for each in part.conditions})


class Distribution(NamedTuple):
    """A sum of branches, each a product of independent factors."""

    branches: list[list[Factor]]
    out_of: int
    marginals: list[Marginal]  # for each place in the team

    @classmethod
    def of(cls, chain: Chain, live: int) -> "Distribution":
        marginals = [Marginal.of(chain, place) for place in range(live)]
        return cls([[factors(chain)[()]]], chain.out_of, marginals)

    def chance(self, test: Callable[[int, str], bool]) -> Fraction:
        """That the test holds for any place and mark."""

        def spared(factor: Factor) -> int:
            return sum(
                ways for marks, ways in factor.items() if not any(test(*one) for one in marks)
            )

        ways = sum(prod(map(spared, branch)) for branch in self.branches)
        return Fraction(self.out_of - ways, self.out_of)

    def marks(self) -> set[tuple[int, str]]:
        keys = (marks for branch in self.branches for factor in branch for marks in factor)
        return {mark for marks in keys for mark in marks}


def factors(chain: Chain) -> dict[History, Factor]:
    found: dict[History, Factor] = defaultdict(lambda: defaultdict(int))
    for (_, marks, history), weight in chain.cases.items():
        found[history][marks] += weight
    return found
