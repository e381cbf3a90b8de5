"""The numbers of J and L that are in no table.

A field's title is its label on the form, and its examples label the boxes of a row.
"""

from typing import Annotated

from pydantic import AfterValidator, Field

from wayworn.core.model import Frozen
from wayworn.world.lands import InSix

Percent = Annotated[int, Field(ge=1, le=400)]
MOST_WEIGHT = 100_000
Weight = Annotated[int, Field(ge=0, le=MOST_WEIGHT)]
Dice = Annotated[
    tuple[Annotated[int, Field(ge=1, le=20)], Annotated[int, Field(ge=1, le=100)]],
    Field(examples=["Dice", "Sides"]),
]
Total = Annotated[int, Field(ge=1, le=12)]


def rising(numbers: tuple[int, ...]) -> tuple[int, ...]:
    if list(numbers) != sorted(numbers):
        raise ValueError("Each number must be at least the one before it.")
    return numbers


class Figures(Frozen):
    long_day_hours: int = Field(default=12, ge=1, le=24, title="Hours before a march is forced")
    pace_percent: Percent = Field(default=100, title="% of 2 miles an hour, at 12″ or 40′")
    rugged_percent: Percent = Field(default=75, title="% of the pace on rugged ground")
    very_rugged_percent: Percent = Field(default=50, title="% on very rugged ground")
    forced_percent: Percent = Field(default=150, title="% on a forced march")
    slow_weather_percent: Percent = Field(default=75, title="% in slow weather")
    flight_percent: Percent = Field(default=100, title="% of a mile an hour aloft, for each 3″")
    blind_in_six: InSix = Field(default=1, title="More chance in 6 of getting lost, when blind")
    hot_percent: Percent = Field(default=200, title="% of the usual water, when hot")
    checks_a_day: int = Field(default=1, ge=1, le=4, title="Encounter checks a day, outdoors")
    dungeon_in_six: InSix = Field(default=1, title="Encounter chance in 6, in a dungeon")
    dungeon_minutes: int = Field(default=20, ge=1, le=1440, title="Minutes between its checks")
    surprise_in_six: InSix = Field(default=2, title="Surprise chance in 6")
    feet_underground: Dice = Field(default=(2, 6), title="Distance underground, in tens of feet")
    yards_outdoors: Dice = Field(default=(4, 6), title="Distance outdoors, in tens of yards")
    yards_surprised: Dice = Field(default=(1, 4), title="Distance outdoors, with surprise")
    reactions: Annotated[tuple[Total, Total, Total, Total], AfterValidator(rising)] = Field(
        default=(2, 5, 8, 11),
        title="The highest 2d6 for each reaction",
        examples=["Attacks", "Hostile", "Uncertain", "Indifferent"],
    )
    finding_hours: int = Field(default=4, ge=1, le=24, title="Hours to look for food or water")
    rations_found: Dice = Field(default=(1, 6), title="Rations from a forage or a hunt")
    rider_coins: Weight = Field(default=1750, title="A rider's weight, in coins")


# Those that count only under a way that names them.
OF_SOME_WAYS = (
    *("long_day_hours", "pace_percent", "rugged_percent", "very_rugged_percent"),
    *("forced_percent", "slow_weather_percent", "flight_percent"),
    *("finding_hours", "rations_found"),
)
