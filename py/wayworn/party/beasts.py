"""The sheets of land animals and flying mounts. Each carries its own copy of its species."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from wayworn.core.changes import changes, field_changes
from wayworn.core.model import Frozen, Name, Small

Gold = Annotated[int, Field(ge=0, le=1_000_000)]  # weight: 10 gp to the pound
Inches = Annotated[int, Field(ge=0, le=99)]
Appetite = Annotated[float, Field(ge=0, le=1000)]
Days = Annotated[int, Field(ge=1, le=99)]
Band = Literal["none", "normal", "heavy", "overloaded"]
Trigger = Literal["fire", "weather", "noise", "odour", "other"]
Family = Literal["horse", "draft horse", "camel", "mule", "dog", "elephant", "yak", "other"]


def _rising(numbers: tuple[int, ...]) -> tuple[int, ...]:
    if len(numbers) not in (2, 3) or list(numbers) != sorted(numbers):
        raise ValueError("Give two or three rising numbers, such as 4 9 11.")
    return numbers


Reaction = Annotated[tuple[Annotated[int, Field(ge=1, le=13)], ...], AfterValidator(_rising)]


class BaseSpecies(Frozen):
    """What land and flying species have in common."""

    name: Name
    normal_load: Gold
    max_load: Gold = Field(title="maximum load")
    food: Appetite = Field(default=0, title="daily rations of food")
    water: Appetite = Field(default=0, title="daily rations of water")

    @model_validator(mode="after")
    def _max_is_at_least_normal(self) -> Self:
        if self.max_load < self.normal_load:
            raise ValueError("The maximum load cannot be under the normal load.")
        return self


@changes.register(BaseSpecies)
def _(new: BaseSpecies, old: BaseSpecies) -> Iterator[str]:
    if new.name != old.name:
        yield f"species {new.name} (was {old.name})"
    else:
        yield from field_changes(new, old, *type(new).model_fields)


class Species(BaseSpecies):
    family: Family = Field(default="other", title="notes as for")  # B13
    # Up to normal load, and above it.
    normal: tuple[Inches, Inches] = Field(title="rates on normal ground")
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


class FlyingSpecies(BaseSpecies):
    move: tuple[Inches, Inches]
    manoeuvrability: Literal["A", "B", "C", "D", "E"] = "E"
    safe_turns: Annotated[int, Field(ge=1, le=999, title="stamina aloft")]
    rest_turns: Annotated[int, Field(ge=1, le=99, title="rest needed")]


class Laden(Frozen):
    """As typed, for a campaign that does not weigh loads."""

    load: Band = "none"
    weight: Gold | None = Field(default=None, title="load in gp")  # when given, it decides the band

    species: BaseSpecies

    @property
    def least_weight(self) -> int:
        """That would mean the same in a campaign that does. A tenth of normal is the tack."""
        normal, most = self.species.normal_load, self.species.max_load
        bands = {"none": 0, "normal": normal // 10, "heavy": normal + 1, "overloaded": most + 1}
        return bands[self.load] if self.weight is None else self.weight


class Animal(Laden):
    kind: Literal["animal"] = "animal"
    species: Species
    dogs: Annotated[int, Field(ge=1, le=7)] = 7  # in a sled team
    grazes: bool = Field(default=True, title="grazing")


class Flyer(Laden):
    kind: Literal["flyer"] = "flyer"
    species: FlyingSpecies
    grazes: bool = Field(default=True, title="feeding itself")
    altitude_yards: Annotated[int, Field(ge=0, le=5000, title="altitude in yards")] = 100
    kept_aloft: bool = Field(default=False, title="forced to stay up when it tires")  # F5
