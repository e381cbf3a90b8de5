"""How a team can come through a timeline: the joint distribution, and each member's marginal."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import lcm, prod
from typing import NamedTuple

from wayworn.forecast.chain import Chain, Conditional, Riders
from wayworn.forecast.transitions import State
from wayworn.party.member import Member
from wayworn.party.standing import Status

# The weight of each combination of marks: a place in the team, and a condition or harm met.
Factor = dict[frozenset[tuple[int, str]], int]


class Marginal(NamedTuple):
    """One member's weights."""

    chart: list[dict[Status, int]]  # at each sample
    ends: list[tuple[Member, int]]
    out_of: int
    conditions: set[str]  # every one that they can be in
    chancy: bool  # the dice bear on their condition or their troubles

    @classmethod
    def of(cls, chain: Chain, place: int) -> "Marginal":
        """For one of the chain's live members."""
        chart: list[dict[Status, int]] = []
        for tally, out_of in chain.tallies:
            chart.append(defaultdict(int))
            for (statuses, _), weight in tally.items():
                chart[-1][statuses[place]] += weight * (chain.out_of // out_of)
        ends = [(state.team[place], weight) for (state, _, _), weight in chain.cases.items()]
        return cls(chart, ends, chain.out_of, chain.conditions(place), chain.is_chancy(place))

    @classmethod
    def of_rider(
        cls, chain: Chain, index: int, conditions: set[str], *, chancy: bool
    ) -> "Marginal":
        met = {riders[index] for tally, _ in chain.tallies for _, riders in tally}
        common = lcm(*(one.out_of for one in met | {key[2][index] for key in chain.cases}))

        def mixed(cases: Iterable[tuple[Riders, int]], scale: int) -> dict[State, int]:
            parts: dict[Conditional, int] = defaultdict(int)
            for riders, weight in cases:
                parts[riders[index]] += weight
            found: dict[State, int] = defaultdict(int)
            for part, weight in parts.items():
                each = weight * scale * (common // part.out_of)
                for (state, _), ways in part.weights.items():
                    found[state] += each * ways
            return found

        chart: list[dict[Status, int]] = []
        for tally, out_of in chain.tallies:
            chart.append(defaultdict(int))
            cases = ((riders, weight) for (_, riders), weight in tally.items())
            for state, weight in mixed(cases, chain.out_of // out_of).items():
                chart[-1][state.statuses[0]] += weight
        last = mixed(((key[2], weight) for key, weight in chain.cases.items()), 1)
        ends = [(state.team[0], weight) for state, weight in last.items()]
        return cls(chart, ends, chain.out_of * common, conditions, chancy)


class Distribution(NamedTuple):
    """A sum of branches, each a product of independent factors."""

    branches: list[list[Factor]]
    out_of: int
    marginals: list[Marginal]  # for each place in the team

    @classmethod
    def of(
        cls, chain: Chain, live: int, riders: Sequence[tuple[set[str], bool]] = ()
    ) -> "Distribution":
        """`riders` gives the `conditions` and `chancy` of each of the chain's riders."""
        leads: dict[Riders, Factor] = defaultdict(lambda: defaultdict(int))
        for (_, marks, given), weight in chain.cases.items():
            leads[given][marks] += weight
        branches, out_of = [[factor] for factor in leads.values()], chain.out_of
        marginals = [Marginal.of(chain, place) for place in range(live)]
        for index, (conditions, chancy) in enumerate(riders):
            common = lcm(*(given[index].out_of for given in leads))
            for branch, given in zip(branches, leads, strict=True):
                branch.append(_factor(given[index], live + index, common))
            out_of *= common
            marginals.append(Marginal.of_rider(chain, index, conditions, chancy=chancy))
        return cls(branches, out_of, marginals)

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


def _factor(rider: Conditional, place: int, out_of: int) -> Factor:
    found: Factor = defaultdict(int)
    for (_, marks), weight in rider.weights.items():
        found[frozenset((place, mark) for _, mark in marks)] += weight * (out_of // rider.out_of)
    return found
