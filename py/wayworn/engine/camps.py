"""Making camp, and turning in (C8)."""

from wayworn import commands as c
from wayworn.campaign import Halt
from wayworn.core.clock import YEAR, day_of
from wayworn.core.rulings import Refusal
from wayworn.engine import lapses, meals, watches
from wayworn.engine.play import Play
from wayworn.party.camp import Camp
from wayworn.party.group import Group
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.steps import PitchCamp, Wait
from wayworn.rules.common import events


def campers(play: Play, step: PitchCamp) -> list[Group]:
    """The group that was told to comes first. Another's camp is left alone while it is quiet."""
    others = (one for one in play.campaign.groups if one.id not in (step.group, *step.stay_up))
    awake = (one for one in others if not one.camp or one.activity != "rest")
    return [play.group(step.group), *awake]


def _resumes(group: Group, step: PitchCamp) -> bool:
    return bool(group.camp) and (step.seconds is None or group.id != step.group)


def _is_lie_in(play: Play, group: Group, step: PitchCamp) -> bool:
    """Last night's camp, resumed before a late sunrise. Today's meal waits for tonight's."""
    if not (group.camp and _resumes(group, step)):
        return False
    return day_of(group.camp.began) < day_of(play.now) == day_of(group.camp.until)


def supping(play: Play, step: PitchCamp) -> list[int]:
    """The groups for which a camp begins with the day's meal."""
    return [one.id for one in campers(play, step) if not _is_lie_in(play, one, step)]


def pitch(play: Play, step: PitchCamp) -> Halt | None:
    if (step.seconds or 0) > YEAR:
        raise Refusal("C1", "The clock moves at most a year at a time.")
    eating = supping(play, step)
    if eating and (halt := meals.shortage(play)):
        return halt
    for group in campers(play, step):
        _settle_in(play, group, step)
    meals.serve(play, eating)
    for group_id in eating:
        bed_down(play, group_id)
    group = play.group(step.group)
    assert group.camp
    starts, watch = watches.watch_starts(group.camp, len(group.rota)), step.to_watch
    until = starts[watch] if watch is not None and watch < len(starts) else group.camp.until
    if until > play.now:
        play.then(Wait(seconds=until - play.now, until=until, activity="rest", group=group.id))
    return None


def _settle_in(play: Play, group: Group, step: PitchCamp) -> None:
    voice, calendar = Voice(play), play.settings.calendar
    camp = group.camp if _resumes(group, step) else None
    camp = camp or watches.pitched(calendar, play.now, step.seconds)
    if group.activity == "fight":
        voice.say(events.C4_FIGHT_OVER, doing="rest")
    if group.id != step.group:
        if group.activity != "rest":
            voice.say(events.C8_ALSO, group=group.name)
    elif camp is group.camp:
        voice.say(events.C8_RESUMED, length=camp.until - play.now)
    else:
        stop = {} if step.to_watch is None else {"to_watch": step.to_watch}
        voice.say(events.C8_PITCHED, length=camp.until - play.now, **stop)
    play.set_activity(group.id, "rest")
    play.put_group(play.group(group.id).but(camp=camp))
    lapses.end_own_activities(play, lapses.of_group(play, group.id))
    if not (group.travel.route or play.way.is_under_way(play, group.id)):
        lapses.end_push(play, group.id)


def bed_down(play: Play, group_id: int) -> None:
    """Everyone turns in for what is left of the camp."""
    group = play.group(group_id)
    assert group.camp
    left, here = group.camp.until - play.now, play.moments(group_id)
    for m in here:
        play.each_track(m, lambda tracker, track, m: tracker.camp(track, m, left))
    first = watches.watch_now(group, play.now) or 0
    for number, watch in enumerate(group.rota[first:], first + 1) if here else ():
        excuses = [_excuse(play, group, who) for who in watch if who in play.members]
        if all(excuses):
            why = ", and ".join(excuses) or "nobody is named for it"
            say_unwatched(play, group, number, why)


def say_unwatched(play: Play, group: Group, watch: int, why: str) -> None:
    if len(play.campaign.groups) > 1:
        Voice(play).say(events.C8_EMPTY_WATCH_OF, watch=watch, why=why, group=group.name)
    else:
        Voice(play).say(events.C8_EMPTY_WATCH, watch=watch, why=why)


def _excuse(play: Play, group: Group, who: int) -> str:
    member = play.member(who)
    if not member.in_play:
        return f"{member.name} is {'dead' if member.dead else 'away'}"
    if member.group != group.id:
        return f"{member.name} is with another group"
    return f"{member.name} has no hit points" if play.is_felled(play.moment(who)) else ""


def end_those_over(play: Play) -> None:
    for group in play.campaign.groups:
        if group.camp and play.now >= group.camp.until:
            lineup = play.lineup
            play.put_group(group.but(camp=_run_on(play, group, group.camp)))
            play.keep_lineup(lineup)


def may_run_on(play: Play, group: int) -> bool:
    return any(
        tracker.may_lie_in(track, m)
        for m in play.moments(group)
        for tracker, track in play.tracked(m.who)
    )


def _run_on(play: Play, group: Group, camp: Camp) -> Camp | None:
    """For as long as the latest sleeper needs."""
    if camp.morning is None:
        return None
    wanted = [
        (lie_in, play.name_of(m))
        for m in play.moments(group.id)
        for tracker, track in play.tracked(m.who)
        if (lie_in := tracker.lie_in(track, m, play.now - camp.morning)) and lie_in.seconds
    ]
    if not wanted:
        return None
    (seconds, what), name = max(wanted, key=lambda pair: pair[0].seconds)
    Voice(play).say(events.C8_RUNS_ON, length=seconds, name=name, what=what)
    return watches.run_on(camp, seconds)


def slept_out(play: Play, step: Wait) -> list[Wait]:
    """What follows a night's wait that has just ended, if its camp has run on."""
    if step.until != play.now or step.one_jump or step.activity != "rest" or step.group is None:
        return []
    camp = play.group(step.group).camp
    if not camp or camp.morning is None or camp.morning > play.now:
        return []
    return [step.but(seconds=camp.until - play.now, until=camp.until)]


def set_rota(play: Play, command: c.SetRota) -> None:
    group = play.group(command.group)
    if [*map(set, command.rota)] != [*map(set, group.rota)]:
        play.put_group(group.but(rota=command.rota))
        names = (" and ".join(play.member(who).name for who in watch) for watch in command.rota)
        Voice(play).say(events.C8_ROTA, rota="; ".join(one or "nobody" for one in names) or "none")
