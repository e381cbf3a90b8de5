"""Lights and named timers (C10, L5)."""

from wayworn.campaign import Timer
from wayworn.core.clock import TURN
from wayworn.engine.play import Play
from wayworn.party.group import Group
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.tracker import soonest
from wayworn.rules.common import events

TORCH = 6 * TURN
LANTERN = 24 * TURN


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
            voice.say(event, name=timer.name, owner=group.id)
        else:
            voice.say(events.C10_ENDED, name=timer.name)
    play.change(timers=tuple(timers))


def is_dark(play: Play, group: Group) -> bool:
    here = {None, *(m.who for m in play.moments(group.id))}
    lit = any(one.light and one.running and one.bearer in here for one in seen_by(play, group.id))
    return group.scene.place == "dungeon" and not lit
