"""These rules' parts of a character's sheet, an animal's, and the scene."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.model import Frozen, Label, Name, Part
from wayworn.rules.animals.breeds import Trigger


class Quirk(Frozen):
    """R8."""

    name: Name
    trigger: Trigger | None = None
    shift: Annotated[int, Field(ge=-11, le=11)] = 0
    balks_at: Label = ""


class Temperament(Part):
    kind: Literal["temperament"] = "temperament"
    used_to_campfire: bool = Field(default=False, title="used to a campfire")
    used_to_noise: bool = Field(default=False, title="used to familiar noise")
    quirks: Annotated[tuple[Quirk, ...], Field(max_length=20, title="the quirk")] = ()


class Riding(Part):
    kind: Literal["riding"] = "riding"
    animal_handling: bool = Field(default=False, title="skilled in animal handling")
    animal_lore: bool = Field(default=False, title="skilled in animal lore")
    airborne_riding: bool = Field(default=False, title="skilled in airborne riding")
    straps: Literal["none", "lower", "full"] = "lower"


Zone = Literal["arctic", "subarctic", "temperate", "subtropical", "tropical"]


class Climate(Part):
    kind: Literal["climate"] = "climate"
    zone: Zone = "temperate"
    high_fahrenheit: Annotated[int, Field(ge=-100, le=150)] = 50
