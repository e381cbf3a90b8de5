"""Weights, in coins at ten to the pound (L1, L2)."""

from typing import Annotated, NamedTuple

from pydantic import Field

MOST_COINS = 10_000_000
Coins = Annotated[int, Field(ge=0, le=MOST_COINS)]


class Weights(NamedTuple):
    """Of one of each. Each divides the one before it, so that stowing can be exact."""

    water: int
    ration: int  # of food or fodder
    light: int  # a torch or a flask of oil
