"""A journey from its roles to its end (T5, T6)."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.model import Count, Label, Small
from wayworn.rules.base import Action
from wayworn.rules.moment import Moment, Table, Voice
from wayworn.rules.one_ring.days import JourneyDay
from wayworn.rules.one_ring.events import FaceEvent, facing
from wayworn.rules.one_ring.hero import HeroTrack, Role, company
from wayworn.rulings import Refusal


def journey_days(hexes: int, hard_hexes: int, *, riding: bool = False, forced: bool = False) -> int:
    days = (-(-hexes // 2) if forced else hexes) + hard_hexes
    return -(-days // 2) if riding else days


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
                m.say("T5.roles", roles=", ".join(roles) or "none")


class JourneyLeg(Action):
    """The days up to the next event, and then the event."""

    kind: Literal["journey-leg"] = "journey-leg"
    group: Count = 0
    days: Annotated[int, Field(ge=0, le=60)]
    forced: bool = False
    label: Label = ""
    event: FaceEvent | None = None

    def perform(self, table: Table) -> None:
        heroes = _travellers(table, self.group)
        credit = max(m.track(HeroTrack).days_saved for m in heroes)
        saved = min(credit, self.days)
        for m in heroes:
            m.put(m.track(HeroTrack).but(on_journey=True, days_saved=credit - saved))
        # The road is no refuge, wherever the journey began.
        scene = table.group(self.group).scene
        table.set_scene(self.group, scene.but(safe=False, place="wilderness"))
        pace = "forced march" if self.forced else "march"
        Voice(table).say("T5.leg", days=self.days - saved, pace=pace, label=self.label)
        table.then(
            JourneyDay(group=self.group, days=self.days - saved, forced=self.forced),
            *([self.event.but(group=self.group, forced=self.forced)] if self.event else []),
        )


class EndJourney(Action):
    kind: Literal["end-journey"] = "end-journey"
    group: Count = 0
    # Each hero whose Travel roll succeeded, with their success icons.
    successes: tuple[tuple[Count, Small], ...] = ()
    safe: bool = False

    def perform(self, table: Table) -> None:
        heroes, icons = _travellers(table, self.group), dict(self.successes)
        if not any(m.track(HeroTrack).on_journey for m in heroes):
            raise Refusal("T6", "The company is not on a journey.")
        Voice(table).say("T6.arrived")
        for m in heroes:
            track, vigour = m.track(HeroTrack), m.character.hero.vigour
            travel = icons[m.who] + 1 if m.who in icons else 0
            fatigue = max(0, track.fatigue - vigour - travel)
            m.say("T6.shed", vigour=vigour, travel=travel, fatigue=fatigue)
            m.put(track.but(fatigue=fatigue, on_journey=False, days_saved=0))
        table.set_activity(self.group, "rest")
        table.set_scene(self.group, table.group(self.group).scene.but(safe=self.safe))
