"""The referee's word on an animal (C7)."""

from typing import Annotated, Any, Literal

from pydantic import Field

from wayworn.core.clock import HOUR, TURN, spoken
from wayworn.rules.animals import crisis, hunger, mood, stamina
from wayworn.rules.animals.flight import Flight
from wayworn.rules.animals.tracks import Crisis, Hunger, Nourishment, Stamina, UnbrokenRest
from wayworn.rules.api.action import Overrule
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Table

Many = Annotated[int, Field(ge=0, le=999)]


class SetAnimal(Overrule):
    kind: Literal["set-animal"] = "set-animal"
    condition: Literal["fresh", "fatigued", "exhausted"] | None = None
    hours_worked: Many | None = None
    hours_overworked: Many | None = Field(default=None, title="hours past its limit")
    hours_rested: Many | None = None
    hunger: Nourishment | None = None
    temper: mood.Temper | None = Field(default=None, title="mood")

    def perform(self, table: Table) -> None:
        m, _ = self.subject(table, Stamina, "C7")
        if self.condition:
            self._set_condition(m)
        track = m.track(Stamina)
        if self.hours_worked is not None:
            track = track.but(worked=self.hours_worked * HOUR)
        if self.hours_overworked is not None:
            track = track.but(overworked=self.hours_overworked * HOUR)
        if self.hours_rested is not None and not m.track(Crisis).exhausted:
            track = track.but(rest=UnbrokenRest(done=self.hours_rested * HOUR))
        m.put(track)
        self.note(m, hours_rested=track.rest.done // HOUR if track.rest else 0)
        if self.hunger:
            m.put(hunger.at_stage(m.track(Hunger), self.hunger))
        if self.temper == "calm":
            m.put(mood.at_ease(m.track(mood.Mood)))
        elif self.temper:
            m.put(mood.roused(m.track(mood.Mood), self.temper, m))

    def _set_condition(self, m: Moment) -> None:
        if self.condition != "exhausted":
            m.put(Crisis())
        elif not m.track(Crisis).exhausted:
            m.put(crisis.onset(m))
        if self.condition == "fresh":
            m.put(Stamina())
            m.put(m.track(Hunger).but(famished=False, digesting=None))
        else:
            m.put(stamina.tire(m.track(Stamina)))


class SetFlyer(Overrule):
    kind: Literal["set-flyer"] = "set-flyer"
    condition: Literal["fresh", "fatigued"] | None = None
    turns_flown: Many | None = None
    turns_rested: Many | None = None

    def worded(self, field: str, value: Any) -> str:
        """In hours and minutes, since the game being played may have no turns."""
        if field.startswith("turns_"):
            return f"{field.removeprefix('turns_')} {spoken(value * TURN, turns=False)}"
        return super().worded(field, value)

    def perform(self, table: Table) -> None:
        m, track = self.subject(table, Flight, "C7")
        self.note(m)
        if self.condition:
            track = Flight(fatigued=self.condition == "fatigued")
        if self.turns_flown is not None:
            track = track.but(flown=self.turns_flown * TURN, overran=False, at_risk=0)
        if self.turns_rested is not None:
            track = track.but(rested=self.turns_rested * TURN)
        m.put(track)
