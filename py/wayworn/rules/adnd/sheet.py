"""These rules' parts of the character sheet."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.model import Frozen, Name, Part, Small


class Spell(Frozen):
    level: Annotated[int, Field(ge=1, le=7)]
    name: Name


class Spellbook(Part):
    kind: Literal["spellbook"] = "spellbook"
    spells: Annotated[tuple[Spell, ...], Field(max_length=100, title="the spell")] = ()


class Tolerance(Part):
    """The days that a character can go without (A11). None is the book's figure."""

    kind: Literal["tolerance"] = "tolerance"
    food: Small | None = Field(default=None, title="days lasted without food")
    water: Small | None = Field(default=None, title="days lasted without water")
