"""The tables of P, which the referee can edit, and its switch."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from wayworn.model import Options
from wayworn.party.scene import Land

Task = Literal["search", "search-thoroughly", "forage", "hunt", "track"]
Points = Annotated[int, Field(ge=1, le=24)]
InSix = Annotated[int, Field(ge=0, le=6)]
ByLand = Annotated[tuple[InSix, ...], Field(min_length=6, max_length=6)]

LANDS: tuple[Land, ...] = get_args(Land)  # the road comes first, and has no chances of its own
TASKS: tuple[Task, ...] = get_args(Task)


class TravelOptions(Options):
    kind: Literal["travel-points"] = "travel-points"
    skipped_rest: Literal["penalty", "fatigue"] = "penalty"  # P9
    points_by_rate: tuple[Points, Points, Points, Points] = (2, 3, 4, 6)  # 10', 20', 30', 40'
    crossing: Annotated[tuple[Points, ...], Field(min_length=7, max_length=7)] = (
        1, 1, 2, 2, 2, 3, 3,
    )  # fmt: skip
    task_costs: tuple[Points, Points, Points, Points, Points] = (2, 4, 2, 2, 2)
    search: tuple[InSix, InSix] = (2, 5)
    forage: ByLand = (4, 3, 5, 5, 2, 1)
    hunt: ByLand = (3, 3, 3, 2, 2, 1)
    track: ByLand = (3, 3, 3, 2, 2, 2)
    yield_dice: Annotated[int, Field(ge=0, le=20)] = 1
    yield_sides: Annotated[int, Field(ge=1, le=100)] = 6

    def points_at(self, feet: float) -> int:
        return self.points_by_rate[min(int(feet // 10), 4) - 1] if feet >= 10 else 0

    def cost_to_cross(self, land: Land) -> int:
        return self.crossing[LANDS.index(land)]

    def cost_of(self, task: Task) -> int:
        return self.task_costs[TASKS.index(task)]

    def in_six(self, task: Task, land: Land) -> int:
        if task in ("search", "search-thoroughly"):
            return self.search[TASKS.index(task)]
        row = {"forage": self.forage, "hunt": self.hunt, "track": self.track}[task]
        return row[LANDS.index(land) - 1]
