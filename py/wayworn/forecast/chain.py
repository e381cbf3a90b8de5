"""A Markov chain: follows every case of a team through a timeline, and merges equal ones.

Weights are whole numbers over one growing denominator: fractions would cost ten times as much.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import lcm

from wayworn.core.clock import DAY
from wayworn.core.rulings import Refusal
from wayworn.core.work import Work, share
from wayworn.forecast.timeline import Period
from wayworn.forecast.transitions import Following, Marks, Seats, State, StateSpace, Transition
from wayworn.party.standing import Status
from wayworn.rules.api.action import Action

MOST_CASES = 30_000
MOST_CONDITIONALS = 3_000
SLICE = 200  # cases moved between two reports of progress
NEW_TRANSITION = 40  # working one out takes about as long as moving this many cases


def too_many() -> Refusal:
    return Refusal("C1", "That can turn out in too many ways to count. Try a shorter one.")


class Conditional:
    """A rider's distribution, given what their mount has done. Equal ones are one object."""

    __slots__ = ("out_of", "weights")

    def __init__(self, weights: dict[tuple[State, Marks], int]) -> None:
        self.weights, self.out_of = weights, sum(weights.values())


Riders = tuple[Conditional, ...]
Cases = dict[tuple[State, Marks, Riders], int]
UnderWay = dict[tuple[Transition, Marks, Riders], int]  # the riders are as they were at its start
# Takes the riders through a period of their mount's transition, and what befalls them as it ends.
Follow = Callable[[Riders, Period, Transition, tuple[Action, ...]], Work[Riders]]


class Chain:
    def __init__(
        self,
        space: StateSpace,
        cases: Cases,
        samples: Sequence[int] = (),
        *,
        harms: bool = False,  # mark harmful events as well as conditions
        absorbing: tuple[int, str] | None = None,  # a mark at which a case leaves the chain
        follow: Follow | None = None,  # needed if the cases have riders
    ) -> None:
        self.space, self.cases, self.out_of = space, cases, sum(cases.values())
        self.made: set[Transition] = set()
        self.absorbed: dict[int, Fraction] = defaultdict(Fraction)  # by instant
        # At each sample: the weight of each case's statuses and riders, and the denominator.
        self.tallies: list[tuple[dict[tuple[tuple[Status, ...], Riders], int], int]] = []
        self._harms, self._absorbing, self._follow = harms, absorbing, follow
        self._starts = [state for state, _, _ in cases]
        self._samples = sorted(samples, reverse=True)
        self._under_way: dict[int, UnderWay] = {}  # by the instant at which they end
        self._effort, self._done = 0, 0.0

    def run(self, timeline: Sequence[Period]) -> Work["Chain"]:
        span = max(1, sum(period.seconds for period in timeline))
        for period in timeline:
            now, end = period.at, period.at + period.seconds
            following = self.space.transitions(period.context)
            while self.cases or self._under_way:
                self._done = (now - timeline[0].at) / span
                if period.seconds:
                    yield from self._sample_before(period, now + 1)
                yield from self._depart(following, now, end)
                now = min(self._under_way)
                yield from self._sample_before(period, now)
                yield from self._arrive(period, now)
                if now == end:
                    break
        while self._samples:
            self._samples.pop()
            self.tallies.append((self._tally(), self.out_of))
        return self

    def conditions(self, index: int) -> set[str]:
        """Every condition that this live member can be in, at any time."""
        ends = (end[0] for transition in self.made for end in transition.ends)
        return {state.statuses[index].condition for state in (*self._starts, *ends)}

    def is_chancy(self, index: int) -> bool:
        """Whether the dice make any difference to how this live member is, at any time."""
        return any(len({end[0].statuses[index] for end in each.ends}) > 1 for each in self.made)

    def _depart(self, following: Following, now: int, end: int) -> Work[None]:
        cases, self.cases, space = self.cases, {}, self.space
        if len(cases) > MOST_CASES:
            raise too_many()
        most, dawn, under_way = end - now, end % DAY == 0, self._under_way
        for (state, marks, riders), weight in cases.items():
            size = space.size
            transition = following(state, most, dawn)
            self.made.add(transition)
            arriving = under_way.setdefault(now + transition.seconds, {})
            key = (transition, marks, riders)
            arriving[key] = arriving.get(key, 0) + weight
            self._effort += 1 if size == space.size else NEW_TRANSITION
            if self._effort >= SLICE:
                self._effort = 0
                yield self._done

    def _arrive(self, period: Period, now: int) -> Work[None]:
        arriving, cases = self._under_way.pop(now), self.cases
        finer = lcm(*{transition.out_of for transition, _, _ in arriving})
        moved = yield from self._move_riders(arriving, period, now, now)
        for (transition, marks, before), weight in arriving.items():
            each = weight * (finer // transition.out_of)
            usual = before and moved[before, transition.seats, transition.seconds]
            for state, ways, harms, effects in transition.ends:
                riders = usual
                if effects and before:
                    riders = yield from self._riders(before, transition, period, now, now, effects)
                seen = marks if state.marks <= marks else marks | state.marks
                key = (state, seen | harms if harms and self._harms else seen, riders)
                cases[key] = cases.get(key, 0) + each * ways
        if finer > 1:
            self.out_of *= finer
            for later in self._under_way.values():
                for waiting in later:
                    later[waiting] *= finer
        for key in [key for key in cases if self._absorbing in key[1]] if self._absorbing else ():
            self.absorbed[now] += Fraction(cases.pop(key), self.out_of)

    def _sample_before(self, period: Period, instant: int) -> Work[None]:
        while self._samples and self._samples[-1] < instant:
            sample, tally = self._samples.pop(), self._tally()
            for ends, arriving in self._under_way.items():
                moved = yield from self._move_riders(arriving, period, ends, sample)
                for (transition, _, before), weight in arriving.items():
                    riders = before and moved[before, transition.seats, transition.seconds]
                    tally[transition.during, riders] += weight
            self.tallies.append((tally, self.out_of))

    def _move_riders(
        self, arriving: UnderWay, period: Period, ends: int, until: int
    ) -> Work[dict[tuple[Riders, Seats, int], Riders]]:
        """The riders at `until`, for each way of setting out on a transition that `ends` then."""
        moved: dict[tuple[Riders, Seats, int], Riders] = {}
        for transition, _, before in arriving if self._follow else ():
            if (key := (before, transition.seats, transition.seconds)) not in moved:
                moved[key] = yield from self._riders(before, transition, period, ends, until, ())
        if len(moved) > MOST_CONDITIONALS:
            raise too_many()
        return moved

    def _riders(
        self,
        before: Riders,
        transition: Transition,
        period: Period,
        ends: int,
        until: int,
        effects: tuple[Action, ...],
    ) -> Work[Riders]:
        assert self._follow
        began = ends - transition.seconds
        so_far = Period(began, until - began, period.context)
        return share(self._follow(before, so_far, transition, effects), self._done, self._done)

    def _tally(self) -> dict[tuple[tuple[Status, ...], Riders], int]:
        """Of the cases that are between two transitions."""
        tally: dict[tuple[tuple[Status, ...], Riders], int] = defaultdict(int)
        for (state, _, riders), weight in self.cases.items():
            tally[state.statuses, riders] += weight
        return tally


def starting_at(state: State, riders: Riders = ()) -> Cases:
    return {(state, state.marks, riders): 1}
