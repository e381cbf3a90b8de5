"""Today: its daylight and weather, finding the way, encounters, and a stay in town."""

import htpy as h
from htpy import Node

from wayworn.commands import SetWeather, Stay
from wayworn.core.clock import day_of, time_of
from wayworn.ui.kit.controls import Form, finish, picker, submit
from wayworn.ui.kit.forms import Fields, read
from wayworn.ui.kit.prices import risk
from wayworn.ui.kit.widgets import do, explained, hint, pressed, show, tap, taps, words
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.weather import FAIR, Weather

EFFECTS = {
    "slow": "slows travel",
    "blind": "makes it easier to get lost",
    "hot": "doubles the need for water",
    "storm": "may startle animals",
    "snow": "covers the grazing",
}


def _weathers(app: App) -> list[Weather]:
    tables = app.play.settings.weather_tables
    return [*dict.fromkeys((FAIR, *(one for table in tables for one in table.entries)))]


@dialog("day")
def day(app: App, dialog: Dialog) -> Content:
    play, today = app.play, day_of(app.campaign.now)
    calendar, weather = play.settings.calendar, app.campaign.weather
    sunrise, sunset = map(time_of, calendar.sun_on(today))
    effects = ", ".join(EFFECTS[each] for each in play.weather.effects) or "makes no difference"
    choices = [
        tap(words(one.name), do("set-weather", index=n), aria_pressed=pressed(one == weather))
        for n, one in enumerate(_weathers(app))
    ]
    return Content(
        ", ".join(filter(None, (f"Day {today}", str(calendar.date_on(today) or "")))),
        [
            explained(
                [
                    ("J1", f"{words(play.season)}: daylight is from {sunrise} to {sunset}."),
                    ("J4", f"{words(weather.name)} weather {effects}. {weather.note}".strip()),
                ]
            ),
            h.div(".grid.three", role="group", aria_label="Set the weather")[choices],
            _pace(app),
            _the_way(app),
            taps(
                tap("Check for an encounter", "CheckEncounter"),
                tap("Date and season", show("calendar")),
                tap("Journey rules", show("journey")),
            ),
        ],
    )


def _pace(app: App) -> Node:
    named = {push: name.capitalize() for push, name in enumerate(app.play.way.pushes)}
    return h.div(".choices")[picker("Pace", "push", named, app.group.travel.push, "SetPace")]


def _the_way(app: App) -> Node:
    travel = app.group.travel
    if not (app.play.settings.getting_lost or travel.lost):
        return None
    said = (
        "They are guided, and will not lose the way."
        if travel.guided
        else "They may lose the way off a road."
    )
    if travel.lost and not app.hides_secrets:
        said = f"Secret: they are lost, and {app.play.way.length(travel.strayed)} astray."
        if travel.veer and travel.at and travel.believed:
            truly, believed = map(app.campaign.map.labels.of, (travel.at, travel.believed))
            said = f"Secret: they are lost, and bear {travel.veer}."
            said += f" They take {truly} for {believed}." * (truly != believed)
    guided = do("SetPace", guided=not travel.guided, stay=1)
    return [
        explained([("J5", said)]),
        taps(
            (travel.lost or app.hides_secrets)
            and tap("Put them back on course", "FindTheWay", "primary"),
            tap("They have a guide", guided, aria_pressed=pressed(travel.guided)),
        ),
    ]


@handler("set-weather")
def set_weather(app: App, fields: Fields) -> None:
    app.send(SetWeather(weather=_weathers(app)[int(fields["index"])]))


@dialog("stay")
def stay(app: App, dialog: Dialog) -> Content:
    form, heals = Form(dialog, {"days": 7}), app.play.healing_die
    return Content(
        "A stay in town",
        form(
            "Stay",
            hint("They rest, and the town feeds them." + " Each whole day heals." * bool(heals)),
            form.number("days", "Days", "half", data_previews=True),
            risk(app, lambda: read(Stay, form.as_typed("days") | {"group": app.group.id})),
            finish(submit("Stay")),
        ),
    )
