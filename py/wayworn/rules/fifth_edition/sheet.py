"""What fifth edition adds to a character."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.model import Part
from wayworn.rules.api.moment import Moment

SPEED = 30
LEAST_BONUS, MOST_BONUS = -10, 30
Bonus = Annotated[int, Field(ge=LEAST_BONUS, le=MOST_BONUS)]


class Bonuses(Part):
    kind: Literal["bonuses"] = "bonuses"
    con_save: Bonus | None = Field(default=None, title="CON save")  # None is CON's modifier
    survival: Bonus = Field(default=0, title="Survival")


def modifier(score: int) -> int:
    return (score - 10) // 2


def con_save(m: Moment) -> int:
    own = m.part(Bonuses).con_save
    return modifier(m.character.scores.constitution) if own is None else own
