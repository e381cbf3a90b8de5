"""Lights, named timers and wandering monsters."""

import htpy as h

from wayworn.campaign import Timer
from wayworn.clock import seconds_in
from wayworn.commands import Configure, Pass, StartTimer
from wayworn.engine.timers import LANTERN, TORCH
from wayworn.ui.app import App
from wayworn.ui.controls import Form, finish, submit
from wayworn.ui.dialogs.time import units
from wayworn.ui.forms import Fields, read
from wayworn.ui.routes import Content, dialog, handler
from wayworn.ui.screen import Dialog
from wayworn.ui.widgets import do, explained, icon_tap, tap, taps

LIGHTS = {"Torch": TORCH, "Lantern": LANTERN}


@dialog("timers")
def timers(app: App, dialog: Dialog) -> Content:
    form = Form(dialog, {"count": 1, "unit": "turn" if app.turns else "hour"})
    wandering = app.campaign.settings.wandering
    items = [
        h.li[
            h.div(".item")[h.strong[timer.name], h.small[f"{app.span(timer.left)} left"]],
            tap(
                (("Resume", "Pause"), ("Relight", "Douse"))[timer.light][timer.running],
                do("ToggleTimer", index=index, stay=1),
            ),
            icon_tap("bin", f"Remove {timer.name}", do("RemoveTimer", index=index, stay=1)),
        ]
        for index, timer in enumerate(app.campaign.timers)
    ]
    return Content(
        "Lights and timers",
        [
            h.ul(".listing")[items] if items else None,
            taps([tap(f"Light a {name.lower()}", do("light", name=name)) for name in LIGHTS]),
            form(
                "start-timer",
                form.text("name", "Timer", "third", placeholder="Bless"),
                form.number("count", "How many", "third"),
                form.choice("unit", "Of what", units(app), "third"),
                finish(submit("Start the timer")),
            ),
            app.turns
            and [
                explained(
                    [("C10", f"Wandering-monster checks are {'on' if wandering else 'off'}.")]
                ),
                taps(tap("Stop checking" if wandering else "Check for them", "wandering")),
            ],
        ],
    )


@handler("light")
def light(app: App, fields: Fields) -> None:
    app.send(StartTimer(timer=Timer(name=fields["name"], left=LIGHTS[fields["name"]], light=True)))


@handler("start-timer")
def start_timer(app: App, fields: Fields) -> None:
    name, span = fields.pop("name"), read(Pass, fields)
    left = span.count * seconds_in(span.unit, app.play.round_seconds)
    app.send(StartTimer(timer=read(Timer, {"name": name, "left": left})))


@handler("wandering")
def wandering(app: App, fields: Fields) -> None:
    campaign = app.campaign
    settings = campaign.settings.but(wandering=not campaign.settings.wandering)
    app.send(Configure(name=campaign.name, settings=settings), stay=True)
