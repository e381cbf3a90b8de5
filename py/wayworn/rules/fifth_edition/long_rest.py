"""The long rest, which nobody has to declare (E4)."""

from wayworn.core.clock import HOUR
from wayworn.rules.api.moment import Moment
from wayworn.rules.fifth_edition import events
from wayworn.rules.fifth_edition.levels import Exhaustion, LongRest, most_hit_points
from wayworn.rules.fifth_edition.tables import is_2014
from wayworn.rules.fifth_edition.want import removable_levels, with_level

LENGTH, SLEEP, WAIT = 8 * HOUR, 6 * HOUR, 16 * HOUR
NOT_BEGUN = LongRest()


def counts(m: Moment) -> bool:
    """Whoever is told to explore while their group rests is standing watch too."""
    return m.resting or m.on_watch or (m.activity == "explore" and m.group_activity == "rest")


def _unfinished(rest: LongRest) -> int:
    return max(0, LENGTH + rest.fights * HOUR - rest.passed, SLEEP - rest.slept)


def can_finish(track: Exhaustion, m: Moment) -> bool:
    return bool(track.rest) or not m.felled


def until_finished(track: Exhaustion) -> int:
    """Of rest, to the end of the next one."""
    return track.until_next_rest + _unfinished(track.rest or NOT_BEGUN)


def rests_needed(track: Exhaustion, m: Moment) -> int:
    """To restore all that they can."""
    hurt = m.member.hp < most_hit_points(track.level, m)
    return max(removable_levels(track, m), hurt)


def due(track: Exhaustion, m: Moment) -> int | None:
    if track.until_next_rest:
        return track.until_next_rest if counts(m) else None
    if not counts(m):
        return HOUR - track.rest.broken if track.rest else None
    rest = track.rest or NOT_BEGUN
    if not can_finish(track, m) or (not m.resting and rest.slept < SLEEP):
        return None
    return _unfinished(rest)


def spend(track: Exhaustion, m: Moment, seconds: int) -> Exhaustion:
    if track.until_next_rest:
        return track.but(until_next_rest=max(0, track.until_next_rest - seconds))
    rest = track.rest or NOT_BEGUN
    if not counts(m):
        return track.but(rest=rest.but(broken=rest.broken + seconds)) if track.rest else track
    if not can_finish(track, m):
        return track
    slept = min(SLEEP, rest.slept + seconds * m.resting)
    return track.but(rest=rest.but(passed=rest.passed + seconds, slept=slept))


def settle(track: Exhaustion, m: Moment) -> Exhaustion:
    if not (rest := track.rest):
        return track
    if rest.broken >= HOUR:
        if rests_needed(track, m):
            m.say(events.E4_ABANDONED)
        return track.but(rest=None)
    # Counted here, since a fight may be played out with no time on the clock.
    if (fighting := m.activity == "fight" and not is_2014(m)) != rest.fighting:
        rest = rest.but(fighting=fighting, fights=rest.fights + fighting)
        track = track.but(rest=rest)
        if fighting and rests_needed(track, m):
            m.say(events.E4_INTERRUPTED)
    return track if _unfinished(rest) else _finish(track.but(rest=None), m)


def _finish(track: Exhaustion, m: Moment) -> Exhaustion:
    if not rests_needed(track, m):
        return track
    gains = []
    if removable_levels(track, m):
        track = with_level(track, m, track.level - 1)
        gains.append(f"Exhaustion {track.level}" if track.level else "no exhaustion")
    if (lost := most_hit_points(track.level, m) - m.member.hp) > 0:
        m.hurt(-lost)
        gains.append("full hit points")
    m.say(events.E4_RESTED, gains=" and ".join(gains))
    return track.but(until_next_rest=WAIT)
