"""The day's weather, and the tables that it is rolled on (J4)."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.model import Frozen, Name

Effect = Literal["slow", "blind", "hot", "storm", "snow"]


class Weather(Frozen):
    name: Name = "fair"
    effects: Annotated[tuple[Effect, ...], Field(max_length=5)] = ()


FAIR = Weather()
# For each total of 2d6, from 2 to 12.
WeatherTable = Annotated[tuple[Weather, ...], Field(min_length=11, max_length=11)]

_EFFECTS: dict[str, tuple[Effect, ...]] = {
    "storm": ("slow", "blind", "storm"),
    "blizzard": ("slow", "blind", "storm", "snow"),
    "downpour": ("slow",),
    "snow": ("slow", "snow"),
    "fog": ("blind",),
    "scorching": ("hot",),
}


def _table(names: str) -> tuple[Weather, ...]:
    return tuple(Weather(name=name, effects=_EFFECTS.get(name, ())) for name in names.split())


_MILD = _table("storm downpour downpour fog overcast overcast fair fair fair fair fair")
WEATHER_TABLES = (
    _MILD,
    _table("storm rain rain overcast fair fair fair fair fair scorching scorching"),
    _MILD,
    _table("blizzard snow snow fog overcast overcast fair fair fair frost frost"),
)
