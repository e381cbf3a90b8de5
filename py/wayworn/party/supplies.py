"""Food and water: the party's stores, and what a member has had (C6)."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.model import Count, Frozen
from wayworn.party.loads import Coins

Ration = Literal["none", "short", "full"]
Course = Literal["food", "water"]
Flame = Literal["torch", "lantern"]  # what can be lit from the stores (L5)
Store = Literal["food", "water", "fodder"]
SHARE: dict[Ration, float] = {"none": 0, "short": 0.5, "full": 1}
MOST_RATIONS = 1_000_000
MOST_DAYS_WITHOUT = 9999

Rations = Annotated[float, Field(ge=0, le=MOST_RATIONS)]  # one is a person's need for a day
Lights = Annotated[int, Field(ge=0, le=MOST_RATIONS)]


class Stores(Frozen):
    counted: bool = False
    food: Rations = 0
    water: Rations = 0
    fodder: Rations = 0
    skins: Rations = 0  # the water that they hold, and are refilled to
    torches: Lights | None = None  # None is not counted
    oil: Lights | None = None
    treasure: Coins = 0
    carrier: Count = 0  # the group that has it all

    def holds(self, store: Store) -> float:
        return {"food": self.food, "water": self.water, "fodder": self.fodder}[store]

    def changed(self, store: Store, rations: float) -> "Stores":
        left = round(self.holds(store) + rations, 2)
        return self.but(**{store: min(max(left, 0.0), float(MOST_RATIONS))})


class Diet(Frozen):
    """A member's food, or their water."""

    needed: bool = True
    allowed: Ration = "full"
    had: Ration = "none"  # so far today
    denied: bool = False  # goes without today, because the stores fell short
    days_without: Annotated[int, Field(ge=0, le=MOST_DAYS_WITHOUT)] = 0

    @property
    def by_dawn(self) -> Ration:
        """What today will have brought once the day's meal is served."""
        if not self.needed:
            return "full"
        return self.had if self.denied else max(self.had, self.allowed, key=SHARE.__getitem__)

    def closed(self) -> "Diet":
        days = min(self.days_without + 1, MOST_DAYS_WITHOUT) if self.had == "none" else 0
        return self.but(had="none", denied=False, days_without=days)
