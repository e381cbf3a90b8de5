"""The week on the road, and the taps for a forced march, a hunt and the day of rest."""

import htpy as h
from htpy import Node

from wayworn.core.clock import counted
from wayworn.rules.common import events
from wayworn.rules.ose.finding import HuntForADay, why_no_hunt
from wayworn.rules.ose.options import OseOptions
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
    days, owing = max(week.days for week in here), [week for week in here if week.owes_rest]
    if not (days or owing):
        return None
    pips = ["left"] * (WEEK - days) + ["spent"] * days
    return h.section(".panel", aria_label="The week")[
        h.div(".ledger")[
            h.div[
                h.span(".pips", aria_hidden="true")[[h.i(class_=kind) for kind in pips]],
                h.p[app.play.way.day_off(app.play, group) or _summary(days, owing)],
            ],
            _rest(app, owing) if owing else None,
        ]
    ]


def _summary(days: int, owing: list[Week]) -> str:
    if not owing:
        return f"{counted(WEEK - days, 'more day')} of travel, then one of rest."
    return "Today is for rest." if _can_rest_today(owing) else "Tomorrow is for rest."


def _can_rest_today(owing: list[Week]) -> bool:
    return all(week.today == "rest" for week in owing)


def _rest(app: App, owing: list[Week]) -> Node:
    label = "Rest for the day" if _can_rest_today(owing) else "Camp, and rest tomorrow"
    return priced(app, label, "RestADay", RestADay(group=app.group.id))


def beside_the_pace(app: App) -> Node:
    group, force = app.group, do("SetPace", push=MOST_PUSH)
    hunts = app.campaign.stores.counted and not why_no_hunt(app.play, group.id)
    hunt, in_six = HuntForADay(group=group.id), app.play.options(OseOptions).hunt_in_six
    return [
        not group.travel.push
        and tap("Forced pace", force, aria_label="Forced pace", data_note="half as far again"),
        hunts and priced(app, "Hunt", "HuntForADay", hunt, note=f"all day, {in_six} in 6"),
    ]


def offer(app: App) -> Node:
    """Camp is one tap, so its offer of the day of rest comes as it ends."""
    camps = (events.C8_PITCHED.id, events.C8_RESUMED.id)
    if app.campaign.halt or not any(one.event in camps for one in app.latest_rulings):
        return None
    if not any(week.owes_rest and week.today == "rest" for week in weeks(app.play, app.group.id)):
        return None
    return priced(app, "Stay in camp today", "RestADay", RestADay(group=app.group.id))
