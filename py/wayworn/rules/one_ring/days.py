"""A day on the road, and its night (T4, T5)."""

from collections.abc import Sequence
from typing import Literal

from wayworn.core.clock import HOUR, until_dawn
from wayworn.core.model import Count, Label, Step
from wayworn.party.activity import TRAVEL
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.steps import PitchCamp, Wait
from wayworn.rules.api.table import Table
from wayworn.rules.common.events import J3_REACHED
from wayworn.rules.one_ring import events, rests
from wayworn.rules.one_ring.hero import HeroTrack, OneRingOptions, company
from wayworn.rules.one_ring.road import Journey
from wayworn.world.route import Leg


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
        route, today = table.group(self.group).travel.route, sum(self.hexes[:1])
        table.enter_hex(self.group, route[0] if route else None)
        advance, night = Advance(group=self.group, hexes=today), Night(group=self.group)
        table.then(
            Wait(
                seconds=self._length(table),
                activity="forced-march" if self.forced else "march",
                group=self.group,
            ),
            # The last night is still the road's, and its day's Fatigue comes before any is shed.
            *(
                (advance.but(stops_short=True), night, Arrive(group=self.group))
                if route and today >= len(route)
                else (advance, night)
            ),
            self.but(days=self.days - 1, hexes=self.hexes[1:]),
        )

    def _length(self, table: Table) -> int:
        """The book has already slowed a day on hard ground, so it need not overwork an animal."""
        options = table.options(OneRingOptions)
        if self.forced:
            return options.forced_march_hours * HOUR
        limits = (safe for safe, _ in table.safe_times(self.group, "march") if safe)
        return min([options.march_hours * HOUR, *limits])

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
    stops_short: bool = False  # the last hex is walked, but stays on the route until `Arrive`

    def perform(self, table: Table) -> None:
        table.forgive_limits()
        for left in reversed(range(self.hexes)):
            if (route := table.group(self.group).travel.route) and route[0].at:
                table.enter_hex(self.group, route[0])
            group = table.group(self.group)
            travel, leg = group.travel, group.travel.next_leg
            if travel.leg_aboard:
                return  # The route has been changed on the way.
            if leg:
                table.set_scene(self.group, table.scene_on(self.group, leg))
            if leg and self.stops_short and len(travel.route) == 1:
                _walk_last_hex(table, self.group, leg)
                return
            table.cross_hex(self.group, leg)
            if leg and leg.label and len(travel.route) > 1:
                now = table.group(self.group)
                place = now.scene.name if leg.at else leg.label
                Voice(table).say(
                    J3_REACHED, group=now.name, place=place, secret_lost=now.travel.lost
                )
            if leg and leg.at and left:
                # The clock can stop in any hex of a map.
                table.then(Wait(seconds=0), self.but(hexes=left))
                return


def _walk_last_hex(table: Table, group: int, leg: Leg) -> None:
    table.walk_hex(group, leg)
    table.set_scene(group, table.group(group).scene.but(name=leg.label))


class Arrive(Action):
    """The route ends, in the hex that was walked the day before."""

    affects_members = False
    kind: Literal["arrive-at-dawn"] = "arrive-at-dawn"
    group: Count = 0

    def perform(self, table: Table) -> None:
        route = table.group(self.group).travel.route
        if len(route) == 1:
            table.reach(self.group, route[0])
        if table.group(self.group).travel.route:
            # They had gone astray, or the route has been changed overnight.
            table.set_scene(self.group, table.group(self.group).scene.but(name=""))

    def give_up(self, table: Table, steps: Sequence[Step]) -> None:
        """A night that is given up takes nothing from the ground covered."""
        if not any(
            isinstance(one, Advance) or (isinstance(one, JourneyDay) and one.days) for one in steps
        ):
            self.perform(table)


class LegDone(Action):
    """The leg's row in the travel log."""

    affects_members = False
    kind: Literal["leg-done"] = "leg-done"
    group: Count = 0
    start: Label = ""
    hexes: Count
    days: Count
    forced: bool = False

    def perform(self, table: Table) -> None:
        self.tell(table, "")
        # Only the leg that ends a journey has no event.
        journey = table.group_track(self.group, Journey)
        table.put_group_track(self.group, journey.but(there=True))

    def tell(self, table: Table, event: str) -> None:
        marched = events.T5_FORCED_LEG_DONE if self.forced else events.T5_LEG_DONE
        Voice(table).say(
            marched if self.days else events.T5_SAME_DAY_LEG_DONE,
            start=self.start,
            end=table.group(self.group).scene.name,
            hexes=self.hexes,
            days=self.days,
            title=event,
        )


class Night(Action):
    kind: Literal["night"] = "night"
    group: Count = 0

    def perform(self, table: Table) -> None:
        for m in company(table, self.group):
            # However late the day's march ended, its night counts as the prolonged rest.
            m.put(rests.sleep(m.track(HeroTrack), until_dawn(table.now)))
        table.then(PitchCamp(group=self.group))
