"""The day's weather, and the tables that it is rolled on (J4)."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from wayworn.core.model import Frozen, Name, Prose
from wayworn.world.tables import DiceSet, Rolls

Effect = Literal["slow", "blind", "hot", "storm", "snow"]


class Weather(Frozen):
    name: Name = "fair"
    effects: Annotated[tuple[Effect, ...], Field(max_length=5)] = ()
    note: Prose = ""  # whatever else the referee's table says of it


class WeatherTable(Frozen):
    rolls: Rolls
    entries: tuple[Weather, ...]

    @model_validator(mode="after")
    def _has_rolls(self) -> Self:
        self.rolls.check(len(self.entries))
        return self


FAIR = Weather()

_EFFECTS: dict[str, tuple[Effect, ...]] = {
    "storm": ("slow", "blind", "storm"),
    "blizzard": ("slow", "blind", "storm", "snow"),
    "downpour": ("slow",),
    "snow": ("slow", "snow"),
    "fog": ("blind",),
    "scorching": ("hot",),
}


def _table(**tops: int) -> WeatherTable:
    """Unchecked, since building these models' validators would hold up every start."""
    dice = DiceSet.model_construct(sides=(6, 6))
    return WeatherTable.model_construct(
        rolls=Rolls.model_construct(dice=dice, tops=tuple(tops.values())),
        entries=tuple(Weather(name=name, effects=_EFFECTS.get(name, ())) for name in tops),
    )


_MILD = _table(storm=2, downpour=4, fog=5, overcast=7, fair=12)
WEATHER_TABLES = (
    _MILD,
    _table(storm=2, rain=4, overcast=5, fair=10, scorching=12),
    _MILD,
    _table(blizzard=2, snow=4, fog=5, overcast=7, fair=10, frost=12),
)
