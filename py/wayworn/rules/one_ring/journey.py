"""A journey from its roles to its end (T5, T6)."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.model import Count, Label, Small
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Moment, Table, Voice
from wayworn.rules.one_ring import events
from wayworn.rules.one_ring.days import JourneyDay
from wayworn.rules.one_ring.hero import HeroTrack, Role, company
from wayworn.rules.one_ring.road import Journey
from wayworn.rules.one_ring.sheet import Hero
from wayworn.rules.one_ring.trials import FaceEvent, facing
from wayworn.rulings import Refusal


def _travellers(table: Table, group: int) -> list[Moment]:
    heroes = company(table, group)
    if not heroes:
        raise Refusal("T5", "There is no hero here to make the journey.")
    if facing(table, group):
        raise Refusal("T5", "The last event is still waiting for its roll.")
    return heroes


class AssignRoles(Action):
    kind: Literal["assign-roles"] = "assign-roles"
    group: Count = 0
    roles: tuple[tuple[Count, Role], ...]

    def perform(self, table: Table) -> None:
        if sum(role == "guide" for _, role in self.roles) > 1:
            raise Refusal("T5", "A company has only one Guide.")
        for m in company(table, self.group):
            roles = tuple(role for who, role in self.roles if who == m.who)
            if roles != m.track(HeroTrack).roles:
                m.put(m.track(HeroTrack).but(roles=roles))
                m.say(events.T5_ROLES, roles=", ".join(roles) or "none")


class JourneyLeg(Action):
    """The days up to the next event, and then the event."""

    sets_out, affects_members = True, False
    kind: Literal["journey-leg"] = "journey-leg"
    group: Count = 0
    hexes: Small = 0
    hard: Small = 0  # of those hexes
    days: Annotated[int, Field(ge=0, le=60)] | None = None  # in place of what the hexes take
    riding: bool = False
    forced: bool = False
    label: Label = ""
    event: FaceEvent | None = None

    def perform(self, table: Table) -> None:
        _travellers(table, self.group)
        journey = table.group_track(self.group, Journey)
        days, ahead = journey.days_for(
            self.hexes, self.hard, riding=self.riding, forced=self.forced
        )
        if self.days is not None:
            days, ahead = self.days, journey.quarters_ahead
        saved = min(journey.days_saved, days)
        journey = Journey(
            under_way=True,
            quarters_ahead=ahead,
            days_saved=journey.days_saved - saved,
            region=self.event.region if self.event else journey.region,
            riding=self.riding,
            forced=self.forced,
            bound_for=self.label,
        )
        table.put_group_track(self.group, journey)
        # The road is no refuge, wherever the journey began.
        scene = table.group(self.group).scene
        table.set_scene(self.group, scene.but(safe=False, place="wilderness"))
        pace = "forced march" if self.forced else "march"
        Voice(table).say(events.T5_LEG, days=days - saved, pace=pace, label=self.label)
        table.then(
            JourneyDay(group=self.group, days=days - saved, forced=self.forced),
            *([self.event.but(group=self.group, forced=self.forced)] if self.event else []),
        )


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
        for m in heroes:
            track, vigour = m.track(HeroTrack), m.part(Hero).vigour
            travel = icons[m.who] + 1 if m.who in icons else 0
            fatigue = max(0, track.fatigue - vigour - travel)
            m.say(events.T6_SHED, vigour=vigour, travel=travel, fatigue=fatigue)
            m.put(track.but(fatigue=fatigue))
        table.put_group_track(self.group, Journey())
        table.set_activity(self.group, "rest")
        table.set_scene(self.group, table.group(self.group).scene.but(safe=self.safe))
