"""The sheets of characters and monsters. One sheet serves every rule set, so none is ever lost."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from wayworn.core.changes import changes, field_changes
from wayworn.core.model import Frozen, Percent, Small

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
    intelligence: Score = Field(default=10, title="INT")
    wisdom: Score = Field(default=10, title="WIS")
    dexterity: Score = Field(default=10, title="DEX")
    constitution: Score = Field(default=10, title="CON")
    charisma: Score = Field(default=10, title="CHA")
    comeliness: Score = Field(default=10, title="COM")

    @model_validator(mode="after")
    def _only_eighteen_is_exceptional(self) -> Self:
        if self.exceptional and self.strength != 18:
            raise ValueError("Only a strength of 18 takes a percentile.")
        return self

    @property
    def written_strength(self) -> str:
        return f"18/{self.exceptional % 100:02}" if self.exceptional else str(self.strength)


@changes.register(Scores)
def _(new: Scores, old: Scores) -> Iterator[str]:
    if new.written_strength != old.written_strength:
        yield f"STR {new.written_strength} (was {old.written_strength})"
    yield from field_changes(new, old, *list(Scores.model_fields)[2:])


def read_strength(written: str) -> tuple[int, int]:
    """'18/76' as (18, 76), '18/00' as (18, 100), '12' as (12, 0)."""
    match = re.fullmatch(r"\s*(?:18\s*[/(:]\s*([0-9]{1,2}|100)\)?|([0-9]{1,2}))\s*", written)
    if not match or (match[2] and not 1 <= int(match[2]) <= 25):
        raise ValueError("Write a strength from 1 to 25, or one such as 18/76.")
    return (int(match[2]), 0) if match[2] else (18, int(match[1]) or 100)


class Character(Frozen):
    kind: Literal["character"] = "character"
    character_class: CharacterClass = Field(default="fighter", title="class")
    level: Small = 1
    scores: Scores = Scores()
    move: Feet = 40
    encumbrance: Literal["none", "encumbered", "severe"] = "none"
    endurance_skill: bool = Field(default=False, title="skilled in endurance")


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
