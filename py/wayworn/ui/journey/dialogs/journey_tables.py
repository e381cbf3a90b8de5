"""The journey's switches, and its tables: lands, calendar, weather and encounters."""

from collections.abc import Callable
from typing import Any, TypeVar

import htpy as h
from htpy import Node

from wayworn import pasted
from wayworn.commands import Configure, SetEncounterTables
from wayworn.core.clock import day_of
from wayworn.settings import SWITCHES, Settings
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong, flatten, read
from wayworn.ui.kit.widgets import do, hint, show, tap, worded, words
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.calendar import MOST_MONTHS, SEASONS, Calendar, Daylight, common_months
from wayworn.world.encounters import DUNGEON, MOST_LINES, MOST_TABLES
from wayworn.world.figures import OF_SOME_WAYS, Figures

T = TypeVar("T")
TABLES = {
    "calendar": "Date and season",
    "lands": "Lands",
    "weather": "Weather tables",
    "encounters": "Encounter tables",
}


def save_settings(app: App, **changes: Any) -> None:
    settings = read(Settings, {}, over=dict(app.campaign.settings) | changes)
    app.send(Configure(name=app.campaign.name, settings=settings))


def _each(fields: Fields, names: tuple[str, ...], reader: Callable[[str], T]) -> list[T]:
    """Gathers every wrong box before it gives up."""
    found, errors = [], {}
    for name in names:
        try:
            found.append(reader(fields[name]))
        except ValueError as error:
            errors[name] = str(error)
    if errors:
        raise Wrong(errors)
    return found


def _numbers(app: App, form: Form) -> Node:
    """Only those that these rules read."""
    play = app.play
    unread = {*OF_SOME_WAYS} - {*play.way.figures} | {*["rider_coins"] * (not play.loads.weighs)}
    fields = {f"figures.{k}": v for k, v in Figures.model_fields.items() if k not in unread}
    if kind := play.loads.options:
        fields |= {k: v for k, v in kind.model_fields.items() if k != "kind"}
    return [
        form.row(path, field.title or "", field.examples)
        if field.examples
        else form.number(path, field.title or "", "half")
        for path, field in fields.items()
    ]


@dialog("journey")
def journey(app: App, dialog: Dialog) -> Content:
    settings = app.campaign.settings
    kind = app.play.loads.options
    limits = settings.options_for(kind).model_dump() if kind else {}
    numbers = flatten({"figures": settings.figures.model_dump()} | limits)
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
    settings = read(Settings, fields, over=old.model_dump())
    if kind:
        settings = settings.with_options(read(kind, own, over=old.options_for(kind).model_dump()))
    save_settings(app, **dict(settings))


@dialog("calendar")
def calendar(app: App, dialog: Dialog) -> Content:
    now = app.play.settings.calendar
    values = {"season": now.season, "months": pasted.written_months(now.months)}
    values["date"] = str(now.date_on(day_of(app.campaign.now)) or "")
    for season, light in zip(SEASONS, now.daylight, strict=True):
        values |= {f"{season}-{end}": pasted.as_time(minute) for end, minute in light}
    form = Form(dialog, values)
    return Content(
        "Date and season",
        form(
            "set-calendar",
            form.choice("season", "Season, with no months", worded(SEASONS)),
            form.text("date", "Today's date", "half", placeholder="12 March"),
            form.lines(
                "months",
                "Months: name, days, season, and any sunrise and sunset",
                rows=6,
                placeholder="Thaw, 30, spring\nMidsummer, 1, summer, 04:30, 21:30",
            ),
            hint(f"Up to {MOST_MONTHS} months. A festival is a short one."),
            form.fold(
                form.mark(),
                "Daylight by season",
                [
                    form.text(f"{season}-{end}", f"{words(season)} {end}", "half")
                    for season in SEASONS
                    for end in Daylight.model_fields
                ],
            ),
            finish(
                submit("Save"),
                not form.value("months") and tap("Use the common months", "common-months"),
            ),
        ),
    )


@handler("common-months")
def use_common_months(app: App, fields: Fields) -> None:
    assert app.dialog
    app.dialog.draft["months"] = pasted.written_months(common_months())


@handler("set-calendar")
def set_calendar(app: App, fields: Fields) -> None:
    ends = tuple(f"{season}-{end}" for season in SEASONS for end in Daylight.model_fields)
    minutes = _each(fields, ends, pasted.minutes_in)
    for name, rise, sets in zip(ends[1::2], minutes[::2], minutes[1::2], strict=True):
        if sets <= rise:
            raise Wrong({name: "Sunset must come after sunrise."})
    daylight = [
        {"sunrise": rise, "sunset": sets}
        for rise, sets in zip(minutes[::2], minutes[1::2], strict=True)
    ]
    (months,) = _each(fields, ("months",), pasted.read_months)
    if not months and fields["date"].strip() and not app.play.settings.calendar.months:
        months = common_months()  # A date alone means the ordinary calendar.
    new = read(
        Calendar, {}, over={"season": fields["season"], "months": months, "daylight": daylight}
    )
    if months:
        ((month, day),) = _each(fields, ("date",), lambda text: pasted.read_date(text, new))
        new = new.dated(day_of(app.campaign.now), month, day)
    save_settings(app, calendar=new)


@dialog("weather")
def weather(app: App, dialog: Dialog) -> Content:
    tables = map(pasted.written_weather, app.play.settings.weather_tables)
    form = Form(dialog, dict(zip(SEASONS, tables, strict=True)))
    return Content(
        "Weather tables",
        form(
            "set-weather-tables",
            hint(
                "Each line is a roll of 2d6, a name, and after a colon any of: "
                "slow, blind, hot, storm, snow."
            ),
            [form.lines(season, words(season), rows=6) for season in SEASONS],
            finish(submit("Save")),
        ),
    )


@handler("set-weather-tables")
def set_weather_tables(app: App, fields: Fields) -> None:
    save_settings(app, weather_tables=_each(fields, SEASONS, pasted.read_weather))


@dialog("encounters")
def encounters(app: App, dialog: Dialog) -> Content:
    tables = {one.where: one for one in app.campaign.encounter_tables}
    scene, lands = app.group.scene, (land.name for land in app.play.settings.lands)
    named = [scene.name] * (scene.place == "dungeon" and bool(scene.name))
    items = [
        h.li[
            tap(
                [
                    h.strong[where[:1].upper() + where[1:]],
                    h.small[
                        ", ".join(dict.fromkeys(tables[where].lines))[:60]
                        if where in tables
                        else "None yet"
                    ],
                ],
                show("encounter-table", where=where),
                "item",
            )
        ]
        for where in dict.fromkeys((*lands, DUNGEON, *named, *tables))
    ]
    return Content(
        "Encounter tables",
        [
            hint("A named dungeon can have its own, once the party is in it."),
            h.ul(".listing")[items],
        ],
    )


@dialog("encounter-table")
def encounter_table(app: App, dialog: Dialog) -> Content:
    where = dialog.args["where"]
    table = next((one for one in app.campaign.encounter_tables if one.where == where), None)
    form = Form(dialog, {"lines": table and pasted.written_encounters(table)})
    return Content(
        f"Encounters: {where}",
        form(
            do("set-encounters", where=where),
            form.lines(
                "lines",
                "One to a line",
                rows=10,
                autofocus=True,
                placeholder="1-3 2d4 wolves\n4 A pedlar",
            ),
            hint(
                "Number them from 1 for one die, from 2 for two dice, or not at all. "
                f"Up to {MOST_LINES} lines of 200 characters."
            ),
            finish(submit("Save")),
        ),
    )


@handler("set-encounters")
def set_encounters(app: App, fields: Fields) -> None:
    where = fields["where"]
    (table,) = _each(fields, ("lines",), lambda text: pasted.read_encounters(where, text))
    tables = [one for one in app.campaign.encounter_tables if one.where != where] + [
        *filter(None, [table])
    ]
    if len(tables) > MOST_TABLES:
        raise Wrong({"lines": f"A campaign keeps at most {MOST_TABLES} tables."})
    app.send(SetEncounterTables(tables=tuple(tables)))
