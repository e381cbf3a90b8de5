"""Time jumps to the next instant at which something is due (C3, C8)."""

from wayworn import events
from wayworn.campaign import CLOSE_DAY, PROGRESS, SETTLE, WANDERING, Blocked, Camp, Halt, Paused
from wayworn.clock import TURN, YEAR, day_of, until_dawn
from wayworn.engine import days, encounters, meals, timers, travel, watches
from wayworn.engine.play import Play
from wayworn.model import Step
from wayworn.party.activity import TRAVEL
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.api.steps import PitchCamp, Wait
from wayworn.rules.api.tracker import soonest
from wayworn.rulings import Refusal


def due(play: Play, m: Moment) -> int | None:
    return soonest(*(tracker.due(track, m) for tracker, track in play.tracked(m.who)))


def next_jump(play: Play, most: int) -> int:
    spans = (
        until_dawn(play.now),
        watches.until_change_of_watch(play.campaign, play.now),
        timers.until_timer(play),
        encounters.until_check(play),
        *(travel.until_change(play, group) for group in play.campaign.groups if play.moves),
        *(due(play, m) for m in play.moments()),
    )
    return max(1, min(most, *(span for span in spans if span is not None)))


def perils(play: Play, seconds: int) -> Blocked | None:
    found = (
        (m.who, tracker.peril(track, m, seconds))
        for m in play.moments()
        for tracker, track in play.tracked(m.who)
    )
    heeded = play.campaign.heeded
    unheeded = tuple((who, one) for who, one in found if one and (who, one.rule) not in heeded)
    stops = any(play.hides_secrets or not obstacle.decoy for _, obstacle in unheeded)
    return Blocked(kind="peril", obstacles=unheeded) if stops else None


def wait(play: Play, step: Wait) -> Halt | None:
    """Makes one jump, and puts what follows from it on the agenda."""
    left = step.seconds if step.until is None else min(step.seconds, step.until - play.now)
    if step.seconds and left <= 0:
        return None
    _take_up(play, step)
    if _recovered(play, step):
        return None
    if undecided := play.lineup.undecided:
        obstacles = tuple((who, play.lineup.hindered[who]) for who in sorted(undecided))
        return Blocked(kind="hindered", obstacles=obstacles)
    if play.alarm:
        return Paused()
    if not left or _cannot_lift_it(play):
        return None
    seconds = next_jump(play, left)
    at_dawn = seconds == until_dawn(play.now)
    concluding = _concluding(play) if at_dawn and seconds == left else None
    if concluding and seconds > 1 and meals.going_short(play):
        # What it finds bears on who goes without, so it ends a second before that is asked.
        play.agenda[:1] = [concluding, Wait(seconds=1)]
        play.then(step.but(seconds=left - 1))
        return None
    if halt := (meals.shortage(play) if at_dawn else None) or perils(play, seconds):
        return halt
    if travel.set_out(play) or begin(play):
        play.then(step)
        return None
    rest = [step.but(seconds=left - seconds)] if left > seconds and not step.one_jump else []
    chores = spend(play, seconds)
    if at_dawn:
        chores += [play.agenda.pop(0)] if concluding else []
        chores += [CLOSE_DAY, SETTLE]
    play.then(*chores, *rest)
    return None


def _concluding(play: Play) -> Action | None:
    following = next(iter(play.agenda), None)
    return following if isinstance(following, Action) and following.concludes else None


def _cannot_lift_it(play: Play) -> bool:
    """Then what is left of the wait is given up."""
    for group in play.campaign.groups:
        if group.activity in TRAVEL and (refusal := travel.overburdened(play, group.id)):
            travel.refuse_or_halt(play, group.id, refusal)
            return True
    return False


def _recovered(play: Play, step: Wait) -> bool:
    patients = (m for m in play.moments() if m.who in step.until_recovered)
    # A sentry gets back to resting when their watch ends.
    mending = ((m.resting or m.on_watch) and play.rest_owed(m) for m in patients)
    return bool(step.until_recovered) and not any(mending)


def _take_up(play: Play, step: Wait) -> None:
    for group in play.campaign.groups:
        if step.activity and step.group in (None, group.id):
            play.set_activity(group.id, step.activity)
    for m in play.moments(step.group) if step.overspent else ():
        m.overspent = True


def begin(play: Play) -> bool:
    """Whether setting out changed anyone, so that the jump must be worked out afresh."""
    before = list(play.members.values())
    for m in play.moments():
        play.each_track(m, lambda tracker, track, m: tracker.begin(track, m))
    return any(old is not new for old, new in zip(before, play.members.values(), strict=True))


def spend(play: Play, seconds: int) -> list[Step]:
    """Moves the clock, and returns the chores of the instant that it reaches."""
    moments, hindered = play.moments(), play.lineup.hindered
    wandering = encounters.until_check(play) == seconds
    progress = play.moves and travel.cover(play, seconds)
    play.now += seconds
    for m in moments:
        if play.healing_die and not m.member.stirred:
            days.note_stirring(play, m)
        if m.member.coping and m.who not in hindered:
            m.amend(coping=None)
        play.each_track(m, lambda tracker, track, m: tracker.spend(track, m, seconds))
    timers.burn(play, seconds)
    if met := play.campaign.encounters:
        play.change(encounters=tuple(one for one in met if 0 <= play.now - one.at < TURN))
    if play.campaign.camp and play.now >= play.campaign.camp.until:
        play.change(camp=None)
    return [SETTLE, *[PROGRESS] * progress, *[WANDERING] * wandering]


def settle(play: Play) -> None:
    for m in play.moments():
        play.each_track(m, lambda tracker, track, m: tracker.settle(track, m))


def is_lie_in(play: Play, step: PitchCamp) -> bool:
    """Last night's camp, resumed before a late sunrise. Today's meal waits for tonight's."""
    camp = play.campaign.camp
    if not camp or step.seconds is not None:
        return False
    return day_of(camp.began) < day_of(play.now) == day_of(camp.until)


def pitch_camp(play: Play, step: PitchCamp) -> Halt | None:
    if (step.seconds or 0) > YEAR:
        raise Refusal("C1", "The clock moves at most a year at a time.")
    sleeps_on = is_lie_in(play, step)
    if not sleeps_on and (halt := meals.shortage(play)):
        return halt
    for group in play.campaign.groups:
        if group.activity == "fight":
            Voice(play).say(events.C4_FIGHT_OVER, doing="rest")
        play.set_activity(group.id, "rest")
    for m in play.moments():
        m.amend(activity=None, rotated=False, coping=None)
    camp = play.campaign.camp
    if camp and step.seconds is None:
        Voice(play).say(events.C8_RESUMED, length=camp.until - play.now)
    else:
        camp = watches.pitched(play.settings.calendar, play.now, step.seconds)
        play.change(camp=camp)
        stop = {} if step.to_watch is None else {"to_watch": step.to_watch}
        Voice(play).say(events.C8_PITCHED, length=camp.until - play.now, **stop)
    play.reset_lineup()
    if not sleeps_on:
        meals.serve(play)
        bed_down(play, camp)
    starts = watches.watch_starts(camp, len(play.campaign.rota))
    watch = step.to_watch
    until = starts[watch] if watch is not None and watch < len(starts) else camp.until
    if until > play.now:
        play.then(Wait(seconds=until - play.now, until=until, activity="rest"))
    return None


def bed_down(play: Play, camp: Camp) -> None:
    """Everyone turns in for what is left of the camp."""
    left = camp.until - play.now
    for m in play.moments():
        play.each_track(m, lambda tracker, track, m: tracker.camp(track, m, left))
    first = watches.watch_now(play.campaign, play.now) or 0
    for number, watch in enumerate(play.campaign.rota[first:], first + 1):
        excuses = [_excuse(play, who) for who in watch if who in play.members]
        if excuses and all(excuses):
            Voice(play).say(events.C8_EMPTY_WATCH, watch=number, why=", and ".join(excuses))


def _excuse(play: Play, who: int) -> str:
    member = play.member(who)
    if not member.in_play:
        return f"{member.name} is {'dead' if member.dead else 'away'}"
    return f"{member.name} has no hit points" if play.is_felled(play.moment(who)) else ""
