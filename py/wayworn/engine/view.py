"""What follows from a draft: who is doing what, how they are, and what is safe."""

from abc import ABC, abstractmethod
from copy import copy
from typing import Self

from wayworn.core.clock import HOUR, until_dawn
from wayworn.core.model import Step
from wayworn.engine import loads
from wayworn.engine.draft import Draft
from wayworn.engine.lineup import Lineup, lineup
from wayworn.engine.memo import Memo
from wayworn.party.activity import Activity
from wayworn.party.beasts import Band
from wayworn.party.group import Group
from wayworn.party.standing import Condition, Standing, Status, worst
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.tracker import soonest


class View(Draft, ABC):
    memo: Memo | None = None  # for a forecast, which asks the same things day after day

    _lineup: Lineup | None

    def draft(self) -> Self:
        """To try something on, and throw away."""
        other = type(self)(self.frozen())
        other.memo = self.memo
        return other

    @abstractmethod
    def befall(self, who: int, step: Step) -> None:
        """One member's rule acts on another. A forecast works the two out apart."""

    def until_dawn(self) -> int:
        return until_dawn(self.now)

    @property
    def has_allowance(self) -> bool:
        return self.way.has_allowance

    def doing(self, group: Group) -> Activity:
        return "rest" if group.is_aboard else self.way.doing(group)

    # Who is doing what. It holds for a whole step, so that party order gives nobody an advantage.

    @property
    def lineup(self) -> Lineup:
        if self._lineup is None:
            self._lineup = (self.memo.lineup if self.memo else lineup)(self, self)
        return self._lineup

    def reset_lineup(self) -> None:
        self._lineup = None

    def keep_lineup(self, lineup: Lineup) -> None:
        """After a change that cannot have altered it."""
        self._lineup = lineup

    def moment(self, who: int) -> Moment:
        return self.lineup.moments[self.member(who).id]

    def moments(self, group: int | None = None) -> list[Moment]:
        """Of those in play, in party order."""
        members = ((m, self.members[m.who]) for m in self.lineup.present)
        return [m for m, member in members if not member.dead and group in (None, member.group)]

    # What they bear

    def load_on(self, m: Moment) -> int:
        return loads.load_on(self, m)

    def laden_move(self, m: Moment) -> int:
        return self.loads.move(m) if self.uses_loads else m.character.move

    def is_strained(self, m: Moment) -> bool:
        return self.loads.strains(m, weighed=self.uses_loads)

    def band(self, m: Moment, normal_load: float, max_load: float) -> Band:
        return loads.band(self, m, normal_load, max_load)

    # How they are

    def condition(self, m: Moment) -> Condition:
        if m.member.dead:
            return "dead"
        condition: Condition = "fresh"
        for tracker, track in self.tracked(m.who):
            if (found := tracker.condition(track, m)) != "fresh":
                condition = worst(condition, found)
        return condition

    def status(self, m: Moment) -> Status:
        condition = self.condition(m)
        if condition == "dead":
            return Status(condition)
        troubles = [one for each, track in self.tracked(m.who) for one in each.troubles(track, m)]
        return Status(condition, ("no hp", *troubles) if self.is_felled(m) else tuple(troubles))

    def is_felled(self, m: Moment) -> bool:
        """At 0 hit points or fewer (C5). No rule takes the last from someone unhurt."""
        if not m.member.damage:
            return False
        standing = self.standing_at(m)
        return standing.hp <= 0 and not standing.own_points

    def standing(self, who: int) -> Standing:
        return self.standing_at(self.moment(who))

    def standing_at(self, m: Moment) -> Standing:
        return self.memo.standing(self, m, self._standing) if self.memo else self._standing(m)

    def _standing(self, m: Moment) -> Standing:
        standing = Standing.unhindered(m.member)
        standing.condition = self.condition(m)
        standing.move = loads.laden_move(m)
        for tracker, track in self.tracked(m.who):
            standing.own_points = standing.own_points or tracker.own_points
            tracker.adjust(track, m, standing)
        return standing

    def rest_owed(self, m: Moment) -> int:
        return max([0, *(each.rest_owed(track, m) for each, track in self.tracked(m.who))])

    def safe_at_this(self, m: Moment) -> int | None:
        return soonest(*(tracker.safe_for(track, m) for tracker, track in self.tracked(m.who)))

    def safe_work(self, m: Moment) -> int | None:
        """As `safe_at_this`, without what would come whether or not they worked."""
        tracked = self.tracked(m.who)
        return soonest(*(each.safe_for(track, m) for each, track in tracked if each.limits_work))

    def safe_for(self, m: Moment) -> int | None:
        """It allows for a march that becomes overlong before the day is out (J3)."""
        safe, member = self.safe_at_this(m), m.member
        if m.activity not in ("march", "forced-march") or member.activity or member.is_beast:
            return safe
        group = self.group(member.group)
        ordinary = self.way.hours(self) * HOUR - group.travel.marched
        uncounted = group.activity == "fly" and not self.way.counts_flight
        if uncounted or m.scene.place == "dungeon" or not 0 < ordinary < until_dawn(self.now):
            return safe
        draft, group = copy(self), group.but(travel=group.travel.but(overlong=True))
        draft.put_group(group)
        draft.keep_lineup(self.lineup)
        later = m.within(draft, m.scene)
        if m.mount is None and group.activity != "fly":
            later.activity = self.doing(group)
        forced = draft.safe_at_this(later)
        return safe if forced is None else soonest(safe, ordinary + forced)
