"""Lights, named timers and wandering monsters."""

import htpy as h
from htpy import Node

from wayworn.campaign import Timer
from wayworn.commands import Pass, StartTimer
from wayworn.core.clock import seconds_in
from wayworn.engine.stores import last_bearer
from wayworn.ui.journey.dialogs.time import units
from wayworn.ui.kit.controls import Form, choose, finish, submit
from wayworn.ui.kit.forms import Fields, read
from wayworn.ui.kit.widgets import do, explained, icon_tap, tap, taps
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog


def _item(app: App, index: int, timer: Timer) -> Node:
    bearer = (
        f", borne by {app.play.members[timer.bearer].name}"
        if timer.bearer in app.play.members
        else f", with {app.play.group(timer.group).called}"
        * (timer.light and len(app.campaign.groups) > 1)
    )
    left = "Endless" if timer.endless else f"{app.span(timer.left)} left"
    toggle = (("Resume", "Pause"), ("Relight", "Douse"))[timer.light][timer.running]
    return h.li[
        h.div(".item")[h.strong[timer.name], h.small[left + bearer]],
        tap(toggle, do("ToggleTimer", index=index, stay=1)),
        icon_tap("bin", f"Remove {timer.name}", do("RemoveTimer", index=index, stay=1)),
    ]


@dialog("timers")
def timers(app: App, dialog: Dialog) -> Content:
    bearer = last_bearer(app.play, app.group)
    form = Form(
        dialog, {"count": 1, "unit": "turn" if app.turns else "hour", "bearer": bearer or "nobody"}
    )
    wandering = app.campaign.settings.wandering
    items = [_item(app, *each) for each in enumerate(app.campaign.timers)]
    bearers = {"nobody": "Anyone"} | {
        m.who: app.play.name_of(m) for m in app.here if m.member.sheet.kind == "character"
    }
    return Content(
        "Lights and timers",
        [
            h.ul(".listing")[items] if items else None,
            form(
                "redraw",
                form.choice("bearer", "Who bears the light", bearers, "wide"),
                taps(
                    [
                        choose(f"Light a {what}", do("Light", what=what))
                        for what in ("torch", "lantern")
                    ],
                    choose("An endless light", "endless-light"),
                ),
            ),
            form(
                "start-timer",
                form.text("name", "Timer", "third", placeholder="Bless"),
                form.number("count", "How many", "third"),
                form.choice("unit", "Of what", units(app), "third"),
                finish(submit("Start the timer")),
            ),
            explained([("J6", f"Checks for encounters are {'on' if wandering else 'off'}.")]),
            taps(
                tap(
                    "Stop checking" if wandering else "Check for them",
                    do("switch", wandering=not wandering),
                )
            ),
        ],
    )


@handler("endless-light")
def endless_light(app: App, fields: Fields) -> None:
    light = {"name": "Endless light", "left": 1, "light": True, "endless": True}
    bearer = None if fields["bearer"] == "nobody" else fields["bearer"]
    app.send(StartTimer(timer=read(Timer, light | {"bearer": bearer, "group": app.group.id})))


@handler("start-timer")
def start_timer(app: App, fields: Fields) -> None:
    name, span = fields.pop("name"), read(Pass, fields)
    left = span.count * seconds_in(span.unit, app.play.round_seconds)
    app.send(StartTimer(timer=read(Timer, {"name": name, "left": left})))
