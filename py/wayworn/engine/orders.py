"""Commands for the party as a whole."""

from wayworn import commands as c
from wayworn.campaign import MOST_TIMERS, TakeUp, Timer
from wayworn.core.clock import DAY, MINUTE, TURN, YEAR, day_of, instant, seconds_in
from wayworn.core.model import Step
from wayworn.core.rulings import Refusal
from wayworn.engine import diaries, journey, lapses, remainders, time
from wayworn.engine.lineup import unrideable
from wayworn.engine.play import Play
from wayworn.party.activity import ON_THE_MOVE
from wayworn.registry import rule_sets
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.api.steps import Wait
from wayworn.rules.common import events
from wayworn.settings import SWITCHES

LONGEST_RECOVERY = 30 * DAY


def pass_time(play: Play, command: c.Pass) -> None:
    seconds = command.count * seconds_in(command.unit, play.round_seconds)
    if seconds > YEAR:
        raise Refusal("C1", "The clock moves at most a year at a time.")
    if command.activity:
        play.set_activity(command.group, command.activity)
    play.then(Wait(seconds=seconds))


def breather(play: Play, command: c.Breather) -> None:
    group = play.group(command.group)
    before = group.before_fight if group.activity == "fight" else group.activity
    play.set_activity(group.id, "rest")
    play.then(Wait(seconds=TURN), TakeUp(group=group.id, activity=before))


def patients(play: Play, moments: list[Moment]) -> list[Moment]:
    """Whom to wait for. Nobody sits 8 hours for a fresh horse while a fighter needs 2."""
    owed = [m for m in moments if play.rest_owed(m) and not m.slain]
    return [m for m in owed if play.condition(m) != "fresh" or not m.member.is_beast] or owed


def rest_until_recovered(play: Play, command: c.RestUntilRecovered) -> None:
    group = command.group if command.who is None else play.member(command.who).group
    tired = patients(play, [m for m in play.moments(group) if command.who in (None, m.who)])
    if not tired:
        raise Refusal("C4", "Nobody has anything that rest would cure.")
    play.set_activity(group, "rest")
    lapses.end_own_activities(play, [m.member for m in tired])
    ids = tuple(m.who for m in tired)
    if not any(m.resting or m.on_watch for m in map(play.moment, ids)):
        why = ", ".join(play.status(tired[0]).troubles) or "kept at work"
        raise Refusal("C4", f"{tired[0].member.name} cannot rest while {why}.")
    play.then(Wait(seconds=LONGEST_RECOVERY, activity="rest", group=group, until_recovered=ids))


def ride_to_limit(play: Play, command: c.RideToLimit) -> None:
    group = play.group(command.group)
    if group.activity not in ON_THE_MOVE or group.activity == "fight":
        kinds = {m.member.sheet.kind for m in play.moments(group.id)}
        play.set_activity(group.id, "march" if "animal" in kinds else "fly")
    if not (limits := time.limits(play, group.id)):
        raise Refusal("B1", "No animal here is working towards a limit.")
    seconds, name = min(limits)
    if not seconds:
        raise Refusal("B1", f"{name} is at its limit already.")
    play.then(Wait(seconds=DAY, group=group.id, until_limit=True))


def _unpinned(step: Step) -> Step:
    """A night within a leg keeps its length, now that its dawn has moved."""
    return step.but(until=None) if isinstance(step, Wait) else step


def set_clock(play: Play, command: c.SetClock) -> None:
    moved = instant(command.day, command.hour, command.minute) - play.now
    if -MINUTE < moved <= 0:
        return  # The clock shows that already.
    new_day = day_of(play.now + moved) != day_of(play.now)
    for group in play.campaign.groups if new_day else ():
        diaries.write_up(play, group.id, day_of(play.now))
    play.now += moved
    groups = tuple(
        group.but(since=group.since + moved, went_in=group.went_in + moved, camp=None)
        for group in play.campaign.groups
    )
    play.change(groups=groups, encounters=())
    play.agenda[:] = [_unpinned(step) for step in play.agenda]
    remainders.prune(play, time_passed=True)
    Voice(play).say(events.C2_SET)


def set_activity(play: Play, command: c.SetActivity) -> None:
    Voice(play).say(
        events.C4_ACTIVITY, group=play.group(command.group).name, doing=command.activity
    )
    play.set_activity(command.group, command.activity)
    remainders.prune(play)


def end_fight(play: Play, command: c.EndFight) -> None:
    group = play.group(command.group)
    fighters = [m for m in play.moments(group.id) if m.member.activity == "fight"]
    if group.activity != "fight" and not fighters:
        raise Refusal("C4", "There is no fight to end.")
    after = group.before_fight if group.activity == "fight" else group.activity
    Voice(play).say(events.C4_FIGHT_OVER, doing=after)
    play.set_activity(group.id, after)
    lapses.end_own_activities(play, [play.member(m.who) for m in fighters])
    lapses.end_orders_of_past_fights(play)
    remainders.prune(play)


def mount(play: Play, command: c.Mount) -> None:
    moved, afoot = False, []
    for m in play.moments(command.group):
        member = m.member
        # Someone tied on stays where they are.
        tied = member.activity in ("carried", "jostled") or member.coping == "carry"
        if member.rides is None or tied:
            continue
        steed = play.moment(member.rides)
        if command.mounted and (obstacle := unrideable(play, steed)):
            afoot.append((m, steed.member.name, obstacle))
        else:
            m.amend(mounted=command.mounted)
            moved = True
    if not moved and afoot:
        _, name, obstacle = afoot[0]
        raise Refusal(obstacle.rule, f"{name} {obstacle.reason}, and cannot be ridden.")
    if not moved:
        raise Refusal("C4", "Nobody here has a mount that they are free to get on or off.")
    Voice(play).say(events.C4_MOUNTED if command.mounted else events.C4_DISMOUNTED)
    for m, name, obstacle in afoot:
        m.say(events.C4_AFOOT, mount=name, reason=obstacle.reason)


def start_timer(play: Play, command: c.StartTimer) -> None:
    timer = command.timer
    play.group(timer.group)
    if len(play.campaign.timers) >= MOST_TIMERS or timer.left > YEAR:
        raise Refusal("C10", f"At most {MOST_TIMERS} timers run at once, each for up to a year.")
    play.change(timers=(*play.campaign.timers, timer))
    if timer.endless:
        Voice(play, timer.bearer).say(events.L5_LIT, name=timer.name, left="")
    else:
        Voice(play).say(events.C10_STARTED, name=timer.name, left=timer.left)


def _timer(play: Play, index: int) -> tuple[Timer, list[Timer]]:
    timers = list(play.campaign.timers)
    if index >= len(timers):
        raise Refusal("C10", "That timer has ended.")
    return timers[index], timers


def toggle_timer(play: Play, command: c.ToggleTimer) -> None:
    timer, timers = _timer(play, command.index)
    timers[command.index] = timer.but(running=not timer.running)
    play.change(timers=tuple(timers))
    if timer.endless:
        event = events.C10_REMOVED if timer.running else events.L5_LIT
        Voice(play).say(event, name=timer.name, left="")
    else:
        event = events.C10_HELD if timer.running else events.C10_STARTED
        Voice(play).say(event, name=timer.name, left=timer.left)


def remove_timer(play: Play, command: c.RemoveTimer) -> None:
    timer, timers = _timer(play, command.index)
    del timers[command.index]
    play.change(timers=tuple(timers))
    Voice(play).say(events.C10_REMOVED, name=timer.name)


def note(play: Play, command: c.Note) -> None:
    Voice(play).say(events.C7_NOTE, text=command.text)
    play.rulings[-1] = play.rulings[-1]._replace(secret=command.secret)


def configure(play: Play, command: c.Configure) -> None:
    settings, before, pacer = command.settings, play.settings, play.pacer
    if (command.name, settings) == (play.campaign.name, before):
        return
    if settings.rules != play.rules and play.agenda:
        Voice(play).say(events.C11_STOPPED)
        play.agenda.clear()
    play.load(play.frozen().but(name=command.name, settings=settings))
    switched = [
        f"{words} {'on' if getattr(settings, name) else 'off'}"
        for name, words in SWITCHES.items()
        if getattr(settings, name) != getattr(before, name)
    ]
    if settings.rules != before.rules:
        titles = "; ".join(rules.title for rules in rule_sets(settings.rules))
        Voice(play).say(events.C7_SETTINGS, rules=titles)
    else:
        Voice(play).say(events.C7_SAVED, changes=", ".join(switched))
    for group in play.campaign.groups:
        # An hour's push in one game would be a forced march in another.
        if play.pacer is not pacer:
            lapses.end_push(play, group.id)
        if before.getting_lost and not settings.getting_lost:
            journey.put_on_course(play, group.id)
