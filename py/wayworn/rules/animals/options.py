"""The switch for B1, and the figures that rest on a single source."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.model import Options
from wayworn.party.beasts import Gold, Inches

Chance = Annotated[int, Field(ge=1, le=100)]


class AnimalOptions(Options):
    kind: Literal["animals"] = "animals"
    with_travel_points: Literal["overspent", "every-hour"] = "overspent"
    inches_per_safe_hour: Annotated[int, Field(ge=1, le=12)] = 2
    most_safe_hours: Annotated[int, Field(ge=1, le=24)] = 12
    hourly_chance: tuple[Chance, Chance, Chance] = (20, 35, 50)  # normal, rugged, very rugged
    missing_dog_costs: tuple[Gold, Gold] = (200, 300)  # of normal and of maximum load
    three_missing_dogs_cost: Inches = 3
    heavy_flight_loses_one_in: Annotated[int, Field(ge=2, le=10)] = 3
