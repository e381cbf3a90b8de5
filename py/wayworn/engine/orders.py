"""Orders to a whole group: what to do, and whether to ride."""

from wayworn import commands as c
from wayworn.core.rulings import Refusal
from wayworn.engine import lapses, remainders
from wayworn.engine.lineup import unrideable
from wayworn.engine.play import Play
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import events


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
    after = group.fight_aside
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
            afoot.append((m, play.name_of(steed), obstacle))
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
