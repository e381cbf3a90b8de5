"""A Markov chain: follows every case of a team through a timeline, merging those that come out equal.

Weights are whole numbers over one growing denominator: fractions would cost ten times as much.
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from wayworn.clock import DAY
from wayworn.forecast.timeline import Context, Period
from wayworn.forecast.transitions import Marks, Seats, State, StateSpace, Transition
from wayworn.forecast.work import Work
from wayworn.party.standing import Status
from wayworn.rules.base import Action
from wayworn.rulings import Refusal

# Each instant at which the passengers' seats changed, or something befell them.
History = tuple[tuple[int, Seats, tuple[Action, ...]], ...]
MOST_CASES = 30_000
SLICE = 200  # of cases moved between two reports of progress
NEW_TRANSITION = 40  # what one costs, in those, when it has to be worked out


def too_many() -> Refusal:
    return Refusal("C1", "That can turn out in too many ways to count. Try a shorter one.")


class Chain:
    def __init__(
        self,
        space: StateSpace,
        start: State,
        samples: Sequence[int] = (),
        *,
        harms: bool = False,  # mark harmful events as well as conditions
        histories: bool = False,
        absorbing: tuple[int, str] | None = None,  # a mark at which a case leaves the chain
    ) -> None:
        self.space, self.start = space, start
        self.cases: dict[tuple[State, Marks, History], int] = {(start, start.marks, ()): 1}
        self.out_of = 1
        self.made: list[tuple[int, Context, Transition]] = []
        self.absorbed: dict[int, Fraction] = defaultdict(Fraction)  # by instant
        self._harms, self._histories, self._absorbing = harms, histories, absorbing
        self._samples = sorted(samples, reverse=True)
        self._tallies: list[tuple[dict[tuple[Status, ...], int], int]] = []
        self._under_way: dict[int, dict[tuple[Transition, Marks, History], int]] = {}
        self._effort = 0

    def run(self, timeline: Sequence[Period]) -> Work["Chain"]:
        span = max(1, sum(period.seconds for period in timeline))
        for period in timeline:
            now, end = period.at, period.at + period.seconds
            following = self.space.transitions(period.context)
            while self.cases or self._under_way:
                if period.seconds:
                    self._sample_before(now + 1)
                cases, self.cases = self.cases, {}
                if len(cases) > MOST_CASES:
                    raise too_many()
                for (state, marks, history), weight in cases.items():
                    size = self.space.size
                    transition = following(state, end - now, end % DAY == 0)
                    self.made.append((now, period.context, transition))
                    self._depart(transition, now, marks, history, weight)
                    self._effort += 1 if size == self.space.size else NEW_TRANSITION
                    if self._effort >= SLICE:
                        self._effort = 0
                        yield (now - timeline[0].at) / span
                now = min(self._under_way)
                self._sample_before(now)
                self._arrive(now)
                if now == end:
                    break
        while self._samples:
            self._sample_before(self._samples[-1] + 1)
        return self

    def chart(self, index: int) -> list[dict[Status, int]]:
        """One live member's statuses at each sample, as weights over `out_of`."""
        chart: list[dict[Status, int]] = []
        for tally, out_of in self._tallies:
            chart.append(defaultdict(int))
            for statuses, weight in tally.items():
                chart[-1][statuses[index]] += weight * (self.out_of // out_of)
        return chart

    def conditions(self, index: int) -> set[str]:
        """Every one that this live member can be in, at any time."""
        made = {transition for _, _, transition in self.made}
        ends = (end[0] for transition in made for end in transition.ends)
        return {state.statuses[index].condition for state in (self.start, *ends)}

    def _depart(
        self, transition: Transition, now: int, marks: Marks, history: History, weight: int
    ) -> None:
        moved = self._histories and transition.seconds
        if moved and (not history or history[-1][1] != transition.seats):
            history = (*history, (now, transition.seats, ()))
        arriving = self._under_way.setdefault(now + transition.seconds, {})
        key = (transition, marks, history)
        arriving[key] = arriving.get(key, 0) + weight

    def _arrive(self, now: int) -> None:
        arriving, cases = self._under_way.pop(now), self.cases
        finer = lcm(*{transition.out_of for transition, _, _ in arriving})
        for (transition, marks, history), weight in arriving.items():
            each = weight * (finer // transition.out_of)
            for state, ways, harms, effects in transition.ends:
                seen = marks if state.marks <= marks else marks | state.marks
                past = history
                if effects and self._histories:
                    past = (*history, (now, transition.seats, effects))
                key = (state, seen | harms if harms and self._harms else seen, past)
                cases[key] = cases.get(key, 0) + each * ways
        if finer > 1:
            self.out_of *= finer
            for later in self._under_way.values():
                for waiting in later:
                    later[waiting] *= finer
        for key in [key for key in cases if self._absorbing in key[1]] if self._absorbing else ():
            self.absorbed[now] += Fraction(cases.pop(key), self.out_of)

    def _sample_before(self, instant: int) -> None:
        while self._samples and self._samples[-1] < instant:
            self._samples.pop()
            tally: dict[tuple[Status, ...], int] = defaultdict(int)
            for (state, _, _), weight in self.cases.items():
                tally[state.statuses] += weight
            for arriving in self._under_way.values():
                for (transition, _, _), weight in arriving.items():
                    tally[transition.during] += weight
            self._tallies.append((tally, self.out_of))
