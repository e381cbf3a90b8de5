"""An exhausted animal's fight for its life (B7, B8)."""

from collections.abc import Iterable

from wayworn.core.clock import HOUR
from wayworn.party.standing import Condition
from wayworn.rules.animals import events, pace
from wayworn.rules.animals.tracks import Crisis
from wayworn.rules.api.beasts import BeastTracker
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.tracker import Obstacle

CRITICAL_HOURS = 8
LONGEST_DOOM_HOURS = 4
WORST_LOSS = 3
HOURLY_GAIN = 2


def collapse_chance(m: Moment) -> int:
    if pace.encumbered(m):
        return 75
    return 50 if m.riders or pace.band(m) == "normal" else 25


def onset(m: Moment) -> Crisis:
    collapsed = m.chance("B7", "Collapse", collapse_chance(m))
    m.say(events.B7_COLLAPSED if collapsed else events.B7_STANDING)
    crisis = Crisis(exhausted=True, collapsed=collapsed, critical_hours=CRITICAL_HOURS)
    if not m.chance("B7", "Death", 50, secret=True):
        m.say(events.B7_SPARED)
        return crisis
    dies_in = m.total("B7", "Hours to live", 1, LONGEST_DOOM_HOURS, "high", secret=True) * HOUR
    m.say(events.B7_DOOMED, left=dies_in)
    return crisis.but(dies_in=dies_in)


def may_be_doomed(track: Crisis) -> bool:
    """For all that the players know."""
    return track.critical_hours > CRITICAL_HOURS - LONGEST_DOOM_HOURS


def least_time_left(track: Crisis) -> int:
    """Until it is merely fatigued. It says nothing of doom, which is a secret."""
    hours = track.critical_hours - (-track.hp_lost // HOURLY_GAIN)
    return max(0, hours * HOUR - track.elapsed)


class CrisisTracker(BeastTracker[Crisis]):
    track = Crisis
    sheets = ("animal",)

    def condition(self, track: Crisis, m: Moment) -> Condition:
        return "exhausted" if track.exhausted else "fresh"

    def troubles(self, track: Crisis, m: Moment) -> Iterable[str]:
        return ["collapsed"] if track.collapsed else []

    def unrideable(self, track: Crisis, m: Moment) -> Obstacle | None:
        return Obstacle("B7", "has collapsed") if track.collapsed else None

    def hindrance(self, track: Crisis, m: Moment) -> Obstacle | None:
        return Obstacle("B7", "is exhausted and will not move") if track.exhausted else None

    def peril(self, track: Crisis, m: Moment, seconds: int) -> Obstacle | None:
        hour_ends = track.critical_hours and track.elapsed + seconds >= HOUR
        at_risk = (
            track.dies_in <= seconds if track.dies_in else hour_ends and m.member.hp <= WORST_LOSS
        )
        # Players cannot tell the doomed from the spared, so for them both must stop the clock.
        in_doubt = hour_ends and (track.dies_in or may_be_doomed(track))
        if not (at_risk or in_doubt):
            return None
        return Obstacle("B8", "may not live out this hour", deadly=True, decoy=not at_risk)

    def due(self, track: Crisis, m: Moment) -> int | None:
        return HOUR - track.elapsed if track.exhausted else None

    def spend(self, track: Crisis, m: Moment, seconds: int) -> Crisis:
        if not track.exhausted:
            return track
        if track.dies_in == seconds:
            m.die(events.B7_DIED)
            return Crisis()
        return track.but(elapsed=track.elapsed + seconds, dies_in=max(0, track.dies_in - seconds))

    def settle(self, track: Crisis, m: Moment) -> Crisis:
        if not track.exhausted:
            return track
        if track.elapsed >= HOUR:
            track = self._hour(track.but(elapsed=0), m)
        if m.member.dead:
            return Crisis()
        if not track.critical_hours and not track.hp_lost:
            m.say(events.B8_RALLIED)
            return Crisis()
        return track

    def _hour(self, track: Crisis, m: Moment) -> Crisis:
        if not track.critical_hours:
            gain = min(HOURLY_GAIN, track.hp_lost)
            m.hurt(-gain)
            m.say(events.B8_MENDING, gain=gain, hp=m.member.hp)
            return track.but(hp_lost=track.hp_lost - gain)
        track = track.but(critical_hours=track.critical_hours - 1)
        # A doomed animal rolls nothing, but its hours are told as usual, to keep the secret.
        roll = (
            0
            if track.dies_in
            else m.total("B8", "Hit points lost, less 3", 1, 6, "low", secret=True)
        )
        loss = max(0, roll - WORST_LOSS)
        m.hurt(loss)
        m.say(events.B8_HOUR, hour=CRITICAL_HOURS - track.critical_hours, loss=loss, hp=m.member.hp)
        if m.member.hp <= 0 and not track.dies_in:
            m.die(events.B8_DIED)
        return track.but(hp_lost=track.hp_lost + loss)

    def healed(self, track: Crisis, m: Moment, hit_points: int) -> Crisis:
        return track.but(hp_lost=max(0, track.hp_lost - hit_points))

    def safe_for(self, track: Crisis, m: Moment) -> int | None:
        return 0 if track.exhausted else None

    def bears_stores(self, track: Crisis, m: Moment) -> bool:
        return not track.exhausted

    heals_by_rest = bears_stores

    def public(self, track: Crisis) -> Crisis:
        return track.but(dies_in=0) if track.dies_in else track

    def odds_are_secret(self, track: Crisis) -> bool:
        """To be spared is as secret as to be doomed."""
        return bool(track.dies_in) or may_be_doomed(track)

    def restore(self, track: Crisis, m: Moment) -> Crisis:
        m.hurt(-track.hp_lost)
        return Crisis()
