"""Under the thumb: what happened, the activity, and the taps that pass time."""

import htpy as h
from htpy import Node

from wayworn import events
from wayworn.clock import HOUR, Unit, day_of, spoken
from wayworn.commands import Pass
from wayworn.engine.watches import camp_length
from wayworn.party.activity import Activity
from wayworn.rules.steps import PitchCamp
from wayworn.rulings import Refusal, Ruling
from wayworn.ui.activities import LABELS
from wayworn.ui.desk import Desk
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
            icon_tap(
                "undo", "Undo", "undo", disabled=not save.can_undo, data_key="z", data_repeats=True
            ),
            icon_tap(
                "redo", "Redo", "redo", disabled=not save.can_redo, data_key="y", data_repeats=True
            ),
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


def _long_camp(desk: Desk) -> Ruling | None:
    """Camp is one tap, so the offer of a night's sleep instead comes after it."""
    first = next(iter(desk.save.last_tap), None)
    if not first or first.event != events.C8_PITCHED.id or not desk.save.can_undo:
        return None
    return first if int(first.facts["length"]) > LONG_CAMP_HOURS * HOUR else None


def _shorter_camp(desk: Desk) -> Node:
    if desk.screen.notice or not _long_camp(desk):
        return None
    return h.div(".remainder")[tap("Make that 8 hours' sleep instead", "sleep-instead")]


@action("sleep-instead")
def sleep_instead(desk: Desk, fields: Fields) -> None:
    if not (camp := _long_camp(desk)):
        raise Refusal("C8", "That camp is no longer the last thing that happened.")
    desk.save.undo()
    desk.send(PitchCamp(seconds=8 * HOUR, to_watch=camp.facts.get("to_watch")))


@action("step")
def step(desk: Desk, fields: Fields) -> None:
    desk.send(read(Pass, {"count": 1, "group": desk.group.id} | fields))
