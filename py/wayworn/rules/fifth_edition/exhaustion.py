"""Keeps a character's levels through long days, rests and want (E2 to E5)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.clock import HOUR
from wayworn.party.activity import PASSIVE
from wayworn.party.standing import Penalty, Standing
from wayworn.rules.api.action import Overrule
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Table
from wayworn.rules.api.tracker import LieIn, Obstacle, Tracker, just_before, soonest
from wayworn.rules.fifth_edition import events, levels, long_rest, want
from wayworn.rules.fifth_edition.levels import DEADLY, Exhaustion, Test


def next_save(track: Exhaustion, m: Moment) -> Test:
    """For the next hour past the eighth."""
    return levels.save_against(11 + track.extra_hours, track.level, m)


def until_save(track: Exhaustion, m: Moment) -> int | None:
    return HOUR - track.into_hour if m.overlong and m.activity not in PASSIVE else None


def _end_hour(track: Exhaustion, m: Moment) -> Exhaustion:
    save, track = next_save(track, m), track.but(extra_hours=track.extra_hours + 1, into_hour=0)
    if m.activity in PASSIVE:
        return track
    if m.test("E2", "CON save", save.bonus, save.dc, edge=save.edge):
        m.say(events.E2_SAVED, dc=save.dc)
        return track
    track = track.but(level=track.level + 1)
    if track.level == DEADLY:
        m.die(events.E3_DIED, cause="the march")
    else:
        m.say(events.E2_FAILED, dc=save.dc, level=track.level)
    return track


class ExhaustionTracker(Tracker[Exhaustion]):
    track = Exhaustion
    sheets = ("character",)

    def troubles(self, track: Exhaustion, m: Moment) -> Iterator[str]:
        if track.level:
            yield f"Exhaustion {track.level}"

    def adjust(self, track: Exhaustion, m: Moment, standing: Standing) -> None:
        standing.move = min(standing.move, levels.speed(track.level, m))
        standing.max_hp = levels.most_hit_points(track.level, m)
        standing.hp = min(standing.hp, standing.max_hp)
        if points := levels.penalty(track.level, m):
            standing.penalties.append(Penalty("E3", points, "d20 tests"))

    def hindrance(self, track: Exhaustion, m: Moment) -> Obstacle | None:
        if m.on_foot and not levels.speed(track.level, m):
            return Obstacle("E3", "has a speed of 0, and cannot walk")
        return None

    def peril(self, track: Exhaustion, m: Moment, seconds: int) -> Obstacle | None:
        until, save = until_save(track, m), next_save(track, m)
        may_fail = until is not None and seconds >= until and save.chance < 1
        if may_fail and track.level == DEADLY - 1:
            reason = f"will die at the end of this hour on a failed CON save, at DC {save.dc}"
            return Obstacle("E3", reason, deadly=True)
        if seconds < m.until_dawn or m.member.fed_by_dawn:
            return None
        at_worst = track.but(level=track.level + may_fail)
        toll = want.coming_toll(at_worst, m)
        if at_worst.level + toll.hunger + toll.thirst < DEADLY:
            return None
        lacks = " and ".join(["food"] * toll.hunger + ["water"] * bool(toll.thirst))
        verb = "may" if may_fail or toll.on_failed_save else "will"
        return Obstacle("E5", f"{verb} die at dawn for want of {lacks}", deadly=True)

    def due(self, track: Exhaustion, m: Moment) -> int | None:
        return soonest(HOUR - track.into_hour if m.overlong else None, long_rest.due(track, m))

    def spend(self, track: Exhaustion, m: Moment, seconds: int) -> Exhaustion:
        if m.overlong:
            track = track.but(into_hour=track.into_hour + seconds)
        elif m.travelling and (track.extra_hours or track.into_hour):
            track = track.but(extra_hours=0, into_hour=0)  # The clock was set to another day.
        return long_rest.spend(track, m, seconds)

    def settle(self, track: Exhaustion, m: Moment) -> Exhaustion:
        if track.level == DEADLY:
            track = track.at(DEADLY - 1)  # They were brought back to life.
        if track.into_hour >= HOUR:
            track = _end_hour(track, m)
        if m.member.dead:
            return track
        levels.keep_within_maximum(track.level, m)
        return long_rest.settle(track, m)

    def healed(self, track: Exhaustion, m: Moment, hit_points: int) -> Exhaustion:
        levels.keep_within_maximum(track.level, m)
        return track

    def close_day(self, track: Exhaustion, m: Moment) -> Exhaustion:
        return want.close_day(track.but(extra_hours=0, into_hour=0), m)

    def restore(self, track: Exhaustion, m: Moment) -> Exhaustion:
        """Magic does not shorten the day's march, or the wait for a rest."""
        return track.at(0).but(lean_halves=0)

    def may_lie_in(self, track: Exhaustion, m: Moment) -> bool:
        return bool(track.level or m.member.damage)

    def lie_in(self, track: Exhaustion, m: Moment, overslept: int) -> LieIn | None:
        rest = track.rest
        if rest and rest.passed + rest.broken > overslept and long_rest.rests_needed(track, m):
            return LieIn(long_rest.until_finished(track), "a long rest")
        return None

    def safe_for(self, track: Exhaustion, m: Moment) -> int | None:
        return just_before(until_save(track, m), m)

    def rest_owed(self, track: Exhaustion, m: Moment) -> int:
        rests = long_rest.rests_needed(track, m)
        if not (rests and long_rest.can_finish(track, m)):
            return 0
        return long_rest.until_finished(track) + (rests - 1) * (long_rest.WAIT + long_rest.LENGTH)


class SetLevel(Overrule):
    """Short of the sixth level, which is marking them dead."""

    kind: Literal["set-level-of-exhaustion"] = "set-level-of-exhaustion"
    level: Annotated[int, Field(ge=0, le=DEADLY - 1)] | None = Field(None, title="Exhaustion")
    may_rest: bool | None = Field(default=None, title="free to begin a long rest")

    def perform(self, table: Table) -> None:
        m, track = self.subject(table, Exhaustion, "C7")
        self.note(m)
        if self.may_rest:
            track = track.but(until_next_rest=0)
        elif self.may_rest is False:
            track = track.but(until_next_rest=long_rest.WAIT, rest=None)
        m.put(track if self.level is None else want.with_level(track, m, self.level))
