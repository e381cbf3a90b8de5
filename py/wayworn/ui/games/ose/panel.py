"""The week on the road, and the taps for a forced march, a hunt and the day of rest."""

import htpy as h
from htpy import Node

from wayworn.rules.common import events
from wayworn.rules.ose.day import DAY_HOURS
from wayworn.rules.ose.finding import IN_SIX, HuntForADay, why_no_hunt
from wayworn.rules.ose.rests import WEEK, Delve, RestADay, Week, weeks
from wayworn.ui.kit.prices import priced
from wayworn.ui.kit.widgets import do, tap
from wayworn.ui.party.dungeon_rest import rest_this_turn
from wayworn.ui.runtime.app import App
from wayworn.world.route import MOST_PUSH


def panel(app: App) -> Node:
    group = app.group
    if group.scene.place == "dungeon":
        return rest_this_turn(app, Delve)
    if group.activity == "fight" or not (here := weeks(app.play, group.id)):
        return None
    owing = [week for week in here if week.owes_rest]
    hunts = app.campaign.stores.counted and not why_no_hunt(app.play, group.id)
    buttons = [
        _rest(app, owing) if owing else None,
        None if group.travel.push else _force(),
        _hunt(app) if hunts else None,
    ]
    days = max(week.days for week in here)
    pips = ["spent"] * days + ["left"] * (WEEK - days)
    return h.section(".panel", aria_label="The week")[
        h.div(".ledger")[
            h.div[
                h.span(".pips", aria_hidden="true")[[h.i(class_=kind) for kind in pips]],
                h.p[app.play.way.day_off(app.play, group) or _summary(days, owing)],
            ]
        ],
        h.div(".taps.even")[buttons] if any(buttons) else None,
    ]


def _summary(days: int, owing: list[Week]) -> str:
    if owing:
        return "Tomorrow is for rest."
    return f"{days} of {WEEK} days' travel before a day of rest."


def _rest(app: App, owing: list[Week]) -> Node:
    today = all(week.today == "rest" for week in owing)
    label = "Rest for the day" if today else "Camp, and rest tomorrow"
    return priced(app, label, "RestADay", RestADay(group=app.group.id))


def _force() -> Node:
    label = "Forced march pace"
    return tap(
        label, do("SetPace", push=MOST_PUSH), aria_label=label, data_note="half as far again"
    )


def _hunt(app: App) -> Node:
    note = f"{DAY_HOURS} hours, {IN_SIX} in 6"
    return priced(
        app, "Hunt for the day", "HuntForADay", HuntForADay(group=app.group.id), note=note
    )


def offer(app: App) -> Node:
    """Camp is one tap, so its offer of the day of rest comes as it ends."""
    camps = (events.C8_PITCHED.id, events.C8_RESUMED.id)
    if app.campaign.halt or not any(one.event in camps for one in app.latest_rulings):
        return None
    if not any(week.owes_rest and week.today == "rest" for week in weeks(app.play, app.group.id)):
        return None
    return priced(app, "Stay in camp today", "RestADay", RestADay(group=app.group.id))
