"""Endurance lost to something other than time."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.model import Count, Small
from wayworn.core.rulings import Refusal
from wayworn.rules.api.action import Action, MemberAction, Overrule
from wayworn.rules.api.table import Table
from wayworn.rules.die_hard import events
from wayworn.rules.die_hard.endurance import Endurance, drain, full

Points = Annotated[int, Field(ge=1, le=999)]


class CriticalHit(MemberAction):
    kind: Literal["critical-hit"] = "critical-hit"
    hit_points: Annotated[int, Field(ge=1, le=9999)]  # as much as any blow
    already_taken: bool = False  # the hit points, so that only the Endurance is still to go

    def perform(self, table: Table) -> None:
        m, track = self.subject(table, Endurance, "D2")
        m.hurt(0 if self.already_taken else self.hit_points)
        event = events.D2_WAS_CRITICAL if self.already_taken else events.D2_CRITICAL
        m.say(event, points=self.hit_points)
        m.put(drain(track.but(winded=True, last_blow=0), self.hit_points, m))


class Charge(Action):
    """A ford, a blocked road, and the like (D6)."""

    kind: Literal["charge"] = "charge"
    members: Annotated[tuple[Count, ...], Field(min_length=1)]
    points: Points

    def perform(self, table: Table) -> None:
        payers = [
            m for m in table.moments() if m.who in self.members and table.track(m.who, Endurance)
        ]
        if not payers:
            raise Refusal("D6", "None of those is here with Endurance to lose.")
        for m in payers:
            m.say(events.D6_CHARGED, points=self.points)
            m.put(drain(m.track(Endurance), self.points, m))


class SetEndurance(Overrule):
    kind: Literal["set-endurance"] = "set-endurance"
    endurance: Annotated[int, Field(ge=-999, le=999)] | None = None
    ceiling: Annotated[int, Field(ge=0, le=999)] | None = None
    con_lost: Small | None = Field(default=None, title="CON lost")
    passed_out_minutes: Annotated[int, Field(ge=0, le=999)] | None = Field(
        default=None, title="minutes passed out"
    )

    def perform(self, table: Table) -> None:
        m, track = self.subject(table, Endurance, "C7")
        most = full(m)
        if max(abs(self.endurance or 0), self.ceiling or 0) > most:
            raise Refusal("D1", f"{table.name_of(m)}'s Endurance runs from -{most} to {most}.")
        lost = track.lost if self.endurance is None else most - self.endurance
        worn = min(track.worn, lost) if self.ceiling is None else most - self.ceiling
        track = track.but(lost=max(lost, worn), worn=worn, rested=0)
        if self.con_lost is not None:
            track = track.but(con_lost=self.con_lost)
        if self.passed_out_minutes is not None:
            track = track.but(out_for=self.passed_out_minutes * 60)
        m.put(track)
        self.note(m, endurance=most - track.lost)
