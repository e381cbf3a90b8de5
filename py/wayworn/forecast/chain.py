"""Follows every case of one member through a timetable, merging those that come out equal.

Weights are whole numbers over one growing denominator: fractions would cost ten times as much.
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from wayworn.clock import DAY
from wayworn.forecast.moves import Marks, Members, Move, Seat, Stage, State
from wayworn.forecast.work import Work
from wayworn.party.standing import Condition
from wayworn.rulings import Refusal

History = tuple[tuple[int, Seat], ...]  # each instant at which the passengers' lot changed
Tally = dict[tuple[Condition, ...], int]
MOST_CASES = 30_000
SLICE = 500  # of cases moved between two reports of progress
NEW_MOVE = 40  # what a jump costs, in those, when it has to be worked out


class Act(NamedTuple):
    stage: Stage
    at: int
    seconds: int


def too_many() -> Refusal:
    return Refusal("C1", "That can turn out in too many ways to count. Try a shorter one.")


class Chain:
    def __init__(
        self,
        start: State,
        samples: Sequence[int] = (),
        *,
        alarms: bool = False,
        histories: bool = False,
        until: tuple[int, str] | None = None,
    ) -> None:
        self.cases: dict[tuple[State, Marks, History], int] = {(start, start.marks, ()): 1}
        self.out_of = 1
        self._start = start
        self.moves: dict[Move, Stage] = {}  # every jump made
        self.trace: list[tuple[int, Move]] = []
        self.hurt: dict[int, Fraction] = defaultdict(Fraction)
        self.reached: dict[int, Fraction] = defaultdict(Fraction)  # when cases met `until`
        self._alarms, self._histories, self._until = alarms, histories, until
        self._samples = sorted(samples, reverse=True)
        self._tallies: list[tuple[Tally, int]] = []
        self._under_way: dict[int, dict[tuple[Move, Marks, History], int]] = {}
        self._effort = 0

    def run(self, acts: Sequence[Act]) -> Work["Chain"]:
        span = max(1, sum(act.seconds for act in acts))
        for act in acts:
            now, end = act.at, act.at + act.seconds
            while self.cases or self._under_way:
                if act.seconds:
                    self._sample_before(now + 1)
                yield from self._depart(act, now, (now - acts[0].at) / span)
                now = min(self._under_way)
                self._sample_before(now)
                self._arrive(now)
                if now == end:
                    break
        while self._samples:
            self._sample_before(self._samples[-1] + 1)
        return self

    @property
    def chart(self) -> list[Tally]:
        """The conditions at each sample, as weights over `out_of`."""
        return [
            {each: weight * (self.out_of // out_of) for each, weight in tally.items()}
            for tally, out_of in self._tallies
        ]

    def conditions(self, index: int) -> set[Condition]:
        """Every one that this member can be in, at any time."""
        ends = (outcome.state for move in self.moves for outcome in move.outcomes)
        return {state.conditions[index] for state in (self._start, *ends)}

    def seats(self) -> dict[tuple[Stage, Seat], Members]:
        """For each way that the passengers have been treated, a mount that treated them so."""
        timed = ((move, stage) for move, stage in reversed(self.moves.items()) if move.seconds)
        return {(stage, move.seat): move.ready for move, stage in timed}

    def _depart(self, act: Act, now: int, progress: float) -> Work[None]:
        stage, end, world = act.stage, act.at + act.seconds, act.stage.world
        dawn = end % DAY == 0
        cases, self.cases = self.cases, {}
        if len(cases) > MOST_CASES:
            raise too_many()
        for (state, marks, past), weight in cases.items():
            made = world.moves_made
            move = stage.move(state, end - now, dawn)
            self.moves[move] = stage
            self.trace.append((now, move))
            history = past
            if self._histories and move.seconds and (not past or past[-1][1] != move.seat):
                history = (*past, (now, move.seat))
            arriving, key = (
                self._under_way.setdefault(now + move.seconds, {}),
                (move, marks, history),
            )
            arriving[key] = arriving.get(key, 0) + weight
            self._effort += 1 if made == world.moves_made else NEW_MOVE
            if self._effort >= SLICE:
                self._effort = 0
                yield progress

    def _arrive(self, now: int) -> None:
        arriving, cases = self._under_way.pop(now), self.cases
        finer = lcm(*{move.out_of for move, _, _ in arriving})
        for (move, marks, history), weight in arriving.items():
            for rider, damage in move.hurt.items():
                self.hurt[rider] += damage * Fraction(weight, self.out_of)
            each = weight * (finer // move.out_of)
            for state, ways, alarms in move.outcomes:
                seen = marks if state.marks <= marks else marks | state.marks
                key = (state, seen | alarms if alarms and self._alarms else seen, history)
                cases[key] = cases.get(key, 0) + each * ways
        if finer > 1:
            self.out_of *= finer
            for later in self._under_way.values():
                for waiting in later:
                    later[waiting] *= finer
        for key in [key for key in cases if self._until in key[1]] if self._until else ():
            self.reached[now] += Fraction(cases.pop(key), self.out_of)

    def _sample_before(self, instant: int) -> None:
        while self._samples and self._samples[-1] < instant:
            self._samples.pop()
            tally: Tally = defaultdict(int)
            for (state, _, _), weight in self.cases.items():
                tally[state.conditions] += weight
            for arriving in self._under_way.values():
                for (move, _, _), weight in arriving.items():
                    tally[move.during] += weight
            self._tallies.append((tally, self.out_of))
