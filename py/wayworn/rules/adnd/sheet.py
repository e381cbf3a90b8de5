"""A cleric's part of the character sheet."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.model import Frozen, Name, Part


class Spell(Frozen):
    level: Annotated[int, Field(ge=1, le=7)]
    name: Name


class Spellbook(Part):
    kind: Literal["spellbook"] = "spellbook"
    spells: Annotated[tuple[Spell, ...], Field(max_length=100, title="the spell")] = ()
