"""The odds for each member and for the party, as the screen reads them."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from wayworn.core.work import Work
from wayworn.engine import Play
from wayworn.forecast.distribution import Distribution, Marginal
from wayworn.forecast.teams import Team
from wayworn.party.member import Member
from wayworn.party.standing import CONDITIONS, RANKS, Condition, Status


class MemberOdds(NamedTuple):
    """Each dict runs from best to worst, and holds only what can occur."""

    who: int
    name: str
    now: Status
    chart: tuple[dict[Status, Fraction], ...]  # at each sample
    ever: dict[Condition, Fraction]  # that condition or worse, at any time
    marginal: Marginal

    @property
    def end(self) -> dict[Status, Fraction]:
        return self.chart[-1]

    def ending(self, condition: Condition) -> Fraction:
        """That condition or worse, at the end."""
        worse = (p for status, p in self.end.items() if RANKS[status.condition] >= RANKS[condition])
        return sum(worse, Fraction(0))

    def mean(self, of: Callable[[Member], int]) -> Fraction:
        """Over the ways that the member can end."""
        total = sum(of(member) * weight for member, weight in self.marginal.ends)
        return Fraction(total, self.marginal.out_of)


class PartyOdds(NamedTuple):
    """Teams are independent of one another."""

    start: Play
    teams: list[tuple[Team, Distribution]]
    withheld: frozenset[int]

    def chance(self, test: Callable[[int, str], bool]) -> Fraction:
        """That the test holds for any member's id and mark."""

        def spared(team: Team, distribution: Distribution) -> Fraction:
            ids = [None if one.id in self.withheld else one.id for one in team]
            return 1 - distribution.chance(
                lambda place, mark: (who := ids[place]) is not None and test(who, mark)
            )

        return 1 - prod((spared(*each) for each in self.teams), start=Fraction(1))

    def members(self) -> Work[tuple[MemberOdds, ...]]:
        found = {}
        for done, (team, distribution) in enumerate(self.teams):
            for place, one in enumerate(team):
                if one.id not in self.withheld:
                    now = self.start.status(self.start.moment(one.id))
                    found[one.id] = _member_odds(one, now, distribution, place)
            yield done / len(self.teams)
        return tuple(found[who] for who in self.start.members if who in found)

    def anyone(self, members: Sequence[MemberOdds]) -> dict[Condition, Fraction]:
        """That someone gets to each condition or worse, who is not there already."""

        def newly(condition: Condition) -> Fraction:
            better = {one.who for one in members if RANKS[one.now.condition] < RANKS[condition]}
            return self.chance(lambda who, mark: mark == condition and who in better)

        met = (each for each in CONDITIONS if any(each in one.ever for one in members))
        return {condition: chance for condition in met if (chance := newly(condition))}


def _member_odds(member: Member, now: Status, team: Distribution, place: int) -> MemberOdds:
    marginal = team.marginals[place]
    chart = tuple(
        {
            status: Fraction(tally[status], marginal.out_of)
            for status in sorted(tally, key=lambda each: (RANKS[each.condition], each.troubles))
        }
        for tally in marginal.chart
    )

    def ever(condition: Condition) -> Fraction:
        return team.chance(lambda *mark: mark == (place, condition))

    met = {each: ever(each) for each in CONDITIONS[1:] if each in marginal.conditions}
    return MemberOdds(member.id, member.name, now, chart, met, marginal)
