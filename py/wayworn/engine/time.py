"""Time jumps to the next instant at which something is due (C3)."""

from wayworn.campaign import CLOSE_DAY, PROGRESS, SETTLE, WANDERING, Blocked, Follow, Halt, Paused
from wayworn.core.clock import TURN, until_dawn
from wayworn.core.model import Step
from wayworn.engine import (
    camps,
    carrying,
    days,
    encounters,
    groups,
    hold_ups,
    lapses,
    meals,
    road,
    stowage,
    timers,
    travel,
    watches,
)
from wayworn.engine.play import Play
from wayworn.party.activity import TRAVEL
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.api.steps import Wait
from wayworn.rules.api.tracker import soonest
from wayworn.rules.common import events
from wayworn.rules.common.ways import pace_setters


def due(play: Play, m: Moment) -> int | None:
    return soonest(*(tracker.due(track, m) for tracker, track in play.tracked(m.who)))


def next_jump(play: Play, most: int) -> int:
    spans = (
        until_dawn(play.now),
        *(watches.until_change_of_watch(group, play.now) for group in play.campaign.groups),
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
    if play.campaign.heeded:
        carrying.take_up_again(play)
    stowage.keep_up(play)
    for m in play.moments(step.group) if step.overspent else ():
        m.overspent = True
    if _recovered(play, step):
        return None
    if undecided := play.lineup.undecided:
        obstacles = tuple((who, play.lineup.hindered[who]) for who in sorted(undecided))
        return Blocked(kind="hindered", obstacles=obstacles)
    if step.until_limit and not (left := min(left, _safe_time(play, step))):
        return None
    if play.alarm:
        return Paused()
    if left and play.leaves_behind and groups.leave_behind(play):
        play.then(step)
        return None
    if not left or _cannot_set_out(play):
        return None
    return _jump(play, step, left)


def _jump(play: Play, step: Wait, left: int) -> Halt | None:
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
    if opening := travel.opening_steps(play):
        play.then(*opening, step)
        return None
    left = step.seconds if step.until_limit else left  # other ground may allow for longer
    rest = [step.but(seconds=left - seconds)] if left > seconds and not step.one_jump else []
    chores = spend(play, seconds)
    if at_dawn:
        chores += [play.agenda.pop(0)] if concluding else []
        chores += [CLOSE_DAY, SETTLE]
    play.then(*chores, *rest, *camps.slept_out(play, step))
    return None


def _concluding(play: Play) -> Action | None:
    following = next(iter(play.agenda), None)
    return following if isinstance(following, Action) and following.concludes else None


def _cannot_set_out(play: Play) -> bool:
    """Then what is left of the wait is given up."""
    for group in play.campaign.groups:
        if group.activity not in TRAVEL or not (refusal := hold_ups.held_back(play, group.id)):
            continue
        after = next(iter(play.agenda), None)
        follows = isinstance(after, Follow) and after.group == group.id
        moving = follows or any(m.activity in TRAVEL for m in pace_setters(play, group.id))
        if refusal.rule == "L2" and not moving:
            continue  # They sit out the span, so nothing has to be lifted.
        hold_ups.refuse_or_halt(play, group.id, refusal)
        if follows:
            del play.agenda[0]  # or it would set out again, and ask the same questions
        return True
    return False


def _recovered(play: Play, step: Wait) -> bool:
    patients = (m for m in play.moments() if m.who in step.until_recovered)
    # A sentry gets back to resting when their watch ends.
    mending = ((m.resting or m.on_watch) and play.rest_owed(m) for m in patients)
    return bool(step.until_recovered) and not any(mending)


def _safe_time(play: Play, step: Wait) -> int:
    safe, name = min(road.safe_times(play, step.group or 0), default=(0, ""))
    told = any(one.kind.at_limit and one.at == play.now for one in play.rulings)
    if name and not safe and not told:
        Voice(play).say(events.C4_AT_LIMIT, name=name)
    return safe


def _take_up(play: Play, step: Wait) -> None:
    for group in play.campaign.groups:
        if step.activity and step.group in (None, group.id):
            if group.activity == "fight" != step.activity:
                Voice(play).say(events.C4_FIGHT_OVER, doing=step.activity)
            play.set_activity(group.id, step.activity)


def begin(play: Play) -> bool:
    """Whether setting out changed anyone, so that the jump must be worked out afresh."""
    before = list(play.members.values())
    for m in play.moments():
        play.each_track(m, lambda tracker, track, m: tracker.begin(track, m))
    return any(old is not new for old, new in zip(before, play.members.values(), strict=True))


def spend(play: Play, seconds: int) -> list[Step]:
    """Moves the clock, and returns the chores of the instant that it reaches."""
    moments = play.moments()
    wandering = encounters.until_check(play) == seconds
    progress = play.moves and travel.cover(play, seconds)
    play.now += seconds
    for m in moments:
        if play.healing_die and not m.member.stirred:
            days.note_stirring(play, m)
        play.each_track(m, lambda tracker, track, m: tracker.spend(track, m, seconds))
    timers.burn(play, seconds)
    if met := play.campaign.encounters:
        play.change(encounters=tuple(one for one in met if 0 <= play.now - one.at < TURN))
    camps.end_those_over(play)
    return [SETTLE, *[PROGRESS] * progress, *[WANDERING] * wandering]


def settle(play: Play) -> None:
    for m in play.moments():
        play.each_track(m, lambda tracker, track, m: tracker.settle(track, m))


def settle_and_tidy(play: Play) -> None:
    """Then whatever has outlived its cause is ended (C12)."""
    settle(play)
    if play.moves:
        lapses.end_orders_of_past_fights(play)
        lapses.end_answers_for_the_able(play)
        if play.rulings and play.rulings[-1].at == play.now:
            play.reset_lineup()  # only a ruling changes who is bearing whom
        stowage.keep_up(play)
