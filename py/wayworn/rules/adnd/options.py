"""The switches for A, and the figures that rest on a single source."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.model import Options
from wayworn.rules.api.moment import Moment

Figure = Annotated[int, Field(ge=-999, le=99_999)]
Godlike = Annotated[tuple[Figure, ...], Field(min_length=7, max_length=7)]  # scores 19 to 25
SpellLevels = Annotated[
    tuple[Annotated[int, Field(ge=1, le=7)], ...], Field(min_length=14, max_length=14)
]


class AdndOptions(Options):
    kind: Literal["adnd"] = "adnd"
    starving: bool = False  # A11: on in a new campaign, and so off in an older save
    ordinary_activity: Literal["holds", "clears"] = "holds"  # A3
    exceptional_strength: Literal["to-16", "two-rows"] = "to-16"  # A5
    wsg_fails_from: Annotated[int, Field(ge=2, le=21)] = 19  # A1
    endurance_multiplies: Annotated[int, Field(ge=1, le=9)] = 2  # A2
    godlike_hit: Godlike = (3, 3, 4, 4, 5, 6, 7)
    godlike_damage: Godlike = (7, 8, 9, 10, 11, 12, 14)
    godlike_weight: Godlike = (4500, 5000, 6000, 7500, 9000, 12000, 15000)
    godlike_missile: Godlike = (3, 3, 4, 4, 4, 5, 5)
    godlike_ac: Godlike = (-4, -4, -5, -5, -5, -6, -6)
    godlike_hp: Godlike = (5, 5, 6, 6, 6, 7, 7)
    godlike_spells: SpellLevels = (1, 4, 2, 4, 3, 5, 4, 5, 5, 5, 6, 6, 6, 7)  # two a score
    godlike_reaction: Godlike = (40, 45, 50, 55, 60, 65, 70)
    wisdom_for_6th_and_7th: tuple[Figure, Figure] = (17, 18)
    intelligence_for_4th_to_9th: Annotated[
        tuple[Figure, ...], Field(min_length=6, max_length=6)
    ] = (9, 10, 12, 14, 16, 18)


def highest_pass(score: int, m: Moment) -> int:
    """The highest d20 that passes a check against this score (A1)."""
    return min(score, m.options(AdndOptions).wsg_fails_from - 1) if "wsg" in m.rules else score
