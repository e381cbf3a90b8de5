"""A growing penalty for effort, shed a turn at a time (V1 to V3)."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.clock import MINUTE, TURN
from wayworn.core.model import Count, Seconds, Small, Track
from wayworn.party.people import Monster
from wayworn.party.standing import Condition, Standing
from wayworn.rules.api.action import Overrule
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Table
from wayworn.rules.api.tracker import Obstacle, Tracker, just_before, soonest
from wayworn.rules.ten_rounds import events


class Strain(Track):
    kind: Literal["strain"] = "strain"
    penalty: Count = 0
    effort: Seconds = 0  # towards the next -1; a round of fighting counts as a minute
    rested: Seconds = 0
    out_for: Seconds = 0


def limit(m: Moment) -> int:
    sheet = m.member.sheet
    if isinstance(sheet, Monster):
        return max(1, 6 + sheet.hit_dice_sum)
    return m.character.scores.constitution


def _pace(m: Moment) -> int:
    return MINUTE // m.round_seconds if m.activity == "fight" else 1


class StrainTracker(Tracker[Strain]):
    track = Strain
    sheets = ("character", "monster")

    def condition(self, track: Strain, m: Moment) -> Condition:
        return "passed-out" if track.out_for else "fresh"

    def troubles(self, track: Strain, m: Moment) -> Iterable[str]:
        return [f"−{track.penalty} to all rolls"] if track.penalty else []

    def adjust(self, track: Strain, m: Moment, standing: Standing) -> None:
        standing.penalise_all_rolls("V1", track.penalty)

    def hindrance(self, track: Strain, m: Moment) -> Obstacle | None:
        return Obstacle("V3", "has passed out") if track.out_for else None

    def due(self, track: Strain, m: Moment) -> int | None:
        if self._recovering(track, m):
            return soonest(TURN - track.rested, track.out_for or None)
        if m.strenuous:
            return -((track.effort - TURN) // _pace(m))
        return track.out_for or None

    def spend(self, track: Strain, m: Moment, seconds: int) -> Strain:
        rested = track.rested + seconds if self._recovering(track, m) else 0
        if track.out_for == seconds:
            m.say(events.V3_WOKE)
        return track.but(
            rested=rested,
            effort=track.effort + seconds * _pace(m) * m.strenuous,
            out_for=max(0, track.out_for - seconds),
        )

    def settle(self, track: Strain, m: Moment) -> Strain:
        if track.rested >= TURN:
            penalty = max(0, track.penalty - 1)
            m.say(events.V2_EASED if penalty else events.V2_CLEARED, penalty=penalty)
            return track.but(penalty=penalty, effort=0, rested=0)
        if track.effort < TURN:
            return track
        track = track.but(penalty=min(track.penalty + 1, limit(m)), effort=0)
        m.say(events.V1_TIRED, penalty=track.penalty)
        if track.penalty < limit(m):
            return track
        out_for = m.total("V3", "Turns passed out", 1, 6, "low") * TURN
        m.say(events.V3_PASSED_OUT, out=out_for)
        return track.but(out_for=out_for)

    def safe_for(self, track: Strain, m: Moment) -> int | None:
        return just_before(self.due(track, m), m) if m.strenuous else None

    def rest_owed(self, track: Strain, m: Moment) -> int:
        return max(max(track.penalty, bool(track.effort)) * TURN - track.rested, track.out_for)

    def _recovering(self, track: Strain, m: Moment) -> bool:
        """Time spent passed out is rest, however rough the ride (V3)."""
        return bool((m.resting or track.out_for) and (track.penalty or track.effort))


class SetStrain(Overrule):
    kind: Literal["set-strain"] = "set-strain"
    penalty: Small | None = None
    leftover_rounds: Annotated[int, Field(ge=0, le=9)] | None = None
    passed_out_turns: Small | None = Field(default=None, title="turns passed out")

    def perform(self, table: Table) -> None:
        m, track = self.subject(table, Strain, "C7")
        if self.penalty is not None:
            track = track.but(penalty=min(self.penalty, limit(m)))
        if self.leftover_rounds is not None:
            track = track.but(effort=self.leftover_rounds * MINUTE)
        if self.passed_out_turns is not None:
            track = track.but(out_for=self.passed_out_turns * TURN)
        m.put(track.but(rested=0))
        self.note(m, penalty=track.penalty)
