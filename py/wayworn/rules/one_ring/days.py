"""A day on the road, and its night (T4, T5)."""

from collections.abc import Sequence
from typing import Literal

from wayworn.clock import HOUR, until_dawn
from wayworn.model import Count, Step
from wayworn.party.activity import TRAVEL
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Table, Voice
from wayworn.rules.api.steps import PitchCamp, Wait
from wayworn.rules.one_ring import events, rests
from wayworn.rules.one_ring.hero import HeroTrack, OneRingOptions, company
from wayworn.rules.one_ring.road import Journey


class JourneyDay(Action):
    affects_members = False
    kind: Literal["journey-day"] = "journey-day"
    group: Count = 0
    days: Count  # this one, and those after it
    forced: bool = False
    hexes: tuple[Count, ...] = ()  # done by the end of each day

    def perform(self, table: Table) -> None:
        if not self.days:
            return
        options = table.options(OneRingOptions)
        hours = options.forced_march_hours if self.forced else options.march_hours
        route, today = table.group(self.group).travel.route, sum(self.hexes[:1])
        table.enter_hex(self.group, route[0] if route else None)
        advance, night = Advance(group=self.group, hexes=today), Night(group=self.group)
        table.then(
            Wait(
                seconds=hours * HOUR,
                activity="forced-march" if self.forced else "march",
                group=self.group,
            ),
            # The last night is still the road's, and its day's Fatigue comes before any is shed.
            *((night, advance) if route and today >= len(route) else (advance, night)),
            self.but(days=self.days - 1, hexes=self.hexes[1:]),
        )

    def give_up(self, table: Table, steps: Sequence[Step]) -> None:
        journey = table.group_track(self.group, Journey)
        table.put_group_track(self.group, journey.but(quarters_ahead=0))
        marching = any(isinstance(one, Wait) and one.activity in TRAVEL for one in steps)
        if days := self.days + marching:
            Voice(table).say(events.T5_GAVE_UP, days=days)


class Advance(Action):
    """Hexes come off the route, if there is one."""

    affects_members = False
    kind: Literal["advance"] = "advance"
    group: Count = 0
    hexes: Count

    def perform(self, table: Table) -> None:
        for _ in range(self.hexes):
            leg = next(iter(table.group(self.group).travel.route), None)
            if leg:
                table.set_scene(self.group, table.scene_on(self.group, leg))
            table.cross_hex(self.group, leg)


class Night(Action):
    kind: Literal["night"] = "night"
    group: Count = 0

    def perform(self, table: Table) -> None:
        for m in company(table, self.group):
            # However late the day's march ended, its night counts as the prolonged rest.
            m.put(rests.sleep(m.track(HeroTrack), until_dawn(table.now)))
        table.then(PitchCamp())
