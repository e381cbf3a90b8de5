"""The referee's answers to a tap that has halted."""

from wayworn.campaign import Blocked, DiceOwed, Paused, Shortage
from wayworn.commands import Cope, EnterRolls, GoWithout
from wayworn.core.clock import day_of
from wayworn.core.rulings import Refusal
from wayworn.dice import Call, SeededDice, Thrown
from wayworn.engine import camps, carrying, meals, remainders
from wayworn.engine.play import Play
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.steps import Wait
from wayworn.rules.common import events

COPED = {"rest": events.C5_REST, "carry": events.C5_CARRY, "force": events.C5_FORCE}


def go_on(play: Play) -> None:
    halt = play.campaign.halt
    if not halt:
        raise Refusal("C3", "Nothing is waiting to go on.")
    if isinstance(halt, Blocked) and halt.kind == "peril":
        shown = [(who, one) for who, one in halt.obstacles if play.hides_secrets or not one.decoy]
        _heed(play, [(who, obstacle.rule) for who, obstacle in shown])
    steps = remainders.foremost(play.agenda)
    for step in steps if isinstance(halt, Paused) and halt.set_aside else ():
        if isinstance(step, Action):
            step.resume(play, steps)
    _back_to_bed(play)


def _back_to_bed(play: Play) -> None:
    """Going on with a night that a fight broke into is as good as making camp again (C8)."""
    step = play.agenda[0]
    for group in play.campaign.groups if isinstance(step, Wait) else ():
        assert isinstance(step, Wait)
        camp, theirs = group.camp, step.group in (None, group.id)
        if theirs and camp and day_of(camp.began) == day_of(play.now) and step.until == camp.until:
            camps.bed_down(play, group.id)


def stop(play: Play) -> None:
    steps = remainders.foremost(play.agenda)
    if not steps:
        raise Refusal("C3", "Nothing is waiting to go on.")
    Voice(play).say(events.C11_STOPPED)
    for step in steps:
        if isinstance(step, Action):
            step.give_up(play, steps)
    del play.agenda[: len(steps)]
    remainders.prune(play)


def cope(play: Play, command: Cope) -> None:
    for who, coping in command.answers:
        m, obstacle = play.moment(who), play.lineup.hindered.get(who)
        if obstacle and coping == "force":
            if not obstacle.forceable:
                raise Refusal(obstacle.rule, f"{play.name_of(m)} {obstacle.reason}.")
            if obstacle.deadly:
                _heed(play, [(who, obstacle.rule)])
        if coping == "carry" and m.member.is_beast:
            raise Refusal("C5", f"{play.name_of(m)} cannot be carried.")
        m.amend(coping=coping)
        if coping == "carry":
            carrying.remember(play, [who])
        if coping:
            m.say(COPED[coping])


def _heed(play: Play, warnings: list[tuple[int, str]]) -> None:
    play.change(heeded=(*play.campaign.heeded, *warnings))


def go_without(play: Play, command: GoWithout) -> None:
    if not isinstance(play.campaign.halt, Shortage):
        raise Refusal("C6", "The stores are not short.")
    for each in meals.helpings(play, play.moments()):
        if each.m.who in (command.food if each.course == "food" else command.water):
            each.change(denied=True)
    if short := meals.shortage(play):
        raise Refusal("C6", f"There is still not enough {' or '.join(short.stores)} for the rest.")


def check_roll(call: Call, faces: tuple[int, ...]) -> None:
    """One number is the total, or the die that is kept; several are the faces."""
    if len(faces) == 1 and call.edge:
        check_roll(call._replace(dice=1, edge=""), faces)
    elif len(faces) == 1 and not call.apart:
        if not call.dice <= faces[0] <= call.dice * call.sides:
            most = call.dice * call.sides
            raise Refusal(call.rule, f"{call.notation} gives {call.dice} to {most}.")
    elif len(faces) != call.dice or not all(1 <= face <= call.sides for face in faces):
        wanted = "a number" if call.dice == 1 else f"{call.dice} numbers"
        raise Refusal(call.rule, f"Give {wanted} from 1 to {call.sides}.")


def thrown(halt: DiceOwed, command: EnterRolls, app: SeededDice) -> list[Thrown]:
    if len(command.rolls) != len(halt.calls):
        raise Refusal("C3", "Those are not the rolls that are owed.")
    given = list(halt.given)
    for call, faces in zip(halt.calls, command.rolls, strict=True):
        if faces is not None:
            check_roll(call, faces)
        given.append(Thrown(call.who, call.name, faces or app.throw(call), faces is not None))
    return given
