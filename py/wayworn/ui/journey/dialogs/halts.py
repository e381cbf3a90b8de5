"""The questions that stop the clock: dice, members who cannot go on, perils and shortages."""

import re

import htpy as h
from htpy import Node

from wayworn.campaign import Blocked, DiceOwed, Shortage
from wayworn.commands import Cope, EnterRolls, GoWithout
from wayworn.core.rulings import Refusal
from wayworn.dice import Call
from wayworn.engine import apply, meals
from wayworn.engine.answers import check_roll
from wayworn.journal import listed, when
from wayworn.ui.games import cards_for
from wayworn.ui.journey.news import lately
from wayworn.ui.kit.controls import Form, choose, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong, read
from wayworn.ui.kit.widgets import do, explained, hint, tap, taps
from wayworn.ui.party.detail import copings
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.ui.runtime.taps import owed

MOST_ASKED_APART = 3


@dialog("halt")
def halt(app: App, dialog: Dialog) -> Content:
    match found := app.campaign.halt:
        case DiceOwed():
            return Content("Roll the dice", _dice(app, Form(dialog)))
        case Shortage():
            return Content("Not enough to go round", _shortage(app, dialog, found))
        case Blocked(kind="peril"):
            return Content("A life is at stake", _peril(app, found))
        case _:
            assert isinstance(found, Blocked)
            return Content("Not everyone can go on", _hindered(app, found))


def _so_far(app: App) -> Node:
    return h.div(".so-far")[lately(app)]


def _dice(app: App, form: Form) -> Node:
    def label(call: Call) -> str:
        verb = "happens" if call.kindest == "high" else "succeeds"
        who = "" if call.who is None else f"{app.play.member(call.who).name}: "
        needs = "" if call.target is None else f", {verb} on {call.target} or less"
        each = ", each face" if call.apart and call.dice > 1 else ""
        if call.dc is not None:
            edge = f" with {call.edge}" * bool(call.edge)
            return f"{who}{call.name}, DC {call.dc} (d20{edge}; Wayworn adds {call.bonus:+})"
        return f"{who}{call.name} ({call.notation}{needs}{each})"

    all_secret = app.hides_secrets and all(call.secret for call in owed(app.campaign))
    rolled = "these, to keep them secret" if all_secret else "any that you leave blank"
    return form(
        "enter-rolls",
        _so_far(app) if any(one.grave for one in app.latest_rulings) else None,
        hint(f"{when(app.campaign.now)}. The app rolls {rolled}."),
        [
            form.number(
                f"roll{index}",
                label(call),
                "wide roll",
                autofocus=index == 0,
                inputmode="text" if call.apart and call.dice > 1 else "numeric",
                enterkeyhint="next",
            )
            for index, call in enumerate(owed(app.campaign))
            if not (call.secret and app.hides_secrets)
        ],
        finish(
            submit("Done"),
            choose("Roll it for me", "roll-for-me"),
            tap("Take it back", "undo"),
            app.save.can_redo and tap("Redo", "redo"),
        ),
    )


@handler("roll-for-me")
def roll_for_me(app: App, fields: Fields) -> None:
    """The blanks on show, and any rolls that they set off at the same instant."""
    commands = [_read_rolls(app, fields)]
    campaign, _ = apply(app.campaign, commands[0], hides_secrets=app.hides_secrets)
    while (calls := owed(campaign)) and campaign.now == app.campaign.now:
        commands.append(EnterRolls(rolls=(None,) * len(calls)))
        campaign, _ = apply(campaign, commands[-1], hides_secrets=app.hides_secrets)
    app.send(*commands)


@handler("enter-rolls")
def enter_rolls(app: App, fields: Fields) -> None:
    app.send(_read_rolls(app, fields))


def _read_rolls(app: App, fields: Fields) -> EnterRolls:
    rolls, errors = [], {}
    for index, call in enumerate(owed(app.campaign)):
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


def _peril(app: App, blocked: Blocked) -> Node:
    play = app.play
    perils = [(who, one) for who, one in blocked.obstacles if app.hides_secrets or not one.decoy]
    if not perils:
        return [
            h.p["That was only so as not to give away a secret. Nobody can die this hour."],
            finish(tap("Carry on", "GoOn", "primary")),
        ]
    remedies = (
        card.remedies(app, play.moment(who), one.rule)
        for who, one in perils
        for card in cards_for(app, play.moment(who))
    )
    return [
        _so_far(app),
        explained((one.rule, f"{play.member(who).name} {one.reason}.") for who, one in perils),
        taps(list(remedies)),
        finish(tap("Not yet", "close", "primary"), tap("Go on regardless", "GoOn", "danger")),
    ]


def _hindered(app: App, blocked: Blocked) -> Node:
    """A crowd with the same trouble gets one question."""
    play, crowds = app.play, dict[object, list[int]]()
    stopped = [who for who, _ in blocked.obstacles if who in play.lineup.hindered]
    for who in stopped:
        alike = (play.lineup.hindered[who], play.members[who].sheet.kind)
        crowds.setdefault(alike if len(stopped) > MOST_ASKED_APART else who, []).append(who)
    everyone = tap("Leave them all resting", _all(stopped, "rest"), "primary")
    travels = any(play.group(play.members[who].group).is_travelling for who in stopped)
    return [
        _so_far(app),
        [_ask(app, crowd) for crowd in crowds.values()],
        hint("Anyone left resting stays behind, and can rejoin at a tap.") if travels else None,
        finish(everyone if len(crowds) > 1 else None, tap("Stop here", "Stop")),
    ]


def _all(members: list[int], coping: str) -> str:
    return do("cope", **{str(who): coping for who in members})


def _ask(app: App, crowd: list[int]) -> Node:
    first, *others = (app.play.members[who].name for who in crowd)
    obstacle = app.play.lineup.hindered[crowd[0]]
    also = f" The same goes for {listed(others, 4)}." if others else ""
    answers = [
        tap(label, _all(crowd, coping), "danger" if coping == "force" and obstacle.deadly else "")
        for coping, label in copings(app, app.play.moment(crowd[0])).items()
    ]
    return h.div[explained([(obstacle.rule, f"{first} {obstacle.reason}.{also}")]), taps(answers)]


@handler("cope")
def cope(app: App, fields: Fields) -> None:
    app.send(Cope.model_validate({"answers": [*fields.items()]}))


def _shortage(app: App, dialog: Dialog, short: Shortage) -> Node:
    chosen: Fields = {"food": [], "water": []}
    form, groups = Form(dialog, chosen), []
    for store in short.stores:
        waiting = meals.waiting_on(app.play, store)
        held = app.campaign.stores.holds(store)
        for each in meals.left_wanting(app.play, store):
            chosen[each.course].append(each.m.who)
        needed = sum(each.owed for each in waiting)
        legend = f"{held:g} {store} left, {needed:g} needed. Who goes without?"
        choices = {each.m.who: f"{app.play.name_of(each.m)} ({each.owed:g})" for each in waiting}
        groups.append(form.ticks("water[]" if store == "water" else "food[]", legend, choices))
    answers = finish(submit("They go without today"), tap("Stop here", "Stop"))
    return [_so_far(app), form("go-without", groups, answers)]


@handler("go-without")
def go_without(app: App, fields: Fields) -> None:
    app.send(read(GoWithout, fields))
