"""How long a steady day goes on before its next pause, by the light and the limits (J3)."""

from wayworn.campaign import Follow
from wayworn.core.clock import HOUR, TURN, day_of, spoken, until_dawn
from wayworn.core.rulings import Refusal
from wayworn.engine.pace import counts_hours, ground_speed, time_left_aboard
from wayworn.engine.play import Play
from wayworn.party.activity import Activity
from wayworn.party.group import Group
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.steps import Wait
from wayworn.rules.api.tracker import soonest
from wayworn.world.vessels import DAY_ABOARD


class DayIsDone(Exception):
    """Its text says why."""


def next_stretch(play: Play, draft: Play, step: Follow, here: list[Moment]) -> Wait:
    group, calendar = draft.group(step.group), play.settings.calendar
    light_left = _light_left(play, group)
    # A sun that is up before 06:00 gives no second day's travel to the day that is ending.
    waits_for_light = play.way.keeps_to_daylight or play.group(step.group).camp
    too_early = waits_for_light and play.now < calendar.morning_of(day_of(play.now))
    until_morning = calendar.next_morning(play.now) - play.now
    may_wait = step.until == "dusk" or (too_early and not play.group(step.group).camp)
    if (too_early or light_left <= 0) and until_morning < 6 * HOUR and may_wait:
        return stretch(play, step, "rest", until_morning)
    if too_early or light_left <= 0:
        raise DayIsDone("The sun has set.")
    stay_in_camp(play, step)
    if not group.is_aboard:
        return _next_effort(play, draft, step, here, light_left)
    if not (left := time_left_aboard(group)):
        raise DayIsDone(f"They have been under way for {DAY_ABOARD // HOUR} hours.")
    return stretch(play, step, group.activity, min(left, light_left))


def stay_in_camp(play: Play, step: Follow) -> None:
    """A night that was interrupted is slept out, as it would have been."""
    group, calendar, day = play.group(step.group), play.settings.calendar, day_of(play.now)
    dark = not calendar.morning_of(day) <= play.now < calendar.sun_on(day)[1]
    if group.camp and (dark or group.travel.distance or group.travel.hexes):
        raise DayIsDone("They are in camp.")


def rest_today(play: Play, step: Follow, seconds: int, why: str) -> Wait:
    """If there will be light to go on by afterwards."""
    stay_in_camp(play, step)
    if seconds >= _light_left(play, play.group(step.group)):
        raise DayIsDone(why)
    return stretch(play, step, "rest", seconds)


def stretch(play: Play, step: Follow, activity: Activity, seconds: int) -> Wait:
    until = play.now + seconds
    return Wait(seconds=seconds, until=until, activity=activity, group=step.group, one_jump=True)


def _light_left(play: Play, group: Group) -> int:
    """A day that is reckoned in hours runs on past sunset, once begun, but not into the next."""
    day = day_of(play.now)
    today = group.travel
    begun = today.aboard if group.is_aboard else today.marched or today.distance
    if play.way.keeps_to_daylight or not begun:
        sunset = play.settings.calendar.sun_on(day)[1]
        return sunset + group.travel.push * HOUR - play.now
    return until_dawn(play.now) - HOUR


def _next_effort(
    play: Play, draft: Play, step: Follow, here: list[Moment], light_left: int
) -> Wait:
    """A march or a flight, or the rest that it needs first."""
    group = draft.group(step.group)
    extra, hours, left = group.travel.push * HOUR, play.way.hours(play), light_left
    if counts_hours(play, group):
        left = min(left, hours * HOUR + extra - group.travel.marched)
    if left <= 0:
        gone = "flown" if group.travel.by_air else "marched"
        raise DayIsDone(f"They have {gone} {spoken(group.travel.marched, turns=False)}.")
    if not ground_speed(draft, group):
        raise Refusal("J3", "Nobody here can move, or is on the move.")
    # Past the long day or on a day off, strain is the price of going on, and no reason to stop.
    chosen = group.travel.overlong or play.way.day_off(draft, group)
    limited = (m for m in here if m.member.is_beast or not chosen)
    limits = [(safe, m) for m in limited if (safe := _limit(draft, m, extra)) is not None]
    for safe, m in limits:
        starts_late = not group.travel.marched and draft.rest_owed(m)
        if not safe and m.member.sheet.kind == "animal" and not starts_late:
            raise DayIsDone(f"{play.name_of(m)} {_why_it_stops(draft, m)}.")
    rest, name = max(
        ((draft.rest_owed(m), play.name_of(m)) for safe, m in limits if not safe), default=(0, "")
    )
    if rest >= light_left:
        raise DayIsDone(f"{name} needs rest.")
    if rest:
        return stretch(play, step, "rest", rest)
    if name and not extra:
        raise DayIsDone(f"{name} can go no further without risk.")
    return stretch(play, step, group.activity, min([left, *(safe for safe, _ in limits if safe)]))


def _limit(draft: Play, m: Moment, extra: int) -> int | None:
    tracked = draft.tracked_as_beast(m.who)
    pushed = (each.pushed_for(track, m, extra) for each, track in tracked if each.limits_work)
    safe = soonest(*pushed) if extra and m.member.is_beast else draft.safe_work(m)
    if safe is None or m.member.is_beast:
        return safe
    # People stop a turn before their check. Rounding to turns would shift that with every pause.
    return max(0, safe + draft.round_seconds - TURN)


def _why_it_stops(draft: Play, m: Moment) -> str:
    if draft.condition(m) == "fresh":
        return "has done its day's work"
    return f"needs {m.member.gone_without or 'rest'}"
