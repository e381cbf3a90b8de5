"""Stacks of Fatigue from hunger, thirst and skipped dungeon rests (P5 to P9)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.clock import HOUR, TURN
from wayworn.core.model import Count, Seconds, Track
from wayworn.party.standing import Condition, Penalty, Standing
from wayworn.rules.api.action import Overrule
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Table
from wayworn.rules.api.tracker import Obstacle, Tracker
from wayworn.rules.travel_points import events
from wayworn.rules.travel_points.tables import TravelOptions

MOST_STACKS = 4
REST_DUE = 5 * TURN
Stacks = Annotated[int, Field(ge=0, le=MOST_STACKS)]


class Hardship(Track):
    kind: Literal["hardship"] = "hardship"
    want: Stacks = 0  # from hunger and thirst
    delved: Seconds = 0  # in a dungeon, since the last rest or the last one skipped
    skipped: Count = 0
    rested: Seconds = 0


def _skips_stack(m: Moment) -> bool:
    return m.options(TravelOptions).skipped_rest == "fatigue"


def stacks(track: Hardship, m: Moment) -> int:
    return min(MOST_STACKS, track.want + track.skipped * _skips_stack(m))


def move(track: Hardship, m: Moment) -> int:
    if stacks(track, m) == MOST_STACKS:
        return 0
    feet = m.laden_move - (0 if m.scene.place == "dungeon" else 10 * stacks(track, m))
    return feet if feet >= 10 else 0


def _delving(m: Moment) -> bool:
    return m.scene.place == "dungeon" and not m.resting and m.activity != "jostled"


class HardshipTracker(Tracker[Hardship]):
    track = Hardship
    sheets = ("character",)

    def condition(self, track: Hardship, m: Moment) -> Condition:
        return "comatose" if stacks(track, m) == MOST_STACKS else "fresh"

    def troubles(self, track: Hardship, m: Moment) -> Iterator[str]:
        if 0 < stacks(track, m) < MOST_STACKS:
            yield f"Fatigue {stacks(track, m)}"
        if track.skipped and not _skips_stack(m):
            yield "unrested"

    def adjust(self, track: Hardship, m: Moment, standing: Standing) -> None:
        standing.move = move(track, m)
        if m.scene.place == "dungeon":
            standing.penalise_all_rolls("P6", stacks(track, m))
        if track.skipped and not _skips_stack(m):
            standing.hit -= 1
            standing.damage -= 1
            standing.penalties.append(Penalty("P9", -1, "attacks and damage"))

    def hindrance(self, track: Hardship, m: Moment) -> Obstacle | None:
        if stacks(track, m) == MOST_STACKS:
            return Obstacle("P7", "is comatose")
        on_foot = m.mount is None and m.activity in ("march", "forced-march", "exert")
        return Obstacle("P6", "cannot move") if on_foot and not move(track, m) else None

    def peril(self, track: Hardship, m: Moment, seconds: int) -> Obstacle | None:
        at_dawn = seconds >= m.until_dawn
        if track.want == MOST_STACKS and at_dawn and not m.member.fed_by_dawn:
            return Obstacle("P7", "will die at dawn without full food and water", deadly=True)
        return None

    def due(self, track: Hardship, m: Moment) -> int | None:
        if _delving(m):
            return (REST_DUE if track.delved < REST_DUE else HOUR) - track.delved
        return TURN - track.rested if m.resting and self.rest_owed(track, m) else None

    def spend(self, track: Hardship, m: Moment, seconds: int) -> Hardship:
        if _delving(m):
            if track.delved + seconds == REST_DUE:
                m.say(events.P9_DUE)
            return track.but(delved=track.delved + seconds, rested=0)
        if m.scene.place != "dungeon" and track.delved:
            track = track.but(delved=0, rested=track.rested * bool(track.skipped))
        if not self.rest_owed(track, m):
            return track
        return track.but(rested=track.rested + seconds if m.resting else 0)

    def settle(self, track: Hardship, m: Moment) -> Hardship:
        if track.rested >= TURN:
            m.say(events.P9_RESTED)
            return track.but(delved=0, rested=0, skipped=max(0, track.skipped - 1))
        if track.delved < HOUR:
            return track
        if not _skips_stack(m):
            if not track.skipped:
                m.say(events.P9_SKIPPED)
            return track.but(delved=0, skipped=1)
        track = track.but(delved=0, skipped=min(track.skipped + 1, MOST_STACKS))
        m.say(events.P9_STACKED, stacks=stacks(track, m))
        return track

    def close_day(self, track: Hardship, m: Moment) -> Hardship:
        member = m.member
        if member.fully_fed:
            if not track.want:
                return track
            m.say(events.P8_EASED, stacks=track.want - 1)
            return track.but(want=track.want - 1)
        if track.want == MOST_STACKS:
            m.die(events.P7_DIED)
            return track
        lacks = {"hunger": member.food.days_without >= 2, "thirst": member.water.days_without >= 1}
        causes = [cause for cause, lacking in lacks.items() if lacking]
        if not causes:
            return track
        want = min(MOST_STACKS, track.want + len(causes))
        event = events.P7_COMATOSE if want == MOST_STACKS else events.P5_GAINED
        m.say(event, cause=" and ".join(causes), stacks=want)
        return track.but(want=want)

    def safe_for(self, track: Hardship, m: Moment) -> int | None:
        return max(0, REST_DUE - track.delved) if _delving(m) else None

    def rest_owed(self, track: Hardship, m: Moment) -> int:
        return max(0, max(track.skipped, bool(track.delved)) * TURN - track.rested)


class SetHardship(Overrule):
    kind: Literal["set-hardship"] = "set-hardship"
    fatigue: Stacks | None = None
    skipped_rests: Stacks | None = Field(default=None, title="rests skipped")

    def perform(self, table: Table) -> None:
        m, track = self.subject(table, Hardship, "C7")
        if self.fatigue is not None:
            track = track.but(want=self.fatigue)
        if self.skipped_rests is not None:
            most = MOST_STACKS if _skips_stack(m) else 1
            track = track.but(skipped=min(self.skipped_rests, most), rested=0)
        m.put(track)
        self.note(m, skipped_rests=track.skipped)
