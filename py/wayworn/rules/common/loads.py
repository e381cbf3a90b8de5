"""Loads in coins, each band of them taking 10 feet off the move (L1)."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from wayworn.core.model import Options
from wayworn.rules.api.loads import Loads
from wayworn.rules.api.moment import Moment
from wayworn.world.figures import Weight, rising

BX_LIMITS = (400, 600, 800, 1600)


class LoadLimits(Options):
    kind: Literal["load-limits"] = "load-limits"
    coins: Annotated[tuple[Weight, Weight, Weight, Weight], AfterValidator(rising)] = Field(
        default=(350, 700, 1050, 1500),
        title="Load limits, in coins",
        examples=["At 12″", "At 9″", "At 6″", "At 3″"],
    )


class CoinLoads(Loads):
    """The most that can be carried at 40', 30', 20' and 10'. Unless given, the referee's own."""

    weighs = True

    def __init__(self, fixed: Sequence[int] = ()) -> None:
        self.fixed, self.options = fixed, None if fixed else LoadLimits

    def limits(self, m: Moment) -> Sequence[int]:
        return self.fixed or m.options(LoadLimits).coins

    def at_ease(self, m: Moment) -> int:
        return self.limits(m)[1]

    def feet(self, m: Moment) -> int:
        load = m.load
        return 10 * sum(load <= limit for limit in self.limits(m))

    def move(self, m: Moment) -> int:
        feet = self.feet(m)
        return m.character.move if feet == 40 else min(m.character.move, feet)
