"""A steady day, or a pushed one (J3). The planner rehearses this very step, so plans come true."""

from collections.abc import Sequence
from itertools import takewhile

from wayworn.campaign import Follow
from wayworn.core.clock import TURN, day_of
from wayworn.core.model import Step
from wayworn.core.rulings import Refusal
from wayworn.engine import carrying, hold_ups, lapses, road
from wayworn.engine.pace import ground_speed, is_timed
from wayworn.engine.play import Play
from wayworn.engine.stretches import DayIsDone, next_stretch, rest_today, stay_in_camp, stretch
from wayworn.party.activity import PASSIVE
from wayworn.party.group import Group
from wayworn.party.standing import Status
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.api.steps import PitchCamp, Wait
from wayworn.rules.common import events
from wayworn.world.route import in_either, in_miles

MOST_NIGHTS = 5  # running, spent waiting for someone to recover


def follow(play: Play, step: Follow) -> None:
    group = play.group(step.group)
    legs = len(group.travel.route)
    if step.legs_after is None:
        if not legs and (step.until != "dusk" or not is_timed(play, group)):
            raise Refusal("J3", "There is no route to follow.")
        step = step.but(legs_after=_legs_after(play, step))
    if step.legs_after is not None and legs <= step.legs_after:
        if group.scene.place != "dungeon":  # where arriving has set them exploring
            play.set_activity(group.id, "rest")
        if step.until == "dusk" and legs:  # a day cut short, with no arrival to say why
            why = "The rest of the way is on foot."
            _say_day_ends(play, group, why)
        return
    if group.activity == ("fly" if group.travel.by_air else "march"):  # so the answers stand
        carried = (one.id for one in lapses.of_group(play, group.id) if one.coping == "carry")
        carrying.remember(play, carried)
    try:
        steps = _next_steps(play, step)
    except Refusal as refusal:
        hold_ups.refuse_or_halt(play, group.id, refusal)
    except DayIsDone as done:
        _end_day(play, step, str(done))
    else:
        play.forgive_limits()
        if group.scene.place == "dungeon" and is_timed(play, group):
            # No march covers ground until they come out.
            play.set_scene(group.id, road.scene_on(play, group.scene, None))
        play.then(*steps, step.but(nights=0))


def why_day_is_done(play: Play, group_id: int) -> str:
    """Nothing if a steady tap would take the group further before it camps."""
    group, calendar = play.group(group_id), play.settings.calendar
    draft = road.setting_out(play, group_id)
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


def _say_day_ends(play: Play, group: Group, why: str) -> None:
    gone = in_either(group.travel.hexes, group.travel.distance) or in_miles(0)
    Voice(play).say(events.J3_DAY_ENDS, distance=gone, why=why)


def _end_day(play: Play, step: Follow, why: str) -> None:
    group = play.group(step.group)
    play.forgive_limits()
    if step.until == "dusk" and play.tapped_at == play.now:
        raise Refusal("J3", f"The day's travel is over. {why} Make camp, or march by the hour.")
    if step.until == "dusk":
        play.set_activity(group.id, "rest")
        _say_day_ends(play, group, why)
    elif step.nights >= MOST_NIGHTS:
        hold_ups.refuse_or_halt(play, group.id, Refusal("J3", why))
    else:
        # The pause for any bad news comes first, while there is still daylight to deal with it.
        play.then(
            Wait(seconds=0, activity="rest", group=group.id),
            PitchCamp(group=group.id),
            step.but(nights=step.nights + 1),
        )


def _next_steps(play: Play, step: Follow) -> Sequence[Step]:
    draft = road.setting_out(play, step.group)
    if step.until != "dusk":
        carrying.suppose(draft, step.group)
    here = [m for m in draft.moments(step.group) if m.member.sheet.kind != "monster"]
    _check_for_life(play, step.group, here)
    group = draft.group(step.group)
    if group.is_aboard:
        return [next_stretch(play, draft, step, here)]
    activity = group.activity
    if activity == "fly" and (names := _earthbound(draft, here)):
        whom = names[0] if len(names) == 1 else f"{names[0]} and {len(names) - 1} more"
        raise Refusal("J3", f"{whom} cannot fly. Seat them on a flyer, or split the party.")
    group = draft.group(step.group)
    if step.until == "dusk" and any(m.who in draft.lineup.undecided for m in here):
        _end_if_all_need_rest(draft, here)
        return [_asking_stretch(play, draft, step, here)]
    if step.until != "dusk" and (rest := _wait_for_all(play, draft, step, here)):
        return [rest]
    by_water = hold_ups.stranded(draft, group, group.travel.next_leg)
    if refusal := by_water or hold_ups.overburdened(draft, step.group):
        raise refusal
    steady = step.until != "dusk" and not group.travel.push
    if steady and (why := play.way.day_off(draft, group)):
        Voice(play).say(events.J3_DAY_OFF, group=group.name, why=why)
        raise DayIsDone(why)
    if is_timed(play, play.group(step.group)):
        return [next_stretch(play, draft, step, here)]
    stay_in_camp(play, step)
    for m in here if not play.group(step.group).travel.push else ():
        if m.member.is_beast and draft.safe_work(m) == 0 and draft.rest_owed(m):
            raise DayIsDone(f"{play.name_of(m)} needs rest.")
    if steps := play.way.next_steps(draft, step.group):
        return steps
    raise DayIsDone("The next hex is more than a day's travel.")


def _asking_stretch(play: Play, draft: Play, step: Follow, here: list[Moment]) -> Wait:
    """It asks what becomes of those who cannot go on, but keeps to the light and others' limits."""
    activity, seconds = draft.group(step.group).activity, TURN
    if is_timed(play, play.group(step.group)) and ground_speed(draft, draft.group(step.group)):
        able = [m for m in here if m.who not in draft.lineup.undecided]
        steady = next_stretch(play, draft, step, able)
        if steady.activity != activity:
            return steady
        seconds = min(steady.seconds, TURN)
    return stretch(play, step, activity, seconds)


def _check_for_life(play: Play, group: int, here: list[Moment]) -> None:
    members = (one for one in lapses.of_group(play, group) if one.sheet.kind != "monster")
    dead = [one for one in members if one.dead and not (here and one.is_beast)]
    if dead and all(m.member.is_beast for m in here):
        # A plan gives this reason too, so it must not say that anyone has died already.
        cause = hold_ups.wanting(dead[0])
        raise Refusal("C9", f"Nobody is left alive to travel{',' * bool(cause)}{cause}.")
    if not here:
        raise Refusal("C9", "There is nobody here to travel.")


def _wait_for_all(play: Play, draft: Play, step: Follow, here: list[Moment]) -> Wait | None:
    """A route is not followed without someone who cannot go on (C5)."""
    hindered, rests = draft.lineup.hindered, []
    fallen = {m.who for m in here if carrying.has_fallen(draft, m)}
    anyone_up = any(not (m.felled or m.who in fallen) for m in here)
    for m in (m for m in here if m.who in hindered):
        if anyone_up and m.who in fallen:
            continue  # They are carried, or left behind.
        answered = m.who not in draft.lineup.undecided and m.member.coping != "rest"
        if answered and not (m.felled or m.who in fallen):
            continue
        obstacle, owed = hindered[m.who], draft.rest_owed(m)
        want = hold_ups.wanting(m.member) * (draft.status(m) != Status("fresh"))
        reason = f"{draft.name_of(m)} {obstacle.reason}{want and ','}{want}."
        # A night's meal may mend what rest alone cannot, but nothing mends a load.
        if m.felled or not (owed or (m.member.fed_by_dawn and m.member.tracks)):
            raise Refusal(obstacle.rule, reason)
        # Only a flyer's rest has a known end, with no dice to make a plan untrue (F7).
        if not (m.member.sheet.kind == "flyer" and obstacle.forceable and owed):
            raise DayIsDone(reason)
        rests.append((owed, reason))
    return rest_today(play, step, *max(rests)) if rests else None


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
