"""The journey's switches and numbers, and the way to its tables."""

from typing import Any

import htpy as h
from htpy import Node

from wayworn.commands import Configure
from wayworn.settings import SWITCHES, Settings
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong, flatten, read
from wayworn.ui.kit.units import in_box, read_weight
from wayworn.ui.kit.widgets import show, tap
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.figures import MOST_WEIGHT, OF_SOME_WAYS, Figures

TABLES = {
    "calendar": "Date and season",
    "lands": "Lands",
    "weather": "Weather tables",
    "encounters": "Encounter tables",
}
RIDER = "figures.rider_coins"
IN_POUNDS = {RIDER: "A rider's weight, in pounds"}
IN_FEET = {"figures.yards_outdoors": "Distance outdoors, in thirties of feet"}


def save_settings(app: App, *, stay: bool = False, **changes: Any) -> None:
    settings = read(Settings, {}, over=dict(app.campaign.settings) | changes)
    app.send(Configure(name=app.campaign.name, settings=settings), stay=stay)


def _numbers(app: App, form: Form) -> Node:
    """Only those that these rules read."""
    play = app.play
    unread = {*OF_SOME_WAYS} - {*play.way.figures} | {*["rider_coins"] * (not play.loads.weighs)}
    unread |= {*["blind_in_six"] * (not play.way.strays_in_six)}
    fields = {f"figures.{k}": v for k, v in Figures.model_fields.items() if k not in unread}
    titles = ({} if play.way.has_yards else IN_FEET) | (IN_POUNDS if play.loads.in_pounds else {})
    if kind := play.loads.options:
        fields |= {k: v for k, v in kind.model_fields.items() if k != "kind"}
    return [
        form.row(path, titles.get(path, field.title or ""), field.examples)
        if field.examples
        else form.number(path, titles.get(path, field.title or ""), "half")
        for path, field in fields.items()
    ]


@dialog("journey")
def journey(app: App, dialog: Dialog) -> Content:
    settings = app.campaign.settings
    kind = app.play.loads.options
    limits = settings.options_for(kind).model_dump() if kind else {}
    numbers = flatten({"figures": settings.figures.model_dump()} | limits)
    numbers[RIDER] = in_box(app.play.loads, settings.figures.rider_coins)
    form = Form(dialog, dict(settings) | numbers)
    return Content(
        "Journey rules",
        [
            h.div(".grid.two")[[tap(label, show(name)) for name, label in TABLES.items()]],
            form(
                "set-journey",
                [form.tick(name, SWITCHES[name].capitalize()) for name in settings.switches],
                form.tick(
                    "daily_rolls_by_app", "The app makes the daily rolls, whoever rolls the rest"
                ),
                form.fold(
                    form.mark(),
                    "The numbers",
                    _numbers(app, form),
                ),
                finish(submit("Save")),
            ),
        ],
    )


@handler("set-journey")
def set_journey(app: App, fields: Fields) -> None:
    old, kind = app.campaign.settings, app.play.loads.options
    names = kind.model_fields if kind else {}
    own = {name: fields.pop(name) for name in [*fields] if name.partition(".")[0] in names}
    if RIDER in fields and app.play.loads.in_pounds:
        try:
            was = old.figures.rider_coins
            fields[RIDER] = read_weight(app.play.loads, fields[RIDER], was, MOST_WEIGHT)
        except ValueError as error:
            raise Wrong({RIDER: str(error)}) from error
    settings = read(Settings, fields, over=old.model_dump())
    if kind:
        settings = settings.with_options(read(kind, own, over=old.options_for(kind).model_dump()))
    save_settings(app, **dict(settings))
