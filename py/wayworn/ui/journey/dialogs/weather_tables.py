"""The weather's tables: the list, one season's table, and the preview of a paste (J4)."""

from textwrap import shorten
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from wayworn.rules.api.importing.found import ReadError
from wayworn.ui.journey.dialogs.journey_tables import save_settings
from wayworn.ui.journey.table_preview import (
    TablePreview,
    chances,
    found_tables,
    is_as_shown,
    summary,
)
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong
from wayworn.ui.kit.paste_box import close_paste, paste_box, reading
from wayworn.ui.kit.widgets import hint, show, tap, taps, worded, words
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.calendar import SEASONS, Season
from wayworn.world.weather import WEATHER_TABLES, Weather

if TYPE_CHECKING:
    from wayworn.importing.tables import Tables

EFFECTS = "Effects go in brackets or in a column of their own: slow, blind, hot, storm, snow."


def _asked(dialog: Dialog | None) -> Season | None:
    return next((one for one in SEASONS if dialog and one == dialog.args.get("season")), None)


def _cell(weather: Weather) -> Node:
    effects = weather.effects and [" ", h.strong[f"({', '.join(weather.effects)})"]]
    return [weather.name, effects, weather.note and [" ", h.small[weather.note]]]


@dialog("weather")
def weather(app: App, dialog: Dialog) -> Content:
    def item(season: Season, at: int) -> Node:
        table = app.play.settings.weather_tables[at]
        said = f"{summary(table.rolls)}: {', '.join(one.name for one in table.entries[:6])}"
        label = [h.strong[words(season)], h.small[shorten(said, 56, placeholder="…")]]
        return h.li[tap(label, show("weather-table", season=season), "item")]

    return Content(
        "Weather tables",
        [
            taps(tap("Paste or open several seasons at once", show("weather-table"))),
            h.ul(".listing")[[item(season, at) for at, season in enumerate(SEASONS)]],
        ],
    )


@dialog("weather-table")
def weather_table(app: App, dialog: Dialog) -> Content:
    season = _asked(dialog)
    table = season and app.play.settings.weather_tables[SEASONS.index(season)]
    is_own = season and table != WEATHER_TABLES[SEASONS.index(season)]
    return Content(
        f"Weather: {season}" if season else "Weather tables to bring in",
        [
            table and chances(table.rolls, [_cell(one) for one in table.entries]),
            table
            and taps(
                tap("Edit it", "edit-weather"), is_own and tap("Use the usual one", "usual-weather")
            ),
            paste_box(
                Form(dialog),
                "read-weather",
                "Paste another in its place"
                if table
                else "Paste a table, with a column for each season",
                hint(EFFECTS),
                rows=3 if table else 8,
                autofocus=not table,
                placeholder="2d6\n2-4 Fog (blind)\n5-12 Fair",
            ),
        ],
    )


def _open_preview(app: App, found: "Tables", *, editing: bool = False) -> None:
    from wayworn.importing.tables.places import seasons_for

    seasons = seasons_for(found.tables, _asked(app.dialog))
    choices = {f"{n}.seasons": own for n, own in enumerate(seasons)}
    app.open("weather-preview", TablePreview(found, [*found.tables], choices, editing))


@handler("read-weather")
def read(app: App, fields: Fields) -> None:
    from wayworn.importing.tables import read_tables

    with reading(app, fields, "weather-table") as source:
        _open_preview(app, read_tables(source))


@handler("edit-weather")
def edit(app: App, fields: Fields) -> None:
    from wayworn.importing.tables import as_found
    from wayworn.importing.tables.weather import entry_of

    table = app.play.settings.weather_tables[SEASONS.index(_asked(app.dialog))]
    _open_preview(app, as_found(table.rolls, tuple(map(entry_of, table.entries))), editing=True)


@handler("usual-weather")
def use_the_usual(app: App, fields: Fields) -> None:
    tables, at = [*app.play.settings.weather_tables], SEASONS.index(_asked(app.dialog))
    tables[at] = WEATHER_TABLES[at]
    save_settings(app, stay=True, weather_tables=tables)


@dialog("weather-preview")
def preview(app: App, dialog: Dialog) -> Content:
    from wayworn.importing.tables.weather import weather_of

    held = dialog.holds(TablePreview)
    form = Form(dialog, held.values)

    def where(n: int) -> Node:
        return form.ticks(f"{n}.seasons[]", "For", worded(SEASONS))

    tables = found_tables(form, held, where, lambda entry: _cell(weather_of(entry)))
    return Content(
        "Check the tables" if held.tables[1:] else "Check the table",
        form("save-weather", tables, hint(EFFECTS), finish(submit("Save"))),
    )


@handler("save-weather")
def save(app: App, fields: Fields) -> None:
    from wayworn.importing.tables.places import with_weather

    assert app.dialog
    if not is_as_shown(app, fields):
        return
    tables = app.dialog.holds(TablePreview).tables
    seasons = [fields[f"{n}.seasons[]"] for n in range(len(tables))]
    try:
        every = with_weather(app.play.settings.weather_tables, tables, seasons)
    except ReadError as error:
        raise Wrong({"": str(error)}) from error
    save_settings(app, stay=True, weather_tables=every)
    close_paste(app, f"Saved: {', '.join(season for own in seasons for season in own)}.")
