"""A journey from its roles to its end (T5, T6)."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.model import Count, Label, Small, Step
from wayworn.core.rulings import Refusal
from wayworn.party.group import Group
from wayworn.rules.api.action import Action
from wayworn.rules.api.loads import Loads
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.api.table import Reading, Table
from wayworn.rules.common.miles import in_inches
from wayworn.rules.common.ways import ByTheHex
from wayworn.rules.one_ring import events
from wayworn.rules.one_ring.days import Advance, JourneyDay, LegDone
from wayworn.rules.one_ring.hero import HeroTrack, Role, company
from wayworn.rules.one_ring.road import Journey, LegRegion, Region, ashore, is_hard, quarters
from wayworn.rules.one_ring.sheet import Hero
from wayworn.rules.one_ring.trials import FaceEvent, facing
from wayworn.world.route import Leg


def _travellers(table: Table, group: int) -> list[Moment]:
    heroes = company(table, group)
    if not heroes:
        raise Refusal("T5", "There is no hero here to make the journey.")
    if facing(table, group):
        raise Refusal("T5", "The last event is still waiting for its roll.")
    return heroes


def _walkable(table: Table, group: int) -> list[Leg]:
    route = table.group(group).travel.route
    if route and not (legs := ashore(table, route)):
        raise Refusal("J8", f"The next leg, over the {route[0].land}, is not one to walk.")
    return legs if route else []


class AssignRoles(Action):
    kind: Literal["assign-roles"] = "assign-roles"
    group: Count = 0
    roles: tuple[tuple[Count, Role], ...]

    def perform(self, table: Table) -> None:
        if sum(role == "guide" for _, role in self.roles) > 1:
            raise Refusal("T5", "A company has only one Guide.")
        for m in company(table, self.group):
            roles = tuple(role for who, role in self.roles if who == m.who)
            if {*roles} != {*m.track(HeroTrack).roles}:
                m.put(m.track(HeroTrack).but(roles=roles))
                m.say(events.T5_ROLES, roles=", ".join(roles) or "none")


class JourneyLeg(Action):
    """The days up to the next event, and then the event."""

    sets_out, affects_members = True, False
    kind: Literal["journey-leg"] = "journey-leg"
    group: Count = 0
    hexes: Small = 0
    hard: Small = 0  # of those hexes, if there is no route to say
    days: Annotated[int, Field(ge=0, le=60)] | None = None  # in place of what the hexes take
    riding: bool = False
    forced: bool = False
    label: Label = ""
    region: Region | None = None  # None is the route's, or else as before
    event: FaceEvent | None = None  # A leg that ends the route has none.

    def perform(self, table: Table) -> None:
        _travellers(table, self.group)
        journey, route = (
            table.group_track(self.group, Journey),
            table.group(self.group).travel.route,
        )
        start, walkable = table.group(self.group).scene.name, _walkable(table, self.group)
        legs, ways = walkable[: self.hexes], {"riding": self.riding, "forced": self.forced}
        if legs and legs[0].at:  # If they lose the way, other hexes set their pace.
            table.enter_hex(self.group, legs[0])
            legs = list(table.legs_ahead(self.group, len(legs)))
        hard = [is_hard(table, leg) for leg in legs] or [n < self.hard for n in range(self.hexes)]
        done, after = journey.timetable([quarters(1, each, **ways) for each in hard])
        if self.days is not None:
            saved = min(journey.days_saved, self.days)
            done = [*[0] * (self.days - saved), len(hard)]
            after = journey.but(days_saved=journey.days_saved - saved)
        regions = [leg.part(LegRegion).region for leg in legs]
        region = self.region or next(filter(None, reversed(regions)), journey.region)
        bound_for = self.label or (route[-1].label if route else "")
        table.put_group_track(
            self.group,
            after.but(
                under_way=True,
                there=False,
                by_route=bool(route),
                region=region,
                riding=self.riding,
                bound_for=bound_for,
            ),
        )
        row = LegDone(
            group=self.group,
            start=start,
            hexes=len(hard),
            days=len(done) - 1,
            forced=self.forced,
        )
        # The road is no refuge, wherever the journey began.
        table.set_scene(self.group, table.scene_on(self.group, None))
        pace = "forced march" if self.forced else "march"
        sets_out = events.T5_LEG if row.days else events.T5_LEG_IN_HAND
        Voice(table).say(sets_out, days=row.days, pace=pace, label=bound_for)
        arrives = bool(route) and len(legs) == len(walkable)
        event = self.event if self.event and not arrives else None
        table.then(
            Advance(group=self.group, hexes=done[0]),
            JourneyDay(
                group=self.group, days=len(done) - 1, forced=self.forced, hexes=tuple(done[1:])
            ),
            event.but(group=self.group, forced=self.forced, region=region, leg=row)
            if event
            else row,
        )


class SetWay(Action):
    """How the company means to go, for the plan and the next leg."""

    kind: Literal["set-way"] = "set-way"
    group: Count = 0
    riding: bool

    def perform(self, table: Table) -> None:
        table.put_group_track(
            self.group, table.group_track(self.group, Journey).but(riding=self.riding)
        )
        Voice(table).say(events.T5_RIDING if self.riding else events.T5_WALKING)


class JourneyWay(ByTheHex):
    loads = Loads()  # heroes have a Load of their own
    pushes = ("steady", "forced march")
    own_dialog = "leg"
    rates_beasts = False
    assumption = "There are no journey events."

    def rate(self, feet: float) -> str:
        return in_inches(feet)  # only the Survival Guide's animals have one

    def step_cost(self, table: Reading, group: Group, leg: Leg) -> float | None:
        riding, forced = table.group_track(group.id, Journey).riding, bool(group.travel.push)
        return quarters(1, is_hard(table, leg), riding=riding, forced=forced)

    def is_under_way(self, table: Reading, group: int) -> bool:
        return table.group_track(group, Journey).under_way

    def suppose_settled(self, table: Table, group: int) -> None:
        table.put_group_track(group, table.group_track(group, Journey).but(trial=None))

    def next_steps(self, draft: Table, group: int) -> list[Step]:
        _travellers(draft, group)
        _walkable(draft, group)
        riding, forced = draft.group_track(group, Journey).riding, draft.group(group).travel.push
        return [JourneyLeg(group=group, hexes=1, riding=riding, forced=bool(forced))]


class EndJourney(Action):
    sets_out = True
    kind: Literal["end-journey"] = "end-journey"
    group: Count = 0
    # Each hero whose Travel roll succeeded, with their success icons.
    successes: tuple[tuple[Count, Small], ...] = ()
    safe: bool = False

    def perform(self, table: Table) -> None:
        heroes, icons = _travellers(table, self.group), dict(self.successes)
        if not table.group_track(self.group, Journey).under_way:
            raise Refusal("T6", "The company is not on a journey.")
        Voice(table).say(events.T6_ARRIVED)
        if (pace := table.group(self.group).travel).push:
            table.set_travel(self.group, pace.but(push=0))
            Voice(table).say(events.T6_PACE_LAPSED)
        for m in heroes:
            track, vigour = m.track(HeroTrack), m.part(Hero).vigour
            travel = icons[m.who] + 1 if m.who in icons else 0
            fatigue = max(0, track.fatigue - vigour - travel)
            m.say(events.T6_SHED, vigour=vigour, travel=travel, fatigue=fatigue)
            m.put(track.but(fatigue=fatigue))
        journey, scene = table.group_track(self.group, Journey), table.group(self.group).scene
        table.put_group_track(self.group, Journey(region=journey.region, riding=journey.riding))
        table.set_activity(self.group, "rest")
        name = scene.name or journey.bound_for * (not table.group(self.group).travel.route)
        table.set_scene(self.group, scene.but(safe=self.safe, name=name))
