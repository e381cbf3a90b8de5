"""A mount's riders, each worked out alone as the mount's chain goes along.

A living rider changes nothing for the mount, and riders are independent once the mount's path is
known. So each of the mount's cases carries a distribution for each rider, and two cases merge when
those are equal.
"""

from collections.abc import Sequence
from math import gcd

from wayworn.core.clock import DAY
from wayworn.core.work import Work
from wayworn.forecast.chain import Cases, Chain, Conditional, Riders
from wayworn.forecast.teams import Team, readdressed
from wayworn.forecast.timeline import Context, Period
from wayworn.forecast.transitions import Marks, Seats, State, StateSpace, Transition
from wayworn.party.member import Member
from wayworn.rules.api.action import Action

RIDER = 999  # a rider's id while alone, which cannot clash with a place in the team


class Saddle:
    """The riders of one team, on one timeline."""

    def __init__(self, space: StateSpace, riders: Sequence[Member], *, harms: bool) -> None:
        self.space, self.harms = space, harms
        states = [space.state((one.but(id=RIDER),), 1) for one in riders]
        # For each rider, every condition that they can be in.
        self.conditions: list[set[str]] = [{one.statuses[0].condition} for one in states]
        self.chancy = [False] * len(states)
        self._distinct: dict[object, Conditional] = {}
        self._known: dict[object, Riders] = {}
        self._mounts: dict[tuple[int, Seats], Team] = {}
        self.start = tuple(self._conditional({(one, one.marks): 1}) for one in states)

    def follow(
        self, riders: Riders, period: Period, mount: Transition, effects: tuple[Action, ...]
    ) -> Work[Riders]:
        at, seconds, context = period
        # A context is slow to hash, and the timeline keeps each one alive.
        seating, dawn = (id(context), mount.seats), (at + seconds) % DAY == 0
        key = (riders, seating, seconds, dawn, effects)
        if key not in self._known:
            # Any mount that seats them alike will do, and one for all saves transitions.
            context = context._replace(mount=self._mounts.setdefault(seating, mount.ready))
            timeline = [Period(at, seconds, context)]
            for step in effects:
                # Like the jump that causes it, it can tell only whether it is dawn.
                befalls = context._replace(step=step, time_of_day=DAY if dawn else 1)
                timeline.append(Period(at + seconds, 0, befalls))
            after = []
            for place, before in enumerate(riders, 1):
                after.append((yield from self._through(place, before, timeline)))
            self._known[key] = tuple(after)
            yield 0
        return self._known[key]

    def _through(
        self, place: int, before: Conditional, timeline: Sequence[Period]
    ) -> Work[Conditional]:
        own = [
            period._replace(context=context)
            for period in timeline
            if (context := _as_seen_by(place, period.context))
        ]
        cases: Cases = {(*case, ()): weight for case, weight in before.weights.items()}
        chain = yield from Chain(self.space, cases, harms=self.harms).run(own)
        self.conditions[place - 1] |= chain.conditions(0)
        self.chancy[place - 1] |= chain.is_chancy(0)
        return self._conditional({case[:2]: weight for case, weight in chain.cases.items()})

    def _conditional(self, weights: dict[tuple[State, Marks], int]) -> Conditional:
        common = gcd(*weights.values())
        lowest = {case: weight // common for case, weight in weights.items()}
        return self._distinct.setdefault(frozenset(lowest.items()), Conditional(lowest))


def _as_seen_by(place: int, whole: Context) -> Context | None:
    """None for a step that is meant for someone else."""
    step = whole.step and readdressed(whole.step, {place: RIDER}, 0)
    if whole.step and not step:
        return None
    return whole._replace(
        answers=(whole.answers[place],),
        sentries=(RIDER,) * (place in whole.sentries),
        # The rider takes the place of their own passenger, or the mount would bear them twice.
        mount=tuple(one for one in whole.mount if one.id != place),
        step=step,
        denied=tuple((RIDER, course) for who, course in whole.denied if who == place),
        stowed=tuple((RIDER, coins) for who, coins in whole.stowed if who == place),
    )
