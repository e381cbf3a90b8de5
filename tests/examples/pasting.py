"""The lines that paste a table, a calendar or a map, and ask what was kept."""

from collections import Counter
from fractions import Fraction

from wayworn import commands as c
from wayworn.core.clock import day_of
from wayworn.core.rulings import Refusal
from wayworn.core.work import finish
from wayworn.importing.calendars import checked_month, read_months
from wayworn.importing.grids import ReadError
from wayworn.importing.keys.making import map_of
from wayworn.importing.keys.reading import read_key
from wayworn.importing.seasons import seasons_in
from wayworn.importing.tables import read_tables
from wayworn.importing.tables.places import (
    Place,
    places_for,
    seasons_for,
    with_encounters,
    with_weather,
)
from wayworn.world.calendar import SEASONS
from wayworn.world.encounters import DUNGEON
from wayworn.world.times import read_date

PLAINS = Place("plains")


def paste(game, form, file, *column):
    data = (game.folder / file).read_bytes()
    try:
        FORMS[form](game, data, *column)
    except ReadError as error:
        raise Refusal("J6", str(error)) from error


def _chosen(tables, column):
    for names in (lambda table: [table.column], lambda table: [table.title]):
        for at, table in enumerate(tables):
            if column.casefold() in map(str.casefold, names(table)):
                return at
    return None


def _encounters(game, data, column=None):
    tables = read_tables(data).tables
    known = [*(land.name for land in game.campaign.settings.lands), DUNGEON]
    places = places_for(tables, known, PLAINS)
    if column:
        at = _chosen(tables, column)
        assert at is not None, f"there is no column called {column}"
        places = [Place("") if place == PLAINS else place for place in places]
        places[at] = PLAINS
    kept = with_encounters(game.campaign.encounter_tables, tables, places)
    game.send(c.SetEncounterTables(tables=kept))
    where, night = PLAINS if PLAINS in places else next(one for one in places if one.where)
    game.table = next(
        table for table in game.campaign.encounter_tables if table.key == (where.casefold(), night)
    )


def _weather(game, data, column=None):
    tables, named = read_tables(data).tables, seasons_in(column or "")
    season = named[0] if named else "spring"
    seasons = seasons_for(tables, season)
    if column and (at := _chosen(tables, column)) is not None:
        seasons = [[one for one in own if one != season] for own in seasons]
        seasons[at].append(season)
    else:
        assert not column or named, f"there is no column called {column}"
    game.configure(weather_tables=with_weather(game.play.settings.weather_tables, tables, seasons))
    saved = [one for own in seasons for one in own]
    assert not column or season in saved, f"there is no column for {column}"
    game.table = game.play.settings.weather_tables[
        SEASONS.index(season if season in saved else saved[0])
    ]


def _calendar(game, data):
    months = [checked_month(found) for found in read_months(data).months]
    if wrong := [why for month in months if isinstance(month, dict) for why in month.values()]:
        raise Refusal("J1", wrong[0])
    calendar = game.play.settings.calendar.but(months=tuple(months))
    game.configure(calendar=calendar.dated(day_of(game.campaign.now), *read_date("", calendar)))


def _map(game, data):
    lands = game.campaign.settings.lands
    found = finish(read_key(data, lands))
    game.send(finish(map_of(found, lands, game.campaign.map.layout, {})))


FORMS = {"encounters": _encounters, "weather": _weather, "calendar": _calendar, "map": _map}


def _pairs(keys):
    return dict(key.rsplit("=", 1) for key in keys)


def expect_table(game, *keys):
    chances, wanted = Counter(), _pairs(keys)
    for entry, chance in zip(game.table.entries, game.table.rolls.chances(), strict=True):
        chances[getattr(entry, "text", None) or entry.name] += chance
    if "entries" in wanted:
        assert len(chances) == int(wanted.pop("entries")), f"the entries are {[*chances]}"
    for text, chance in wanted.items():
        assert chances[text] == Fraction(chance), f"{text} is {chances[text]}, among {[*chances]}"


def expect_effects(game, *keys):
    for name, effects in _pairs(keys).items():
        found = {" ".join(sorted(one.effects)) for one in game.table.entries if one.name == name}
        assert found == {effects}, f"the effects of {name} are {found}"


EXPECTATIONS = {"table": expect_table, "effects": expect_effects}
