"""Lights and named timers (C10, L5)."""

from wayworn import commands as c
from wayworn.campaign import MOST_TIMERS, Timer
from wayworn.core.clock import TURN, YEAR
from wayworn.core.rulings import Refusal
from wayworn.engine.play import Play
from wayworn.party.group import Group
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.tracker import soonest
from wayworn.rules.common import events

TORCH = 6 * TURN


def until_timer(play: Play) -> int | None:
    return soonest(*(timer.left for timer in play.campaign.timers if timer.counts_down))


def owner(play: Play, timer: Timer) -> int:
    """The group that has a light."""
    return play.members[timer.bearer].group if timer.bearer in play.members else timer.group


def seen_by(play: Play, group: int) -> list[Timer]:
    return [one for one in play.campaign.timers if not one.light or owner(play, one) == group]


def burn(play: Play, seconds: int) -> None:
    if not play.campaign.timers:
        return
    voice, timers = Voice(play), []
    for timer in play.campaign.timers:
        left = timer.left - seconds * timer.counts_down
        if left > 0:
            timers.append(timer.but(left=left))
        elif timer.light:
            # A torch that gutters while its group sleeps is no reason to stop the night.
            group = play.group(owner(play, timer))
            event = events.C10_OUT_AT_REST if group.activity == "rest" else events.C10_OUT
            flame = {"lit_as": timer.lit_as} if timer.lit_as else {}
            voice.say(event, name=timer.name, owner=group.id, **flame)
        else:
            voice.say(events.C10_ENDED, name=timer.name)
    play.change(timers=tuple(timers))


def is_dark(play: Play, group: Group) -> bool:
    here = {None, *(m.who for m in play.moments(group.id))}
    lit = any(one.light and one.running and one.bearer in here for one in seen_by(play, group.id))
    return group.scene.place == "dungeon" and not lit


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
