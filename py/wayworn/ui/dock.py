"""Under the thumb: what happened, the activity, and the taps that pass time."""

import htpy as h
from htpy import Node

from wayworn.clock import HOUR, Unit, day_of, spoken
from wayworn.commands import EndFight, Pass
from wayworn.engine.watches import camp_length
from wayworn.journal import digest
from wayworn.party.activity import Activity
from wayworn.rules.steps import PitchCamp
from wayworn.rulings import Ruling
from wayworn.ui.activities import LABELS
from wayworn.ui.desk import Desk, Sheet
from wayworn.ui.forms import Fields, read
from wayworn.ui.news import news, remainder
from wayworn.ui.prices import priced
from wayworn.ui.routes import action
from wayworn.ui.widgets import do, icon_tap, pressed, show, tap

EVERYDAY: tuple[Activity, ...] = ("rest", "explore", "march", "fight")
LONG_CAMP_HOURS = 16


def dock(desk: Desk) -> Node:
    save = desk.save
    return [
        h.div(".aftermath")[
            news(desk),
            icon_tap("undo", "Undo", "undo", disabled=not save.can_undo, data_key="z"),
            icon_tap("redo", "Redo", "redo", disabled=not save.can_redo, data_key="y"),
        ],
        remainder(desk) or _shorter_camp(desk),
        h.div(".activities", role="group", aria_label="Activity")[_activities(desk)],
        h.div(".steps", role="group", aria_label="Pass time")[_steps(desk)],
    ]


def _activities(desk: Desk) -> Node:
    doing, buttons = desk.group.activity, []
    for name in EVERYDAY:
        label, does = LABELS[name], do("SetActivity", activity=name)
        if name == doing == "fight":
            label, does = "End fight", "EndFight"
        key = "f" if name == "fight" else None
        buttons.append(tap(label, does, aria_pressed=pressed(name == doing), data_key=key))
    other = doing not in EVERYDAY
    label = LABELS[doing] if other else "Other…"
    return [buttons, tap(label, show("activity"), aria_pressed=pressed(other))]


def _steps(desk: Desk) -> Node:
    units: tuple[Unit, ...] = ("round", "turn", "hour") if desk.turns else ("round", "hour")
    seconds = camp_length(desk.campaign)
    length = spoken(seconds, turns=False).replace(" hours", "h").replace(" hour", "h")
    return [
        [
            priced(desk, f"+1 {unit}", do("step", unit=unit), Pass(count=1, unit=unit), key=unit[0])
            for unit in units
        ],
        priced(
            desk,
            "Camp",
            "PitchCamp",
            PitchCamp(),
            key="c",
            note=f"{length}, to Day {day_of(desk.campaign.now + seconds)}",
        ),
        tap("Time…", show("time"), data_key="p"),
    ]


def _shorter_camp(desk: Desk) -> Node:
    """Camp is one tap, so the offer of a night's sleep instead comes after it."""
    first = next(iter(desk.save.last_tap), None)
    length = int(first.facts["length"]) if first and first.event == "C8.pitched" else 0
    if length <= LONG_CAMP_HOURS * HOUR or desk.screen.notice or not desk.save.can_undo:
        return None
    return h.div(".remainder")[tap("Make that 8 hours' sleep instead", "sleep-instead")]


@action("sleep-instead")
def sleep_instead(desk: Desk, fields: Fields) -> None:
    desk.save.undo()
    desk.send(PitchCamp(seconds=8 * HOUR))


@action("step")
def step(desk: Desk, fields: Fields) -> None:
    """A forgotten fight must not run on for an hour."""
    answer = fields.pop("fight", None)
    command = read(Pass, {"count": 1, "group": desk.group.id} | fields)
    if answer == "over":
        desk.send(EndFight(group=command.group), command)
        return
    desk.screen.still_fighting |= answer == "on" and command.unit == "turn"
    asks = command.unit != "round" and not (desk.screen.still_fighting and command.unit == "turn")
    if desk.group.activity == "fight" and asks and not answer:
        desk.open("fight-over", unit=command.unit)
    else:
        desk.send(command)


def _after_history(desk: Desk, verb: str, rulings: list[Ruling]) -> None:
    desk.screen.sheets.clear()
    desk.screen.halt = Sheet("halt")
    shown = [ruling for ruling in rulings[:20] if desk.shows(ruling)]
    lines = digest(shown, turns=desk.turns)
    desk.tell(f"{verb}: {lines[0][1]}" if lines else f"{verb}.")


@action("undo")
def undo(desk: Desk, fields: Fields) -> None:
    if desk.save.can_undo:
        _after_history(desk, "Undone", list(desk.save.undo()))


@action("redo")
def redo(desk: Desk, fields: Fields) -> None:
    if desk.save.can_redo:
        _after_history(desk, "Redone", list(desk.save.redo()))
