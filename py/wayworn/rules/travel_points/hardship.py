"""Stacks of Fatigue from hunger, thirst and skipped dungeon rests (P5 to P9)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from wayworn.party.standing import Condition, Standing
from wayworn.rules.api.action import Overrule
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Table
from wayworn.rules.api.tracker import Obstacle
from wayworn.rules.common.dungeon_rest import Delving, DelvingTracker
from wayworn.rules.travel_points import events
from wayworn.rules.travel_points.tables import TravelOptions

MOST_STACKS = 4
Stacks = Annotated[int, Field(ge=0, le=MOST_STACKS)]


class Hardship(Delving):
    kind: Literal["hardship"] = "hardship"
    want: Stacks = 0  # from hunger and thirst


def _skips_stack(m: Moment) -> bool:
    return m.options(TravelOptions).skipped_rest == "fatigue"


def stacks(track: Hardship, m: Moment) -> int:
    return min(MOST_STACKS, track.want + track.skipped * _skips_stack(m))


def move(track: Hardship, m: Moment) -> int:
    if stacks(track, m) == MOST_STACKS:
        return 0
    feet = m.laden_move - (0 if m.scene.place == "dungeon" else 10 * stacks(track, m))
    return feet if feet >= 10 else 0


class HardshipTracker(DelvingTracker[Hardship]):
    track = Hardship

    def is_penalised(self, track: Hardship, m: Moment) -> bool:
        return bool(track.skipped) and not _skips_stack(m)

    def skip(self, track: Hardship, m: Moment) -> Hardship:
        if not _skips_stack(m):
            return super().skip(track, m)
        track = track.but(skipped=min(track.skipped + 1, MOST_STACKS))
        m.say(events.P9_STACKED, stacks=stacks(track, m))
        return track

    def condition(self, track: Hardship, m: Moment) -> Condition:
        return "comatose" if stacks(track, m) == MOST_STACKS else "fresh"

    def troubles(self, track: Hardship, m: Moment) -> Iterator[str]:
        if 0 < stacks(track, m) < MOST_STACKS:
            yield f"Fatigue {stacks(track, m)}"
        yield from super().troubles(track, m)

    def adjust(self, track: Hardship, m: Moment, standing: Standing) -> None:
        standing.move = move(track, m)
        if m.scene.place == "dungeon":
            standing.penalise_all_rolls("P6", stacks(track, m))
        super().adjust(track, m, standing)

    def hindrance(self, track: Hardship, m: Moment) -> Obstacle | None:
        if stacks(track, m) == MOST_STACKS:
            return Obstacle("P7", "is comatose")
        return Obstacle("P6", "cannot move") if m.on_foot and not move(track, m) else None

    def peril(self, track: Hardship, m: Moment, seconds: int) -> Obstacle | None:
        at_dawn = seconds >= m.until_dawn
        if track.want == MOST_STACKS and at_dawn and not m.member.fed_by_dawn:
            return Obstacle("P7", "will die at dawn without full food and water", deadly=True)
        return None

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
