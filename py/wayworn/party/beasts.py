"""The sheets of land animals and flying mounts. Each carries its own copy of its species."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from wayworn.model import Frozen, Label, Name, Small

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


class Bearer(Frozen):
    """What land and flying species have in common."""

    name: Name
    normal_load: Gold
    max_load: Gold
    food: Appetite = 0  # rations a day
    water: Appetite = 0

    @model_validator(mode="after")
    def _max_is_at_least_normal(self) -> Self:
        if self.max_load < self.normal_load:
            raise ValueError("The maximum load cannot be under the normal load.")
        return self


class Species(Bearer):
    family: Family = "other"  # chooses the species notes (B13)
    normal: tuple[Inches, Inches]  # up to normal load, and above it
    rugged: tuple[Inches, Inches]
    very_rugged: tuple[Inches, Inches]
    warm_water: Appetite = 0  # more water when the day's high is over 50 F
    food_tolerance: Days = 6
    water_tolerance: Days = 3
    reserve_days: Small = 0  # lean days that it shrugs off, and refills for afterwards
    fire: Reaction
    weather: Reaction
    noise: Reaction
    odour: Reaction
    other: Reaction


class FlyingSpecies(Bearer):
    move: tuple[Inches, Inches]
    manoeuvrability: Literal["A", "B", "C", "D", "E"] = "E"
    safe_turns: Annotated[int, Field(ge=1, le=999)]
    rest_turns: Annotated[int, Field(ge=1, le=99)]


class Quirk(Frozen):
    """R8."""

    name: Name
    trigger: Trigger | None = None
    shift: Annotated[int, Field(ge=-11, le=11)] = 0
    balks_at: Label = ""


class Laden(Frozen):
    load: Band = "none"
    weight: Gold | None = None  # when given, it decides the band

    def band_within(self, normal_load: float, max_load: float) -> Band:
        if self.weight is None:
            return self.load
        if self.weight > max_load:
            return "overloaded"
        return "heavy" if self.weight > normal_load else "normal" if self.weight else "none"


class Animal(Laden):
    kind: Literal["animal"] = "animal"
    species: Species
    dogs: Annotated[int, Field(ge=1, le=7)] = 7  # in a sled team
    grazes: bool = True
    used_to_campfire: bool = False
    used_to_noise: bool = False
    quirks: Annotated[tuple[Quirk, ...], Field(max_length=20)] = ()


class Flyer(Laden):
    kind: Literal["flyer"] = "flyer"
    species: FlyingSpecies
    grazes: bool = True
    altitude_yards: Annotated[int, Field(ge=0, le=5000)] = 100
    kept_aloft: bool = False  # forced to stay up when it tires (F5)
