"""Works out a team's distribution.

A mount goes its own way whatever its living riders do, and matters to them only by its history: when
it bears them, and when it dives. So the mount is worked out first, and then each rider alone, once for
each such history.
"""

from collections.abc import Mapping, Sequence
from math import lcm
from typing import NamedTuple

from wayworn.campaign import Settings
from wayworn.clock import TURN, YEAR
from wayworn.forecast.chain import Chain, too_many
from wayworn.forecast.distribution import Distribution, Marginal, factors
from wayworn.forecast.rider import Rider
from wayworn.forecast.teams import Team, nameless, passenger, timeline_of
from wayworn.forecast.timeline import Period
from wayworn.forecast.transitions import Seats, space_for
from wayworn.forecast.work import Work, share
from wayworn.party.activity import WORK, Coping

MOST_HISTORIES = 3_000


class Solver(NamedTuple):
    settings: Settings
    samples: Sequence[int] = ()  # the instants to chart
    harms: bool = False  # mark harmful events as well as conditions

    def solve(
        self, teams: Sequence[Team], timeline: Sequence[Period], answers: Mapping[int, Coping]
    ) -> Work[list[tuple[Team, Distribution]]]:
        known: dict[tuple[Team, tuple[Period, ...]], Distribution] = {}
        found = []
        for done, team in enumerate(teams):
            key = nameless(team), timeline_of(team, timeline, answers)
            distribution = known.get(key)
            if distribution is None:
                work = share(self._team(*key), done / len(teams), (done + 1) / len(teams))
                distribution = known[key] = yield from work
            found.append((team, distribution))
            yield (done + 1) / len(teams)
        return found

    def chain(
        self,
        team: Team,
        timeline: Sequence[Period],
        live: int = 1,
        longest_rest: int = YEAR,
        *,
        histories: bool = False,
    ) -> Work[Chain]:
        space = space_for(self.settings, longest_rest)
        start = space.state(team, live)
        return Chain(space, start, self.samples, harms=self.harms, histories=histories).run(
            timeline
        )

    def _team(self, team: Team, timeline: Sequence[Period]) -> Work[Distribution]:
        seated, end = (team[0], *map(passenger, team[1:])), 0.6 if team[1:] else 1
        lead = yield from share(self._lead(seated, timeline), 0, end)
        if not team[1:]:
            return Distribution.of(lead, 1)
        apart = yield from share(self._with_riders(team[1:], timeline, lead), end, 0.95)
        if not any("dead" in each.conditions for each in apart.marginals[1:]):
            return apart
        # A rider's death changes the mount's lot, so they are no longer independent.
        together = yield from share(self.chain(team, timeline, len(team)), 0.95, 1)
        return Distribution.of(together, len(team))

    def _lead(self, seated: Team, timeline: Sequence[Period]) -> Work[Chain]:
        """Most animals rest only when their group does, which lets more of their cases merge."""
        blurs = seated[0].sheet.kind == "animal" and not self.harms
        longest = _longest_pause(timeline) if blurs else YEAR
        chain = yield from share(self.chain(seated, timeline, 1, longest), 0, 0.8)
        if blurs and any(transition.idle for _, _, transition in chain.made):
            longest = sum(period.seconds for period in timeline)
            chain = yield from share(self.chain(seated, timeline, 1, longest), 0.8, 1)
        return chain

    def _with_riders(
        self, people: Team, timeline: Sequence[Period], lead: Chain
    ) -> Work[Distribution]:
        # For each way that the passengers have been seated, a mount that seated them so.
        mounts: dict[int, dict[Seats, Team]] = {}
        for _, context, transition in lead.made:
            if transition.seconds:
                mounts.setdefault(id(context), {}).setdefault(transition.seats, transition.ready)
        made = {transition for _, _, transition in lead.made}
        befallen = any(end[3] for transition in made for end in transition.ends)
        riders = [Rider(self.chain, one, timeline, mounts) for one in people]
        for rider in () if befallen else riders:
            yield from share(rider.try_each_seat(), 0, 0)
        if not all(rider.indifferent for rider in riders):
            again = self.chain(
                lead.start.team, timeline, 1, lead.space.longest_rest, histories=True
            )
            lead = yield from share(again, 0, 0.2)
        by_history = factors(lead)
        if len(by_history) > MOST_HISTORIES:
            raise too_many()
        branches = [[factor] for factor in by_history.values()]
        out_of, marginals = lead.out_of, [Marginal.of(lead, 0)]
        for before, rider in enumerate(riders):
            chains: list[Chain] = []
            for history in by_history:
                done = 0.2 + 0.8 * (before + len(chains) / len(by_history)) / len(riders)
                chains.append((yield from share(rider.through(history), done, done)))
                yield done
            common, parts = lcm(*(chain.out_of for chain in chains)), []
            for branch, chain in zip(branches, chains, strict=True):
                finer = common // chain.out_of
                parts.append((Marginal.of(chain, 0), finer * sum(branch[0].values())))
                branch.append(
                    {
                        frozenset((rider.place, mark) for _, mark in marks): ways * finer
                        for marks, ways in factors(chain)[()].items()
                    }
                )
            out_of *= common
            marginals.append(Marginal.mixed(parts, lead.out_of * common))
        return Distribution(branches, out_of, marginals)


def _longest_pause(timeline: Sequence[Period]) -> int:
    """The most unbroken rest that a member can get by doing as the group does."""
    longest = pause = 0
    for _, seconds, context in timeline:
        pause = 0 if context.groups[0].activity in WORK and seconds >= TURN else pause + seconds
        longest = max(longest, pause)
    return longest
