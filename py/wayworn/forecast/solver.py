"""Works out each team's distribution over a timeline."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wayworn.core.clock import TURN, YEAR
from wayworn.core.work import Work, share
from wayworn.forecast.chain import Chain, starting_at
from wayworn.forecast.distribution import Distribution
from wayworn.forecast.rider import Saddle
from wayworn.forecast.teams import Team, nameless, passenger, timeline_of
from wayworn.forecast.timeline import Period
from wayworn.forecast.transitions import space_for
from wayworn.party.activity import WORK, Coping
from wayworn.settings import Settings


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

    def _team(self, team: Team, timeline: Sequence[Period]) -> Work[Distribution]:
        saddle = Saddle(space_for(self.settings, YEAR), team[1:], harms=self.harms)
        lead = yield from share(self._lead(team, timeline, saddle), 0, 0.95)
        if not any("dead" in conditions for conditions in saddle.conditions):
            return Distribution.of(lead, 1, [*zip(saddle.conditions, saddle.chancy, strict=True)])
        # A rider's death changes what the mount does, so they must be worked out together.
        start = starting_at(saddle.space.state(team, len(team)))
        work = Chain(saddle.space, start, self.samples, harms=self.harms).run(timeline)
        return Distribution.of((yield from share(work, 0.95, 1)), len(team))

    def _lead(self, team: Team, timeline: Sequence[Period], saddle: Saddle) -> Work[Chain]:
        """The chain of the mount, or of a member alone.

        The shorter the longest rest to come, the more `Tracker.blur` can merge. So an animal is
        first taken to rest only with its group, and is run again if it turns out to rest alone.
        """

        def run(longest_rest: int) -> Work[Chain]:
            space = space_for(self.settings, longest_rest)
            state = space.state((team[0], *map(passenger, team[1:])), 1)
            start, follow = starting_at(state, saddle.start), saddle.follow if team[1:] else None
            return Chain(space, start, self.samples, harms=self.harms, follow=follow).run(timeline)

        blurs = team[0].sheet.kind == "animal" and not self.harms
        chain = yield from share(run(_longest_pause(timeline) if blurs else YEAR), 0, 0.8)
        if blurs and any(transition.idle for transition in chain.made):
            chain = yield from share(run(sum(period.seconds for period in timeline)), 0.8, 1)
        return chain


def _longest_pause(timeline: Sequence[Period]) -> int:
    """The most unbroken rest that a member can get by doing as the group does."""
    longest = pause = 0
    for _, seconds, context in timeline:
        pause = 0 if context.groups[0].activity in WORK and seconds >= TURN else pause + seconds
        longest = max(longest, pause)
    return longest
