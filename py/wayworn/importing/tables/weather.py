"""An entry as weather: a short name, its effects, and whatever else is said of it (J4)."""

import re
from collections.abc import Iterable

from wayworn.importing.tables.headings import effects_in
from wayworn.world.encounters import LONGEST_ENTRY, Entry
from wayworn.world.tables import Rolls
from wayworn.world.weather import Weather, WeatherTable

LONGEST_NAME = 60


def weather_table(rolls: Rolls, entries: Iterable[Entry]) -> WeatherTable:
    return WeatherTable(rolls=rolls, entries=tuple(map(weather_of, entries)))


def weather_of(entry: Entry) -> Weather:
    """ "Fog (blind)", "Fog: blind", or "Fog" with "blind" in another column."""
    name, more = entry.text, ""
    for found in re.finditer(r"\s*(?:[(\[:,;]|\s[-–—]\s)\s*| (?=slow\b|blind\b)", name):
        tail = re.sub(r"[)\]](?:[.:]\s*|\s+|$)", "; ", name[found.end() :]).strip("; ")
        effects, rest = effects_in(tail)
        # In "Cold, snow" the second word is part of the name.
        plainly = found[0].strip(", ") or (not rest and {*effects} & {"slow", "blind"})
        if found.start() and effects and plainly:
            name, more = name[: found.start()], tail
            break
    effects, note = effects_in("; ".join(filter(None, (more, entry.number, entry.note))))
    if len(name) > LONGEST_NAME:
        name, note = _shortened(name), " ".join(filter(None, (name, note)))
    return Weather(name=name, effects=tuple(effects), note=note[:LONGEST_ENTRY])


def _shortened(name: str) -> str:
    if opening := re.match(rf"(.{{2,{LONGEST_NAME}}}?)(?:[.:;!] | [-–—(])", name):
        return opening[1]
    return name[: LONGEST_NAME - 1].rsplit(" ", 1)[0].rstrip(",") + "…"


def entry_of(weather: Weather) -> Entry:
    effects = f" ({', '.join(weather.effects)})" if weather.effects else ""
    return Entry(text=weather.name + effects, note=weather.note)
