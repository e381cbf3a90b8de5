"""The sheets of land animals and flying mounts. Each carries its own copy of its species."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from wayworn.core.changes import changes, field_changes
from wayworn.core.model import Frozen, Name, Tagged

MOST_GOLD = 1_000_000
Gold = Annotated[int, Field(ge=0, le=MOST_GOLD)]  # weight: 10 gp to the pound
Inches = Annotated[int, Field(ge=0, le=99)]
Appetite = Annotated[float, Field(ge=0, le=1000)]
Band = Literal["none", "normal", "heavy", "overloaded"]


class SpeciesPart(Tagged):
    """The figures of a species that only one rule set reads."""


class Species(Frozen):
    name: Name
    rate: Inches  # up to normal load; a flyer's is in the air
    normal_load: Gold
    max_load: Gold = Field(title="maximum load")
    food: Appetite = Field(default=0, title="daily rations of food")
    water: Appetite = Field(default=0, title="daily rations of water")
    parts: tuple[SpeciesPart, ...] = ()

    @model_validator(mode="after")
    def _max_is_at_least_normal(self) -> Self:
        if self.max_load < self.normal_load:
            raise ValueError("The maximum load cannot be under the normal load.")
        return self


@changes.register(Species)
def _(new: Species, old: Species) -> Iterator[str]:
    if new.name != old.name:
        yield f"species {new.name} (was {old.name})"
        return
    yield from field_changes(new, old, "rate", "normal_load", "max_load", "food", "water")
    before = {type(part): part for part in old.parts}
    for part in new.parts:
        if type(part) in before:
            yield from changes(part, before[type(part)])
        else:
            yield "the species has figures of its own"


class Laden(Frozen):
    """As typed, for a campaign that does not weigh loads."""

    load: Band = "none"
    weight: Gold | None = Field(default=None, title="load in gp")  # when given, it decides the band

    species: Species

    @property
    def least_weight(self) -> int:
        """That would mean the same in a campaign that does. A tenth of normal is the tack."""
        normal, most = self.species.normal_load, self.species.max_load
        bands = {"none": 0, "normal": normal // 10, "heavy": normal + 1, "overloaded": most + 1}
        return bands[self.load] if self.weight is None else self.weight


class Animal(Laden):
    kind: Literal["animal"] = "animal"
    dogs: Annotated[int, Field(ge=1, le=7)] = 7  # in a sled team
    grazes: bool = Field(default=True, title="grazing")


class Flyer(Laden):
    kind: Literal["flyer"] = "flyer"
    grazes: bool = Field(default=True, title="feeding itself")
    altitude_yards: Annotated[int, Field(ge=0, le=5000, title="altitude in yards")] = 100
    kept_aloft: bool = Field(default=False, title="forced to stay up when it tires")  # F5
