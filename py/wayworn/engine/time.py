"""Time jumps to the next instant at which something is due (C3, C8)."""

from wayworn.campaign import Blocked, Camp, Chore, Halt, Paused
from wayworn.clock import DAY, YEAR, until_dawn
from wayworn.engine import meals, timers, watches
from wayworn.engine.play import Play
from wayworn.rules.base import soonest
from wayworn.rules.moment import Moment, Voice
from wayworn.rules.steps import PitchCamp, Wait
from wayworn.rulings import Refusal

SETTLE = Chore(kind="settle")
WANDERING = Chore(kind="wandering")
CLOSE_DAY = Chore(kind="close-day")


def due(play: Play, m: Moment) -> int | None:
    return soonest(*(tracker.due(track, m) for tracker, track in play.tracked(m.who)))


def next_jump(play: Play, most: int) -> int:
    spans = (
        until_dawn(play.now),
        watches.until_change_of_watch(play.campaign, play.now),
        timers.until_timer(play),
        timers.until_wandering(play),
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
    return Blocked(kind="peril", obstacles=unheeded) if unheeded else None


def wait(play: Play, step: Wait) -> Halt | None:
    """Makes one jump, and puts what follows from it on the agenda."""
    left = step.seconds if step.until is None else min(step.seconds, step.until - play.now)
    if (step.seconds and left <= 0) or _recovered(play, step):
        return None
    _take_up(play, step)
    if undecided := play.cast.undecided:
        obstacles = tuple((who, play.cast.hindered[who]) for who in sorted(undecided))
        return Blocked(kind="hindered", obstacles=obstacles)
    if play.alarm:
        return Paused()
    if not left:
        return None
    seconds = next_jump(play, left)
    at_dawn = seconds == until_dawn(play.now)
    if halt := (meals.shortage(play) if at_dawn else None) or perils(play, seconds):
        return halt
    if begin(play):
        play.then(step)
        return None
    rest = [step.but(seconds=left - seconds)] if left > seconds else []
    play.then(*spend(play, seconds), *rest)
    return None


def _recovered(play: Play, step: Wait) -> bool:
    patients = (m for m in play.moments() if m.who in step.until_recovered)
    return bool(step.until_recovered) and not any(m.resting and play.rest_owed(m) for m in patients)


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
        play.each_track(m, "begin")
    return any(old is not new for old, new in zip(before, play.members.values(), strict=True))


def spend(play: Play, seconds: int) -> list[Chore]:
    """Moves the clock, and returns the chores of the instant that it reaches."""
    moments, hindered = play.moments(), play.cast.hindered
    wandering = timers.until_wandering(play) == seconds
    play.now += seconds
    for m in moments:
        if m.member.coping and m.who not in hindered:
            m.amend(coping=None)
        play.each_track(m, "spend", seconds)
    timers.burn(play, seconds)
    if play.campaign.camp and play.now >= play.campaign.camp.until:
        play.change(camp=None)
    return [SETTLE, *[WANDERING] * wandering, *[CLOSE_DAY, SETTLE] * (play.now % DAY == 0)]


def settle(play: Play) -> None:
    for m in play.moments():
        play.each_track(m, "settle")


def pitch_camp(play: Play, step: PitchCamp) -> Halt | None:
    if (step.seconds or 0) > YEAR:
        raise Refusal("C1", "The clock moves at most a year at a time.")
    if halt := meals.shortage(play):
        return halt
    for group in play.campaign.groups:
        play.set_activity(group.id, "rest")
    for m in play.moments():
        m.amend(activity=None, coping=None)
    camp = play.campaign.camp
    if camp and step.seconds is None:
        Voice(play).say("C8.resumed", length=camp.until - play.now)
    else:
        camp = Camp(began=play.now, until=play.now + (step.seconds or until_dawn(play.now)))
        play.change(camp=camp)
        Voice(play).say("C8.pitched", length=camp.until - play.now)
    play.recast()
    meals.serve(play)
    for m in play.moments():
        play.each_track(m, "camp", camp.until - play.now)
    starts = watches.watch_starts(camp, len(play.campaign.rota))
    stop = step.to_watch
    until = starts[stop] if stop is not None and stop < len(starts) else camp.until
    if until > play.now:
        play.then(Wait(seconds=until - play.now, until=until, activity="rest"))
    return None
