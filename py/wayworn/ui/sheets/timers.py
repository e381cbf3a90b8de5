"""Lights, named timers and wandering monsters."""

import htpy as h

from wayworn.campaign import Timer
from wayworn.clock import seconds_in
from wayworn.commands import Configure, Pass, StartTimer
from wayworn.engine.timers import LANTERN, TORCH
from wayworn.ui.controls import Form, finish, submit
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields, read
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.screen import Sheet
from wayworn.ui.sheets.time import units
from wayworn.ui.widgets import do, explained, icon_tap, tap, taps

LIGHTS = {"Torch": TORCH, "Lantern": LANTERN}


@sheet("timers")
def timers(desk: Desk, sheet: Sheet) -> Dialog:
    form = Form(sheet, {"count": 1, "unit": "turn" if desk.turns else "hour"})
    wandering = desk.campaign.settings.wandering
    items = [
        h.li[
            h.div(".item")[h.strong[timer.name], h.small[f"{desk.span(timer.left)} left"]],
            tap(
                (("Resume", "Pause"), ("Relight", "Douse"))[timer.light][timer.running],
                do("ToggleTimer", index=index, stay=1),
            ),
            icon_tap("bin", f"Remove {timer.name}", do("RemoveTimer", index=index, stay=1)),
        ]
        for index, timer in enumerate(desk.campaign.timers)
    ]
    return Dialog(
        "Lights and timers",
        [
            h.ul(".listing")[items] if items else None,
            taps([tap(f"Light a {name.lower()}", do("light", name=name)) for name in LIGHTS]),
            form(
                "start-timer",
                form.text("name", "Timer", "third", placeholder="Bless"),
                form.number("count", "How many", "third"),
                form.choice("unit", "Of what", units(desk), "third"),
                finish(submit("Start the timer")),
            ),
            desk.turns
            and [
                explained(
                    [("C10", f"Wandering-monster checks are {'on' if wandering else 'off'}.")]
                ),
                taps(tap("Stop checking" if wandering else "Check for them", "wandering")),
            ],
        ],
    )


@action("light")
def light(desk: Desk, fields: Fields) -> None:
    desk.send(StartTimer(timer=Timer(name=fields["name"], left=LIGHTS[fields["name"]], light=True)))


@action("start-timer")
def start_timer(desk: Desk, fields: Fields) -> None:
    name, span = fields.pop("name"), read(Pass, fields)
    left = span.count * seconds_in(span.unit, desk.play.round_seconds)
    desk.send(StartTimer(timer=read(Timer, {"name": name, "left": left})))


@action("wandering")
def wandering(desk: Desk, fields: Fields) -> None:
    campaign = desk.campaign
    settings = campaign.settings.but(wandering=not campaign.settings.wandering)
    desk.send(Configure(name=campaign.name, settings=settings), stay=True)
