"""Commands that pass time, or set the clock."""

from wayworn import commands as c
from wayworn.campaign import TakeUp
from wayworn.core.clock import DAY, MINUTE, TURN, YEAR, day_of, instant, seconds_in
from wayworn.core.model import Step
from wayworn.core.rulings import Refusal
from wayworn.engine import diaries, lapses, remainders
from wayworn.engine.play import Play
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.api.steps import Wait
from wayworn.rules.common import events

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
    before = group.fight_aside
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
    lapses.end_own_activities(play, [play.member(m.who) for m in tired])
    ids = tuple(m.who for m in tired)
    if not any(m.resting or m.on_watch for m in map(play.moment, ids)):
        why = ", ".join(play.status(tired[0]).troubles) or "kept at work"
        raise Refusal("C4", f"{play.name_of(tired[0])} cannot rest while {why}.")
    play.then(Wait(seconds=LONGEST_RECOVERY, activity="rest", group=group, until_recovered=ids))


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
