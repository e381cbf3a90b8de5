"""Lights, named timers and wandering monsters (C10)."""

from wayworn import events
from wayworn.clock import DAY, HOUR, TURN
from wayworn.engine.play import Play
from wayworn.party.scene import Group, Land
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.tracker import soonest

TORCH = 6 * TURN
LANTERN = 24 * TURN
DUSK = 12 * HOUR
IN_SIX: dict[Land, int] = {
    "road": 1, "plains": 1, "desert": 2, "forest": 2, "hills": 2, "mountains": 3, "swamp": 3,
}  # fmt: skip


def until_timer(play: Play) -> int | None:
    return soonest(*(timer.left for timer in play.campaign.timers if timer.running))


def burn(play: Play, seconds: int) -> None:
    if not play.campaign.timers:
        return
    voice, timers = Voice(play), []
    # A torch that gutters while everyone sleeps is no reason to stop the night.
    asleep = all(group.activity == "rest" for group in play.campaign.groups)
    for timer in play.campaign.timers:
        left = timer.left - seconds * timer.running
        if left > 0:
            timers.append(timer.but(left=left))
        elif timer.light:
            voice.say(events.C10_OUT_AT_REST if asleep else events.C10_OUT, name=timer.name)
        else:
            voice.say(events.C10_ENDED, name=timer.name)
    play.change(timers=tuple(timers))


def _since_check(group: Group, now: int) -> tuple[int, int]:
    """Seconds since the last check, and between checks."""
    if group.scene.place == "dungeon":
        return now % (2 * TURN), 2 * TURN
    return (now - DUSK) % DAY, DAY


def _exposed(play: Play) -> list[Group]:
    if not play.campaign.settings.wandering:
        return []
    groups = (group for group in play.campaign.groups if play.moments(group.id))
    return [group for group in groups if group.scene.place != "town" and not group.scene.safe]


def until_wandering(play: Play) -> int | None:
    spans = (_since_check(group, play.now) for group in _exposed(play))
    return soonest(*(every - since for since, every in spans))


def check_wandering(play: Play) -> None:
    for group in _exposed(play):
        if _since_check(group, play.now)[0] == 0:
            in_six = 1 if group.scene.place == "dungeon" else IN_SIX[group.scene.land]
            met = Voice(play).chance("C10", "Wandering monsters", in_six, sides=6, secret=True)
            event = events.C10_ENCOUNTER if met else events.C10_QUIET
            Voice(play).say(event, group=group.name)
