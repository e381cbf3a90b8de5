"""The route planner. It rehearses the very step that follows the route."""

from collections.abc import Iterator
from typing import NamedTuple

from wayworn.campaign import Campaign, Follow
from wayworn.core.clock import DAY, day_of
from wayworn.core.rulings import Refusal
from wayworn.core.work import Work, share
from wayworn.engine import Play, hold_ups, meals
from wayworn.forecast.odds import MemberOdds, PartyOdds
from wayworn.forecast.rehearsal import Rehearsal, answers_for, uninterrupted
from wayworn.forecast.secrets import public
from wayworn.forecast.solver import Solver
from wayworn.forecast.span import about_party
from wayworn.forecast.teams import teams_of
from wayworn.party.supplies import Store

LONGEST_ROUTE = 120 * DAY


class Trip(Rehearsal):
    """A rehearsal of the route, with the time at which each leg ends."""

    def __init__(self, campaign: Campaign, group: int, push: int | None = None) -> None:
        super().__init__(uninterrupted(public(campaign)[0]), answers_for(campaign))
        self.play.restows = self.play.leaves_behind = True
        self.whose, self.began = group, self.play.now
        if not self.play.group(group).travel.route:
            raise Refusal("J3", "There is no route to follow.")
        if push is not None:
            self.play.set_travel(group, self.play.group(group).travel.but(push=push))
        self.push = self.play.group(group).travel.push
        self.play.way.suppose_settled(self.play, group)
        self._living = [m.who for m in self.play.moments(group)]
        self.arrivals: list[int] = []
        self.camps: list[int] = []  # the distance still to go at each dawn
        self.left_behind: dict[int, int] = {}  # who, and when
        self.problem = ""  # why they get no further than the last of the arrivals

    def travel(self, days: int | None = None) -> Work["Trip"]:
        """The whole route, or as much of it as comes within so many days."""
        whole = len(self.play.group(self.whose).travel.route)
        for now in self.run(Follow(group=self.whose)):
            done = whole - len(self.play.group(self.whose).travel.route)
            self.arrivals += [now] * (done - len(self.arrivals))
            if day_of(now) - day_of(self.began) > len(self.camps):
                self.camps.append(sum(leg.left for leg in self.play.group(self.whose).travel.route))
            for who in self._living:
                if self.play.members[who].group != self.whose:
                    self.left_behind.setdefault(who, now)
            self.problem = self.halted
            for who, obstacle in self.stopped:
                if (member := self.play.members[who]).group == self.whose:
                    want = hold_ups.wanting(member)
                    self.problem = f"{member.name} {obstacle.reason}{want and ','}{want}."
            if now - self.began > LONGEST_ROUTE:
                self.problem = f"The planner looks {LONGEST_ROUTE // DAY} days ahead at most."
            if self.problem or (days and len(self.camps) >= days):
                break
            yield done / whole
        self.play.reset_lineup()
        return self

    @property
    def arrives(self) -> int | None:
        return None if self.problem else self.arrivals[-1]

    @property
    def died(self) -> list[str]:
        return [self.play.members[who].name for who in self._living if self.play.members[who].dead]

    @property
    def days(self) -> int:
        """On which they are on the road."""
        return (
            day_of(self.play.now - 1) - day_of(self.began) + 1 if self.play.now > self.began else 0
        )

    def days_left_of(self, store: Store) -> int | None:
        """On arriving, for more days in the open."""
        play = Play(self.play.frozen())
        play.set_scene(self.whose, play.scene_on(self.whose, None))
        return meals.days_of(play, store) if self.play.campaign.stores.counted else None


class TripOdds(NamedTuple):
    members: tuple[MemberOdds, ...]
    withheld: tuple[str, ...]
    assumptions: tuple[str, ...]


def odds_of(trip: Trip, campaign: Campaign, *, secrets: bool = False) -> Work[TripOdds]:
    """How everyone ends a trip. Its timetable rests on no secret."""
    plain, withheld = (campaign, frozenset[int]()) if secrets else public(campaign)
    start = Play(uninterrupted(plain))
    for m in start.moments(trip.whose):
        if trip.left_behind.get(m.who) == trip.began:
            m.amend(away=True)  # Whoever is left later runs the risks until then.
    start.reset_lineup()
    withheld &= {m.who for m in start.moments(trip.whose)}
    solver = Solver(start.settings, [trip.play.now])
    work = solver.solve(teams_of(start, trip.whose), trip.timeline, trip.answers)
    party = PartyOdds(start, (yield from share(work, 0, 0.95)), withheld)
    members = yield from share(party.members(), 0.95, 1)
    assumptions = (*_about_pace(trip, members), *about_party(start, trip))
    return TripOdds(members, start.names(withheld), assumptions)


def _about_pace(trip: Trip, members: tuple[MemberOdds, ...]) -> Iterator[str]:
    yield from filter(None, [trip.play.way.assumption])
    if any(each.marginal.chancy for each in members):
        yield "The times hold if nobody tires. The odds are for keeping them whoever does."
