"""The numbers of J and L that are in no table. A field's title is its label on the form."""

from typing import Annotated

from pydantic import Field

from wayworn.model import Frozen
from wayworn.party.lands import InSix

Percent = Annotated[int, Field(ge=1, le=400)]
Weight = Annotated[int, Field(ge=0, le=100_000)]


class Figures(Frozen):
    long_day_hours: int = Field(default=12, ge=1, le=24, title="Hours before a march is forced")
    pace_percent: Percent = Field(default=100, title="% of 2 miles an hour, at 12″ or 40′")
    rugged_percent: Percent = Field(default=75, title="% of the pace on rugged ground")
    very_rugged_percent: Percent = Field(default=50, title="% on very rugged ground")
    forced_percent: Percent = Field(default=150, title="% on a forced march")
    slow_weather_percent: Percent = Field(default=75, title="% in slow weather")
    checks_a_day: int = Field(default=1, ge=1, le=4, title="Encounter checks a day, outdoors")
    dungeon_in_six: InSix = Field(default=1, title="Encounter chance in 6, in a dungeon")
    dungeon_minutes: int = Field(default=20, ge=1, le=1440, title="Minutes between its checks")
    surprise_in_six: InSix = Field(default=2, title="Surprise chance in 6")
    rider_coins: Weight = Field(default=1750, title="A rider's weight, in coins")
