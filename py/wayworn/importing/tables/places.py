"""Where each table that was found belongs, until the referee says otherwise."""

from collections.abc import Sequence
from typing import NamedTuple

from wayworn.importing.grids import ReadError
from wayworn.importing.land_words import lands_in
from wayworn.importing.seasons import seasons_in
from wayworn.importing.tables import headings
from wayworn.importing.tables.found import FoundTable
from wayworn.importing.tables.weather import weather_table
from wayworn.world.calendar import SEASONS, Season
from wayworn.world.encounters import MOST_LETTERS, MOST_TABLES, EncounterTable, names_in
from wayworn.world.tables import Rolls
from wayworn.world.weather import WeatherTable


class Place(NamedTuple):
    where: str  # empty to leave the table out
    night: bool = False


def own_name(table: FoundTable) -> str:
    plain = not table.column or headings.is_plain(table.column)
    return (table.title if plain else table.column)[:60].strip()


def places_for(
    tables: Sequence[FoundTable],
    known: Sequence[str],
    asked: Place,
    kept: Sequence[EncounterTable] = (),
) -> list[Place]:
    """One table goes where it was asked for. Several go by their headings, one to each place.

    One that an entry names, here or in a table that is kept, goes under its own name.
    """
    if len(tables) == 1 and asked.where:
        return [asked]
    entries = [*(table.entries for table in tables), *(table.entries for table in kept)]
    named = {name for each in entries for one in each for name in names_in(one.text) if name}
    places = []
    for table in tables:
        times = [headings.is_night(text) for text in (table.column, table.title)]
        night = next((time for time in times if time is not None), asked.night)
        lands = lands_in(table.column, known) or lands_in(table.title, known)
        lands = lands or lands_in(table.under, known)
        where = "".join(lands[:1]) or (asked.where if times != [None, None] else "")
        if own_name(table).casefold() in named and own_name(table).casefold() not in lands:
            where, night = own_name(table), False
        place = Place(where, night)
        places.append(Place("") if place in places else place)
    if asked.where and not any(place.where in (*known, asked.where) for place in places):
        places[_likeliest(tables, [at for at, place in enumerate(places) if not place.where])] = (
            asked
        )
    return places


def _likeliest(tables: Sequence[FoundTable], among: Sequence[int]) -> int:
    """The first, unless it is a few numbered remarks above a far longer table."""
    most = max((len(tables[at].entries) for at in among), default=0)
    slight = [
        at
        for at in among
        if not tables[at].column and 0 < len(tables[at].entries) <= min(3, most / 3)
    ]
    return next((at for at in among if at not in slight), 0)


def seasons_for(tables: Sequence[FoundTable], asked: Season | None) -> list[list[Season]]:
    """A table that names no season, and was asked for none, is for them all."""
    if len(tables) == 1 and asked:
        return [[asked]]
    chosen: list[list[Season]] = []
    for table in tables:
        own = seasons_in(table.column) or seasons_in(table.title) or seasons_in(table.under)
        chosen.append([season for season in own if not any(season in each for each in chosen)])
    if not any(chosen):
        chosen[_likeliest(tables, range(len(tables)))] = [asked] if asked else list(SEASONS)
    return chosen


def with_encounters(
    kept: Sequence[EncounterTable], tables: Sequence[FoundTable], places: Sequence[Place]
) -> tuple[EncounterTable, ...]:
    """The campaign's tables, with each of these in its place."""
    new: dict[tuple[str, bool], EncounterTable] = {}
    for found, (where, night) in zip(tables, places, strict=True):
        if where:
            table = EncounterTable(
                where=where, night=night, rolls=_rolls(found), entries=found.entries
            )
            if new.setdefault(table.key, table) is not table:
                raise ReadError(
                    f"Two tables are for {where}{' by night' * night}. Move one, or leave it out."
                )
    if not new:
        raise ReadError("Choose where a table is for.")
    every = tuple(({table.key: table for table in kept} | new).values())
    letters = sum(len(f"{one}{one.note}") for table in every for one in table.entries)
    if len(every) > MOST_TABLES or letters > MOST_LETTERS:
        raise ReadError(
            f"A campaign keeps at most {MOST_TABLES} tables, of {MOST_LETTERS:,} characters in all."
        )
    return every


def with_weather(
    kept: Sequence[WeatherTable], tables: Sequence[FoundTable], seasons: Sequence[Sequence[str]]
) -> tuple[WeatherTable, ...]:
    new: dict[str, WeatherTable] = {}
    for found, own in zip(tables, seasons, strict=True):
        for season in own:
            if season in new:
                raise ReadError(f"Two tables are for {season}. Untick one.")
            new[season] = weather_table(_rolls(found), found.entries)
    if not new:
        raise ReadError("Tick the seasons that a table is for.")
    return tuple(new.get(season, old) for season, old in zip(SEASONS, kept, strict=True))


def _rolls(found: FoundTable) -> Rolls:
    if not found.rolls:
        raise ReadError(f"{found.problem} Correct that table, or leave it out.")
    return found.rolls
