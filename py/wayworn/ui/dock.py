"""Under the thumb: what happened, the activity, and the taps that pass time."""

import htpy as h
from htpy import Node

from wayworn import events
from wayworn.clock import HOUR, Unit, day_of, spoken
from wayworn.commands import Pass
from wayworn.engine.watches import camp_length
from wayworn.party.activity import Activity
from wayworn.rules.api.steps import PitchCamp
from wayworn.rulings import Refusal, Ruling
from wayworn.ui.activities import LABELS
from wayworn.ui.app import App
from wayworn.ui.forms import Fields, read
from wayworn.ui.news import news, remainder
from wayworn.ui.prices import priced
from wayworn.ui.routes import handler
from wayworn.ui.widgets import do, icon_tap, pressed, show, tap

EVERYDAY: tuple[Activity, ...] = ("rest", "explore", "march", "fight")
LONG_CAMP_HOURS = 16


def dock(app: App) -> Node:
    save = app.save
    return [
        h.div(".aftermath")[
            news(app),
            icon_tap(
                "undo", "Undo", "undo", disabled=not save.can_undo, data_key="z", data_repeats=True
            ),
            icon_tap(
                "redo", "Redo", "redo", disabled=not save.can_redo, data_key="y", data_repeats=True
            ),
        ],
        remainder(app) or _shorter_camp(app),
        h.div(".activities", role="group", aria_label="Activity")[_activities(app)],
        h.div(".steps", role="group", aria_label="Pass time")[_steps(app)],
    ]


def _activities(app: App) -> Node:
    doing, buttons = app.group.activity, []
    for name in EVERYDAY:
        label, does = LABELS[name], do("SetActivity", activity=name)
        if name == doing == "fight":
            label, does = "End fight", "EndFight"
        key = "f" if name == "fight" else None
        buttons.append(tap(label, does, aria_pressed=pressed(name == doing), data_key=key))
    other = doing not in EVERYDAY
    label = LABELS[doing] if other else "Other…"
    return [buttons, tap(label, show("activity"), aria_pressed=pressed(other))]


def _steps(app: App) -> Node:
    units: tuple[Unit, ...] = ("round", "turn", "hour") if app.turns else ("round", "hour")
    seconds = camp_length(app.campaign)
    length = spoken(seconds, turns=False).replace(" hours", "h").replace(" hour", "h")
    return [
        [
            priced(app, f"+1 {unit}", do("step", unit=unit), Pass(count=1, unit=unit), key=unit[0])
            for unit in units
        ],
        priced(
            app,
            "Camp",
            "PitchCamp",
            PitchCamp(),
            key="c",
            note=f"{length}, to Day {day_of(app.campaign.now + seconds)}",
        ),
        tap("Time…", show("time"), data_key="p"),
    ]


def _long_camp(app: App) -> Ruling | None:
    """Camp is one tap, so the offer of a night's sleep instead comes after it."""
    first = next(iter(app.save.last_tap), None)
    if not first or first.event != events.C8_PITCHED.id or not app.save.can_undo:
        return None
    return first if int(first.facts["length"]) > LONG_CAMP_HOURS * HOUR else None


def _shorter_camp(app: App) -> Node:
    if app.screen.notice or not _long_camp(app):
        return None
    return h.div(".remainder")[tap("Make that 8 hours' sleep instead", "sleep-instead")]


@handler("sleep-instead")
def sleep_instead(app: App, fields: Fields) -> None:
    if not (camp := _long_camp(app)):
        raise Refusal("C8", "That camp is no longer the last thing that happened.")
    app.save.undo()
    app.send(PitchCamp(seconds=8 * HOUR, to_watch=camp.facts.get("to_watch")))


@handler("step")
def step(app: App, fields: Fields) -> None:
    app.send(read(Pass, {"count": 1, "group": app.group.id} | fields))
