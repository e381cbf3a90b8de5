"""The figures of a species that only the Survival Guide reads."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from wayworn.core.model import Small
from wayworn.party.beasts import Appetite, Inches, SpeciesPart

Days = Annotated[int, Field(ge=1, le=99)]
Trigger = Literal["fire", "weather", "noise", "odour", "other"]
Family = Literal["horse", "draft horse", "camel", "mule", "dog", "elephant", "yak", "other"]


def _rising(numbers: tuple[int, ...]) -> tuple[int, ...]:
    if len(numbers) not in (2, 3) or list(numbers) != sorted(numbers):
        raise ValueError("Give two or three rising numbers, such as 4 9 11.")
    return numbers


Reaction = Annotated[tuple[Annotated[int, Field(ge=1, le=13)], ...], AfterValidator(_rising)]


class Breed(SpeciesPart):
    kind: Literal["breed"] = "breed"
    family: Family = Field(default="other", title="notes as for")  # B13
    heavy_rate: Inches = Field(title="rate above normal load")
    # Up to normal load, and above it.
    rugged: tuple[Inches, Inches] = Field(title="rates on rugged ground")
    very_rugged: tuple[Inches, Inches] = Field(title="rates on very rugged ground")
    warm_water: Appetite = Field(default=0, title="more water over 50 °F")
    food_tolerance: Days = Field(default=6, title="days it bears hunger")
    water_tolerance: Days = Field(default=3, title="days it bears thirst")
    # Lean days that it shrugs off, and refills for afterwards.
    reserve_days: Small = Field(default=0, title="days of reserves")
    fire: Reaction = Field(title="reaction to fire")
    weather: Reaction = Field(title="reaction to weather")
    noise: Reaction = Field(title="reaction to noise")
    odour: Reaction = Field(title="reaction to odour")
    other: Reaction = Field(title="reaction to anything else")


class Wings(SpeciesPart):
    kind: Literal["wings"] = "wings"
    heavy_rate: Inches = Field(title="rate above normal load")
    manoeuvrability: Literal["A", "B", "C", "D", "E"] = "E"
    safe_turns: Annotated[int, Field(ge=1, le=999, title="stamina aloft")]
    rest_turns: Annotated[int, Field(ge=1, le=99, title="rest needed")]
