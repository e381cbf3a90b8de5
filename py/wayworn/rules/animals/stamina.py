"""Hours of work, the risk of fatigue, and the risk of driving a tired animal (B1 to B3, B5, B6)."""

from typing import get_args

from wayworn.core.clock import HOUR
from wayworn.party.activity import HARD_WORK, WORK
from wayworn.party.standing import Condition, Penalty, Standing
from wayworn.rules.animals import crisis, events, pace
from wayworn.rules.animals.options import AnimalOptions
from wayworn.rules.animals.tracks import NO_REST, NO_RISK, Crisis, Risk, Stamina, is_fatigued
from wayworn.rules.api.beasts import BeastTracker
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.tracker import Obstacle, soonest
from wayworn.world.lands import Terrain

CLEARING_REST = 8 * HOUR
TIRED_REST = 12 * HOUR
REST_PER_HOUR_OVER = 2 * HOUR
EXHAUSTION_PERCENT = 20
RESTED = Stamina()


def metered(m: Moment) -> bool:
    """Whether only overspent travel counts against it (B1's switch)."""
    switch = m.options(AnimalOptions).with_travel_points
    return m.has_allowance and switch == "overspent"


def safe_left(track: Stamina, m: Moment) -> int | None:
    """Seconds of its present work (or of plain work) before the limit; None if it has none."""
    if track.tired:
        return 0
    if metered(m):
        return 0 if m.overspent else None
    left = max(0, pace.safe_time(m) - track.worked)
    return -(-left // 2) if m.activity in HARD_WORK else left


def next_fatigue_chance(track: Stamina, m: Moment) -> int:
    hourly = m.options(AnimalOptions).hourly_chance
    return min(100, track.fatigue.percent + hourly[get_args(Terrain).index(m.scene.terrain)])


def next_exhaustion_chance(track: Stamina) -> int:
    return min(100, track.exhaustion.percent + EXHAUSTION_PERCENT)


def rest_needed(track: Stamina) -> int:
    if not track.tired:
        return CLEARING_REST
    return TIRED_REST + REST_PER_HOUR_OVER * (track.overworked // HOUR)


def _worked(risk: Risk, seconds: int) -> Risk:
    return risk.but(worked=risk.worked + seconds)


class StaminaTracker(BeastTracker[Stamina]):
    track = Stamina
    sheets = ("animal",)

    def condition(self, track: Stamina, m: Moment) -> Condition:
        return "fatigued" if is_fatigued(m) else "fresh"

    def adjust(self, track: Stamina, m: Moment, standing: Standing) -> None:
        standing.move = 0 if m.track(Crisis).exhausted else pace.move(m)
        standing.allows_for_ground = True
        if is_fatigued(m):
            standing.ac += 2
            standing.penalties.append(Penalty("B5", -2, "AC"))

    def hindrance(self, track: Stamina, m: Moment) -> Obstacle | None:
        return pace.barred(m)

    def due(self, track: Stamina, m: Moment) -> int | None:
        if m.resting:
            counting = track.tired or track.worked or track.overworked
            if counting and not m.track(Crisis).exhausted:
                return rest_needed(track) - track.rest.done
        if m.activity not in WORK:
            return None
        safe = safe_left(track, m)
        return soonest(
            None if track.tired else HOUR - track.fatigue.worked if safe == 0 else safe,
            HOUR - track.exhaustion.worked if is_fatigued(m) else None,
        )

    def spend(self, track: Stamina, m: Moment, seconds: int) -> Stamina:
        if m.activity in WORK:
            return self._work(track, m, seconds)
        if track == RESTED or m.track(Crisis).exhausted:
            return track
        track = track.but(rest=track.rest.after(m, seconds))
        if m.resting and track.rest.done >= HOUR:
            track = track.but(exhaustion=NO_RISK)
        return RESTED if track.but(rest=NO_REST) == RESTED else track

    def _work(self, track: Stamina, m: Moment, seconds: int) -> Stamina:
        safe = safe_left(track, m)
        track = track.but(rest=track.rest.after(m, seconds))
        if is_fatigued(m):
            track = track.but(exhaustion=_worked(track.exhaustion, seconds))
        if safe == 0:
            track = track.but(overworked=track.overworked + seconds)
        if track.tired or safe is None:
            return track
        if safe == 0:
            track = track.but(fatigue=_worked(track.fatigue, seconds))
        elif safe == seconds:
            m.say(events.B1_LIMIT, percent=next_fatigue_chance(track, m))
        return track.but(worked=track.worked + seconds * (2 if m.activity in HARD_WORK else 1))

    def settle(self, track: Stamina, m: Moment) -> Stamina:
        if track.rest.done >= rest_needed(track):
            m.say(events.B3_RECOVERED if track.tired else events.B1_CLEARED)
            return RESTED
        if track.fatigue.worked >= HOUR:
            track = self._risk_fatigue(track, m)
        if track.exhaustion.worked >= HOUR:
            track = self._risk_exhaustion(track, m)
        return track

    def _risk_fatigue(self, track: Stamina, m: Moment) -> Stamina:
        percent = next_fatigue_chance(track, m)
        if not m.chance("B2", "Fatigue", percent):
            m.say(events.B2_HELD, percent=percent)
            return track.but(fatigue=Risk(percent=percent))
        track = tire(track)
        m.say(events.B2_FATIGUED, percent=percent, rest=rest_needed(track))
        return track

    def _risk_exhaustion(self, track: Stamina, m: Moment) -> Stamina:
        percent = next_exhaustion_chance(track)
        if not m.chance("B6", "Exhaustion", percent):
            m.say(events.B6_HELD, percent=percent)
            return track.but(exhaustion=Risk(percent=percent))
        m.say(events.B6_EXHAUSTED, percent=percent)
        m.put(crisis.onset(m))
        return tire(track).but(exhaustion=NO_RISK)

    def safe_for(self, track: Stamina, m: Moment) -> int | None:
        if m.activity not in WORK:
            return None
        return 0 if is_fatigued(m) else safe_left(track, m)

    def pushed_for(self, track: Stamina, m: Moment, extra: int) -> int | None:
        if m.activity not in WORK or metered(m):
            return None
        if track.tired:
            return 0
        return max(0, pace.safe_time(m) + extra - track.worked)

    def capacity(self, track: Stamina, m: Moment) -> tuple[int, int]:
        return pace.capacity(m)

    def blur(self, track: Stamina, longest_rest: int) -> Stamina:
        """Once overwork has put recovery out of reach, more of it makes no difference."""
        spare = track.rest.done + longest_rest - TIRED_REST
        enough = max(1, spare // REST_PER_HOUR_OVER + 1) * HOUR
        return track.but(overworked=enough) if track.overworked > enough else track

    def rest_owed(self, track: Stamina, m: Moment) -> int:
        if not (track.tired or track.worked or track.overworked):
            return 0
        return crisis.least_time_left(m.track(Crisis)) + rest_needed(track) - track.rest.done


def tire(track: Stamina) -> Stamina:
    return track.but(tired=True, worked=0, fatigue=NO_RISK, rest=NO_REST)
