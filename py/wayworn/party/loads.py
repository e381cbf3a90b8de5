"""Weights, in coins at ten to the pound (L1, L2)."""

from typing import Annotated

from pydantic import Field

MOST_COINS = 10_000_000
Coins = Annotated[int, Field(ge=0, le=MOST_COINS)]
RATION = 20  # of food or fodder; a torch or a flask of oil weighs the same
WATER = 2 * RATION

# The most that can be carried at 40', 30', 20' and 10'.
Limits = tuple[int, int, int, int]


def feet_under(load: int, limits: Limits) -> int:
    return 10 * sum(load <= limit for limit in limits)
