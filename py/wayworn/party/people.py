"""The sheets of characters and monsters. One sheet serves every rule set, so none is ever lost."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from wayworn.model import Frozen, Name, Percent, Small

Score = Annotated[int, Field(ge=1, le=25)]
Feet = Annotated[int, Field(ge=0, le=999)]
CharacterClass = Literal[
    "fighter", "paladin", "ranger", "cleric", "druid",
    "magic-user", "illusionist", "thief", "assassin", "monk",
]  # fmt: skip
FIGHTER_TYPES = frozenset({"fighter", "paladin", "ranger"})

_HIT_DICE = re.compile(r"(1/2|[0-9]{1,2})([+-][0-9]{1,2})?\**")
_TYPESET = str.maketrans({"½": "1/2", "\u2013": "-", "\u2212": "-", " ": None})


class Scores(Frozen):
    strength: Score = 10
    exceptional: Percent = 0  # the 76 of 18/76; 100 is 18/00
    intelligence: Score = 10
    wisdom: Score = 10
    dexterity: Score = 10
    constitution: Score = 10
    charisma: Score = 10
    comeliness: Score = 10

    @model_validator(mode="after")
    def _only_eighteen_is_exceptional(self) -> Self:
        if self.exceptional and self.strength != 18:
            raise ValueError("Only a strength of 18 takes a percentile.")
        return self

    @property
    def written_strength(self) -> str:
        return f"18/{self.exceptional % 100:02}" if self.exceptional else str(self.strength)


def read_strength(written: str) -> tuple[int, int]:
    """'18/76' as (18, 76), '18/00' as (18, 100), '12' as (12, 0)."""
    match = re.fullmatch(r"\s*(?:18\s*[/(:]\s*([0-9]{1,2}|100)\)?|([0-9]{1,2}))\s*", written)
    if not match or (match[2] and not 1 <= int(match[2]) <= 25):
        raise ValueError("Write a strength from 1 to 25, or one such as 18/76.")
    return (int(match[2]), 0) if match[2] else (18, int(match[1]) or 100)


class Spell(Frozen):
    level: Annotated[int, Field(ge=1, le=7)]
    name: Name


class Gear(Frozen):
    name: Name
    load: Small
    dropped: bool = False


class Hero(Frozen):
    """The One Ring's part of a sheet."""

    strength: Annotated[int, Field(ge=1, le=20)] = 5
    endurance: Annotated[int, Field(ge=1, le=99)] = 25  # the maximum
    load: Small = 0  # besides the gear
    gear: Annotated[tuple[Gear, ...], Field(max_length=50)] = ()
    vigour: Annotated[int, Field(ge=0, le=9)] = 0  # of their mount

    @property
    def carried(self) -> int:
        return self.load + sum(item.load for item in self.gear if not item.dropped)


class Character(Frozen):
    kind: Literal["character"] = "character"
    character_class: CharacterClass = "fighter"
    level: Small = 1
    scores: Scores = Scores()
    move: Feet = 40
    encumbrance: Literal["none", "encumbered", "severe"] = "none"
    endurance_skill: bool = False
    animal_handling: bool = False
    animal_lore: bool = False
    airborne_riding: bool = False
    straps: Literal["none", "lower", "full"] = "lower"
    spells: Annotated[tuple[Spell, ...], Field(max_length=100)] = ()
    hero: Hero = Hero()


def _tidy_hit_dice(written: str) -> str:
    plain = written.translate(_TYPESET)
    if len(plain) > 12 or not _HIT_DICE.fullmatch(plain):
        raise ValueError("Write hit dice such as 2, 1-1, 3+1 or 1/2.")
    return plain


class Monster(Frozen):
    kind: Literal["monster"] = "monster"
    hit_dice: Annotated[str, AfterValidator(_tidy_hit_dice)] = "1"
    move: Feet = 40

    @property
    def hit_dice_sum(self) -> int:
        """As written: 3+1 is 4. A half counts 0, and stars nothing (D1)."""
        match = _HIT_DICE.fullmatch(self.hit_dice)
        assert match
        return (0 if match[1] == "1/2" else int(match[1])) + int(match[2] or 0)
