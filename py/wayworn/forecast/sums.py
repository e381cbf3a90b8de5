"""Works out a team's fates.

A mount goes its own way whatever its living riders do, and matters to them only by when it carries
them. So the mount is worked out first, and then each rider alone, once for each such history.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import lcm
from typing import NamedTuple

from wayworn.campaign import Settings, Traveller
from wayworn.clock import YEAR
from wayworn.forecast.chain import Act, Chain, History, too_many
from wayworn.forecast.fates import Chart, Fates, chart, factors
from wayworn.forecast.moves import Members, Seat, Stage, World, world_for
from wayworn.forecast.teams import Cue, longest_pause, passenger
from wayworn.forecast.work import Work, share
from wayworn.rules.one_ring.rests import TakeRest

MOST_HISTORIES = 3_000
RIDER = 999  # the id of a rider who is being worked out alone


def acts(world: World, cues: Sequence[Cue]) -> list[Act]:
    return [Act(world.stage(cue.setting), cue.at, cue.seconds) for cue in cues]


class Sums(NamedTuple):
    """What to work out, for any team."""

    settings: Settings
    samples: Sequence[int] = ()
    alarms: bool = False

    def fates(self, team: Members, cues: Sequence[Cue]) -> Work[Fates]:
        """The team is nameless."""
        mount, riders = team[0], team[1:]
        seated = (mount, *(passenger(rider, mount) for rider in riders))
        end = 0.6 if riders else 1
        world, lead = yield from share(self._lead(seated, cues), 0, end)
        if not riders:
            return Fates.of(lead, 1)
        work = self._with_riders(world, seated, riders, acts(world, cues), lead)
        apart = yield from share(work, end, 0.95)
        if not apart.rider_may_die:
            return apart
        # A rider's death changes the mount's lot, so they are no longer independent.
        world = world_for(self.settings, YEAR)
        together = yield from share(self.run(world, team, acts(world, cues), len(team)), 0.95, 1)
        return Fates.of(together, len(team))

    def run(
        self, world: World, team: Members, timetable: list[Act], live: int = 1, past: bool = False
    ) -> Work[Chain]:
        start = world.state(team, live)
        return Chain(start, self.samples, alarms=self.alarms, histories=past).run(timetable)

    def _lead(self, seated: Members, cues: Sequence[Cue]) -> Work[tuple[World, Chain]]:
        """Most animals rest only when their group does, which lets more of their cases merge."""
        blurs = seated[0].sheet.kind == "animal" and not self.alarms
        world = world_for(self.settings, longest_pause(cues) if blurs else YEAR)
        chain = yield from share(self.run(world, seated, acts(world, cues)), 0, 0.8)
        if blurs and any(move.idle for move in chain.moves):
            world = world_for(self.settings, sum(cue.seconds for cue in cues))
            chain = yield from share(self.run(world, seated, acts(world, cues)), 0.8, 1)
        return world, chain

    def _with_riders(
        self, world: World, seated: Members, people: Members, timetable: list[Act], lead: Chain
    ) -> Work[Fates]:
        seats = lead.seats()
        riders = [Rider(self, one, timetable, seats) for one in people]
        for rider in riders:
            yield from share(rider.try_each_seat(), 0, 0)
        if not all(rider.indifferent for rider in riders):
            lead = yield from share(self.run(world, seated, timetable, past=True), 0, 0.2)
        mounts = factors(lead, {0: 0})
        if len(mounts) > MOST_HISTORIES:
            raise too_many()
        branches = [[factor] for factor in mounts.values()]
        out_of, charts = lead.out_of, [(chart(lead, 0), lead.out_of)]
        conditions = [lead.conditions(0)]
        for before, rider in enumerate(riders):
            chains: list[Chain] = []
            for history in mounts:
                done = 0.2 + 0.8 * (before + len(chains) / len(mounts)) / len(riders)
                chains.append((yield from share(rider.through(history), done, done)))
                yield done
            common = lcm(*(chain.out_of for chain in chains))
            mixed: Chart = [defaultdict(int) for _ in self.samples]
            for branch, chain in zip(branches, chains, strict=True):
                finer, weight = common // chain.out_of, sum(branch[0].values())
                own = factors(chain, {RIDER: rider.place})[()]
                branch.append({fates: ways * finer for fates, ways in own.items()})
                for whole, part in zip(mixed, chart(chain, 0), strict=True):
                    for condition, ways in part.items():
                        whole[condition] += ways * finer * weight
            out_of *= common
            charts.append((mixed, lead.out_of * common))
            conditions.append({each for chain in chains for each in chain.conditions(0)})
        return Fates(branches, out_of, charts, conditions, lead.hurt)


class Rider:
    def __init__(
        self,
        sums: Sums,
        rider: Traveller,
        timetable: list[Act],
        seats: dict[tuple[Stage, Seat], Members],
    ) -> None:
        self.sums, self.timetable, self.seats, self.place = sums, timetable, seats, rider.id
        self.world = world_for(sums.settings, YEAR)
        self.member = rider.but(id=RIDER, name=str(RIDER))
        self.indifferent: Chain | None = None  # their chain, if every seat gives the same
        self._stages: dict[tuple[Stage, Seat], Stage] = {}

    def try_each_seat(self) -> Work[None]:
        """On a plain march, walking is no harder than riding."""
        first, trace = None, None
        for seat in dict.fromkeys(seat for _, seat in self.seats):
            chain = yield from self.through(((self.timetable[0].at, seat),))
            made = [(at, move.seconds, move.out_of, move.outcomes) for at, move in chain.trace]
            if first and made != trace:
                return
            first, trace = chain, made
        self.indifferent = first

    def through(self, history: History) -> Work[Chain]:
        if self.indifferent:
            return self.indifferent
        own = []
        for act in self.timetable:
            end = act.at + act.seconds
            starts = [act.at, *(at for at, _ in history if act.at < at < end)]
            for start, until in zip(starts, [*starts[1:], end], strict=True):
                seat = next((seat for at, seat in reversed(history) if at <= start), ())
                own.append(Act(self._stage(act.stage, seat), start, until - start))
        return (yield from self.sums.run(self.world, (self.member,), own))

    def _stage(self, mounts: Stage, seat: Seat) -> Stage:
        """The mount's stage as this rider sees it."""
        if (mounts, seat) not in self._stages:
            setting, place, step = mounts.setting, self.place, mounts.setting.step
            met = {each: mount for (stage, each), mount in self.seats.items() if stage is mounts}
            if isinstance(step, TakeRest) and step.who == place:
                step = step.but(who=RIDER)
            self._stages[mounts, seat] = self.world.stage(
                setting._replace(
                    answers=(setting.answers[place],),
                    sentries=(RIDER,) * (place in setting.sentries),
                    beneath=met.get(seat) or next(iter(met.values()), ()),
                    step=step,
                    denied=tuple((RIDER, what) for who, what in setting.denied if who == place),
                )
            )
        return self._stages[mounts, seat]
