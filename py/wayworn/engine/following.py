"""A steady day, or a pushed one (J3). The planner rehearses this very step, so plans come true."""

from collections.abc import Sequence
from itertools import takewhile

from wayworn.campaign import Follow
from wayworn.core.clock import HOUR, TURN, day_of, until_dawn
from wayworn.core.model import Step
from wayworn.core.rulings import Refusal
from wayworn.engine import lapses, stowage, travel
from wayworn.engine.pace import counts_hours, ground_speed, is_timed, time_left_aboard
from wayworn.engine.play import Play
from wayworn.party.activity import PASSIVE, Activity
from wayworn.party.group import Group
from wayworn.party.standing import Status
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.api.steps import PitchCamp, Wait
from wayworn.rules.api.tracker import soonest
from wayworn.rules.common import events
from wayworn.world.route import in_miles
from wayworn.world.vessels import DAY_ABOARD

MOST_NIGHTS = 5  # running, spent waiting for someone to recover


class DayIsDone(Exception):
    """Its text says why."""


def follow(play: Play, step: Follow) -> None:
    group = play.group(step.group)
    legs = len(group.travel.route)
    if step.legs_after is None:
        if not legs and (step.until != "dusk" or not is_timed(play, group)):
            raise Refusal("J3", "There is no route to follow.")
        step = step.but(legs_after=_legs_after(play, step))
    if step.legs_after is not None and legs <= step.legs_after:
        play.set_activity(group.id, "rest")
        if step.until == "dusk" and legs:  # a day cut short, with no arrival to say why
            why = "The rest of the way is on foot."
            Voice(play).say(events.J3_DAY_ENDS, distance=in_miles(group.travel.distance), why=why)
        return
    try:
        steps = _next_steps(play, step)
    except Refusal as refusal:
        travel.refuse_or_halt(play, group.id, refusal)
    except DayIsDone as done:
        _end_day(play, step, str(done))
    else:
        _forgive_limits(play)
        if group.scene.place == "dungeon" and is_timed(play, group):
            # No march covers ground until they come out.
            play.set_scene(group.id, travel.scene_on(play, group.scene, None))
        play.then(*steps, step.but(nights=0))


def why_day_is_done(play: Play, group_id: int) -> str:
    """Nothing if a steady tap would take the group further before it camps."""
    group, calendar = play.group(group_id), play.settings.calendar
    draft = setting_out(play, group_id)
    if not group.travel.leg_aboard and (why := play.way.day_off(draft, draft.group(group_id))):
        return why
    if not (is_timed(play, group) or group.travel.route):
        return "The sun has set." * (play.now >= calendar.sun_on(day_of(play.now))[1])
    try:
        _next_steps(play, Follow(group=group_id, until="dusk"))
    except DayIsDone as done:
        return str(done)
    except Refusal:
        pass  # No night's rest would mend that.
    return ""


def _legs_after(play: Play, step: Follow) -> int | None:
    route = play.group(step.group).travel.route
    if step.until == "leg":
        return len(route) - 1
    aboard = len([*takewhile(lambda leg: leg.aboard, route)])
    if aboard and step.until == "dusk" and play.way.own_dialog:
        return len(route) - aboard  # The legs ashore have rolls that the referee must be asked for.
    return 0 if route else None


def _forgive_limits(play: Play) -> None:
    grave = [one for one in play.rulings if one.grave and one.at == play.now]
    if grave and all(one.kind.at_limit for one in grave):
        play.alarm = False


def _end_day(play: Play, step: Follow, why: str) -> None:
    group = play.group(step.group)
    _forgive_limits(play)
    if step.until == "dusk" and play.tapped_at == play.now:
        raise Refusal("J3", f"The day's travel is over. {why} Make camp, or march by the hour.")
    if step.until == "dusk":
        play.set_activity(group.id, "rest")
        Voice(play).say(events.J3_DAY_ENDS, distance=in_miles(group.travel.distance), why=why)
    elif step.nights >= MOST_NIGHTS:
        travel.refuse_or_halt(play, group.id, Refusal("J3", why))
    else:
        # The pause for any bad news comes first, while there is still daylight to deal with it.
        play.then(
            Wait(seconds=0, activity="rest", group=group.id),
            PitchCamp(group=group.id),
            step.but(nights=step.nights + 1),
        )


def setting_out(play: Play, group_id: int) -> Play:
    """A draft of the group as it would be on the road this instant."""
    by_air = play.group(group_id).travel.by_air
    draft = travel.on_the_road(play, group_id, "fly" if by_air else "march")
    stowage.keep_up(draft)
    return draft


def _next_steps(play: Play, step: Follow) -> Sequence[Step]:
    draft = setting_out(play, step.group)
    here = [m for m in draft.moments(step.group) if m.member.sheet.kind != "monster"]
    _check_for_life(play, step.group, here)
    group = draft.group(step.group)
    if group.is_aboard:
        return [_next_stretch(play, draft, step, here)]
    activity = group.activity
    if activity == "fly" and (names := _earthbound(draft, here)):
        whom = names[0] if len(names) == 1 else f"{names[0]} and {len(names) - 1} more"
        raise Refusal("J3", f"{whom} cannot fly. Seat them on a flyer, or split the party.")
    group = draft.group(step.group)
    if step.until == "dusk" and any(m.who in draft.lineup.undecided for m in here):
        _end_if_all_need_rest(draft, here)
        return [_stretch(play, step, activity, TURN)]  # which asks what becomes of them
    for m in here if step.until != "dusk" else ():
        _wait_for(draft, m)
    by_water = travel.stranded(draft, group, next(iter(group.travel.route), None))
    if refusal := by_water or travel.overburdened(draft, step.group):
        raise refusal
    steady = step.until != "dusk" and not group.travel.push
    if steady and (why := play.way.day_off(draft, group)):
        Voice(play).say(events.J3_DAY_OFF, group=group.name, why=why)
        raise DayIsDone(why)
    if is_timed(play, play.group(step.group)):
        return [_next_stretch(play, draft, step, here)]
    _stay_in_camp(play, step)
    for m in here if not play.group(step.group).travel.push else ():
        if m.member.is_beast and draft.safe_for(m) == 0 and draft.rest_owed(m):
            raise DayIsDone(f"{play.name_of(m)} needs rest.")
    if steps := play.way.next_steps(draft, step.group):
        return steps
    raise DayIsDone("The next hex is more than a day's travel.")


def _check_for_life(play: Play, group: int, here: list[Moment]) -> None:
    members = (one for one in lapses.of_group(play, group) if one.sheet.kind != "monster")
    dead = [one for one in members if one.dead and not (here and one.is_beast)]
    if dead and all(m.member.is_beast for m in here):
        # A plan gives this reason too, so it must not say that anyone has died already.
        cause = travel.wanting(dead[0])
        raise Refusal("C9", f"Nobody is left alive to travel{',' * bool(cause)}{cause}.")
    if not here:
        raise Refusal("C9", "There is nobody here to travel.")


def _wait_for(draft: Play, m: Moment) -> None:
    """A route is not followed without someone who cannot go on (C5)."""
    if m.who not in draft.lineup.undecided and m.member.coping != "rest":
        return
    if obstacle := draft.lineup.hindered.get(m.who):
        want = travel.wanting(m.member) * (draft.status(m) != Status("fresh"))
        reason = f"{draft.name_of(m)} {obstacle.reason}{want and ','}{want}."
        # A night's meal may mend what rest alone cannot, but nothing mends a load.
        if draft.rest_owed(m) or (m.member.fed_by_dawn and m.member.tracks):
            raise DayIsDone(reason)
        raise Refusal(obstacle.rule, reason)


def _end_if_all_need_rest(draft: Play, here: list[Moment]) -> None:
    """Then no answer to C5 would get them any further today."""
    hindered = draft.lineup.hindered
    movers = [m for m in here if m.who in hindered or m.activity not in PASSIVE]
    if all(
        m.who in hindered and not hindered[m.who].forceable and draft.rest_owed(m) for m in movers
    ):
        raise DayIsDone(f"{draft.name_of(movers[0])} {hindered[movers[0].who].reason}.")


def _earthbound(draft: Play, here: list[Moment]) -> list[str]:
    flyers = {m.who for m in here if m.member.sheet.kind == "flyer"}
    aloft = flyers | {m.who for m in here if m.member.mounted and m.member.rides in flyers}
    return [draft.name_of(m) for m in here if m.who not in aloft]


def _stay_in_camp(play: Play, step: Follow) -> None:
    """A night that was interrupted is slept out, as it would have been."""
    group, calendar, day = play.group(step.group), play.settings.calendar, day_of(play.now)
    dark = not calendar.morning_of(day) <= play.now < calendar.sun_on(day)[1]
    if group.camp and (dark or group.travel.distance or group.travel.hexes):
        raise DayIsDone("They are in camp.")


def _stretch(play: Play, step: Follow, activity: Activity, seconds: int) -> Wait:
    until = play.now + seconds
    return Wait(seconds=seconds, until=until, activity=activity, group=step.group, one_jump=True)


def _limit(draft: Play, m: Moment, extra: int) -> int | None:
    pushed = (each.pushed_for(track, m, extra) for each, track in draft.tracked_as_beast(m.who))
    safe = soonest(*pushed) if extra and m.member.is_beast else draft.safe_at_this(m)
    if safe is None or m.member.is_beast:
        return safe
    # People stop a turn before their check. Rounding to turns would shift that with every pause.
    return max(0, safe + draft.round_seconds - TURN)


def _light_left(play: Play, group: Group) -> int:
    """A day that is reckoned in hours runs on past sunset, once begun, but not into the next."""
    day = day_of(play.now)
    today = group.travel
    begun = today.aboard if group.is_aboard else today.marched or today.distance
    if play.way.keeps_to_daylight or not begun:
        sunset = play.settings.calendar.sun_on(day)[1]
        return sunset + group.travel.push * HOUR - play.now
    return until_dawn(play.now) - HOUR


def _next_stretch(play: Play, draft: Play, step: Follow, here: list[Moment]) -> Wait:
    group, calendar = draft.group(step.group), play.settings.calendar
    light_left = _light_left(play, group)
    # A sun that is up before 06:00 gives no second day's travel to the day that is ending.
    waits_for_light = play.way.keeps_to_daylight or play.group(step.group).camp
    too_early = waits_for_light and play.now < calendar.morning_of(day_of(play.now))
    until_morning = calendar.next_morning(play.now) - play.now
    may_wait = step.until == "dusk" or (too_early and not play.group(step.group).camp)
    if (too_early or light_left <= 0) and until_morning < 6 * HOUR and may_wait:
        return _stretch(play, step, "rest", until_morning)
    if too_early or light_left <= 0:
        raise DayIsDone("The sun has set.")
    _stay_in_camp(play, step)
    if not group.is_aboard:
        return _next_effort(play, draft, step, here, light_left)
    if not (left := time_left_aboard(group)):
        raise DayIsDone(f"They have been under way for {DAY_ABOARD // HOUR} hours.")
    return _stretch(play, step, group.activity, min(left, light_left))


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
        raise DayIsDone(f"They have {gone} {hours + group.travel.push} hours.")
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
        return _stretch(play, step, "rest", rest)
    if name and not extra:
        raise DayIsDone(f"{name} can go no further without risk.")
    return _stretch(play, step, group.activity, min([left, *(safe for safe, _ in limits if safe)]))


def _why_it_stops(draft: Play, m: Moment) -> str:
    if draft.condition(m) == "fresh":
        return "has done its day's work"
    return f"needs {m.member.gone_without or 'rest'}"
