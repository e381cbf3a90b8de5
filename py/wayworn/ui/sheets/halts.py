"""The questions that stop the clock: dice, members who cannot go on, perils and shortages."""

import re

import htpy as h
from htpy import Node

from wayworn.campaign import Blocked, DiceOwed, Shortage
from wayworn.commands import Cope, EnterRolls, GoWithout
from wayworn.dice import Call
from wayworn.engine import apply, meals
from wayworn.engine.answers import check_roll
from wayworn.journal import listed, when
from wayworn.rulings import Refusal
from wayworn.ui.cards import cards_for
from wayworn.ui.controls import Form, choose, finish, submit
from wayworn.ui.desk import Desk
from wayworn.ui.detail import copings
from wayworn.ui.forms import Fields, Wrong, read
from wayworn.ui.news import lately
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.screen import Sheet
from wayworn.ui.taps import owed
from wayworn.ui.widgets import do, explained, hint, tap, taps

MOST_ASKED_APART = 3


@sheet("halt")
def halt(desk: Desk, sheet: Sheet) -> Dialog:
    match found := desk.campaign.halt:
        case DiceOwed():
            return Dialog("Roll the dice", _dice(desk, Form(sheet)))
        case Shortage():
            return Dialog("Not enough to go round", _shortage(desk, sheet, found))
        case Blocked(kind="peril"):
            return Dialog("A life is at stake", _peril(desk, found))
        case _:
            assert isinstance(found, Blocked)
            return Dialog("Not everyone can go on", _hindered(desk, found))


def _so_far(desk: Desk) -> Node:
    return h.div(".so-far")[lately(desk)]


def _dice(desk: Desk, form: Form) -> Node:
    def label(call: Call) -> str:
        verb = "happens" if call.kindest == "high" else "succeeds"
        who = "" if call.who is None else f"{desk.play.member(call.who).name}: "
        needs = "" if call.target is None else f", {verb} on {call.target} or less"
        each = ", each face" if call.apart and call.dice > 1 else ""
        return f"{who}{call.name} ({call.notation}{needs}{each})"

    return form(
        "enter-rolls",
        _so_far(desk) if any(one.grave for one in desk.latest_rulings) else None,
        hint(f"{when(desk.campaign.now)}. The app rolls any that you leave blank."),
        [
            form.number(
                f"roll{index}",
                label(call),
                "wide roll",
                autofocus=index == 0,
                inputmode="text" if call.apart and call.dice > 1 else "numeric",
                enterkeyhint="next",
            )
            for index, call in enumerate(owed(desk.campaign))
            if not (call.secret and desk.hides_secrets)
        ],
        finish(
            submit("Done"),
            choose("Roll it for me", "roll-for-me"),
            tap("Take it back", "undo"),
            desk.save.can_redo and tap("Redo", "redo"),
        ),
    )


@action("roll-for-me")
def roll_for_me(desk: Desk, fields: Fields) -> None:
    """The blanks on show, and any rolls that they set off at the same instant."""
    commands = [_read_rolls(desk, fields)]
    campaign, _ = apply(desk.campaign, commands[0], hides_secrets=desk.hides_secrets)
    while (calls := owed(campaign)) and campaign.now == desk.campaign.now:
        commands.append(EnterRolls(rolls=(None,) * len(calls)))
        campaign, _ = apply(campaign, commands[-1], hides_secrets=desk.hides_secrets)
    desk.send(*commands)


@action("enter-rolls")
def enter_rolls(desk: Desk, fields: Fields) -> None:
    desk.send(_read_rolls(desk, fields))


def _read_rolls(desk: Desk, fields: Fields) -> EnterRolls:
    rolls, errors = [], {}
    for index, call in enumerate(owed(desk.campaign)):
        typed = re.findall(r"[^\s,+]+", fields.get(f"roll{index}", ""))
        # Percentile dice show 00 for a hundred, and a d10 shows 0 for ten.
        zero = {100: "00", 10: "0"}.get(call.sides) if call.dice == 1 else None
        numbers = (str(call.sides) if face == zero else face for face in typed)
        faces = tuple(int(face) if re.fullmatch("[0-9]{1,6}", face) else -1 for face in numbers)
        try:
            if faces:
                check_roll(call, faces)
        except Refusal as refusal:
            errors[f"roll{index}"] = refusal.reason
        rolls.append(faces or None)
    if errors:
        raise Wrong(errors)
    return EnterRolls(rolls=tuple(rolls))


def _peril(desk: Desk, blocked: Blocked) -> Node:
    play = desk.play
    perils = [(who, one) for who, one in blocked.obstacles if desk.hides_secrets or not one.decoy]
    remedies = (
        card.remedies(desk, play.moment(who), one.rule)
        for who, one in perils
        for card in cards_for(desk, play.moment(who))
    )
    return [
        _so_far(desk),
        explained((one.rule, f"{play.member(who).name} {one.reason}.") for who, one in perils),
        taps(list(remedies)),
        finish(tap("Not yet", "close", "primary"), tap("Go on regardless", "GoOn", "danger")),
    ]


def _hindered(desk: Desk, blocked: Blocked) -> Node:
    """A crowd with the same trouble gets one question."""
    play, crowds = desk.play, dict[object, list[int]]()
    stopped = [who for who, _ in blocked.obstacles if who in play.cast.hindered]
    for who in stopped:
        alike = (play.cast.hindered[who], play.members[who].sheet.kind)
        crowds.setdefault(alike if len(stopped) > MOST_ASKED_APART else who, []).append(who)
    everyone = tap("Leave them all resting", _all(stopped, "rest"), "primary")
    return [
        _so_far(desk),
        [_ask(desk, crowd) for crowd in crowds.values()],
        finish(everyone if len(crowds) > 1 else None, tap("Stop here", "Stop")),
    ]


def _all(members: list[int], coping: str) -> str:
    return do("cope", **{str(who): coping for who in members})


def _ask(desk: Desk, crowd: list[int]) -> Node:
    first, *others = (desk.play.members[who].name for who in crowd)
    obstacle = desk.play.cast.hindered[crowd[0]]
    also = f" The same goes for {listed(others, 4)}." if others else ""
    answers = [
        tap(label, _all(crowd, coping), "danger" if coping == "force" and obstacle.deadly else "")
        for coping, label in copings(desk, desk.play.moment(crowd[0])).items()
    ]
    return h.div[explained([(obstacle.rule, f"{first} {obstacle.reason}.{also}")]), taps(answers)]


@action("cope")
def cope(desk: Desk, fields: Fields) -> None:
    desk.send(Cope.model_validate({"answers": list(fields.items())}))


def _shortage(desk: Desk, sheet: Sheet, short: Shortage) -> Node:
    chosen: Fields = {"food": [], "water": []}
    form, groups = Form(sheet, chosen), []
    for store in short.stores:
        waiting = meals.waiting_on(desk.play, store)
        held = desk.campaign.stores.holds(store)
        for each in meals.left_wanting(desk.play, store):
            chosen[each.course].append(each.m.who)
        needed = sum(each.owed for each in waiting)
        legend = f"{held:g} {store} left, {needed:g} needed. Who goes without?"
        choices = {each.m.who: f"{each.m.member.name} ({each.owed:g})" for each in waiting}
        groups.append(form.ticks("water[]" if store == "water" else "food[]", legend, choices))
    answers = finish(submit("They go without today"), tap("Stop here", "Stop"))
    return [_so_far(desk), form("go-without", groups, answers)]


@action("go-without")
def go_without(desk: Desk, fields: Fields) -> None:
    desk.send(read(GoWithout, fields))
