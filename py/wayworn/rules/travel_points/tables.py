"""The tables of P, which the referee can edit, and its switch."""

from typing import Annotated, ClassVar, Literal, get_args

from pydantic import Field

from wayworn.core.model import Options
from wayworn.world.lands import ROAD, WATERS, InSix, Land, LandColumns, Rows

OwnTask = Literal["search", "search-thoroughly", "forage", "hunt", "track"]
Task = OwnTask | Literal["find-water"]  # J7
Points = Annotated[int, Field(ge=1, le=24)]

TASKS: tuple[Task, ...] = get_args(OwnTask)


class Crossing(LandColumns):
    kind: Literal["crossing"] = "crossing"
    points: Points = Field(default=1, title="Points to cross")
    track: InSix = Field(default=3, title="Track, in 6")

    built_in: ClassVar[Rows] = {
        **{name: {"track": 0} for name in (ROAD, *WATERS)},
        "hills": {"points": 2},
        "forest": {"points": 2},
        "swamp": {"points": 2, "track": 2},
        "jungle": {"points": 3},
        "mountains": {"points": 3, "track": 2},
        "desert": {"points": 3, "track": 2},
    }
    in_summary = ("points",)
    not_of_roads = ("track",)


def points_to_cross(land: Land) -> int:
    return land.part(Crossing).points


class TravelOptions(Options):
    kind: Literal["travel-points"] = "travel-points"
    skipped_rest: Literal["penalty", "fatigue"] = "penalty"  # P9
    points_by_rate: tuple[Points, Points, Points, Points] = (2, 3, 4, 6)  # 10', 20', 30', 40'
    task_costs: tuple[Points, Points, Points, Points, Points] = (2, 4, 2, 2, 2)
    water_points: Points = 2  # J7
    search: tuple[InSix, InSix] = (2, 5)
    yield_dice: Annotated[int, Field(ge=0, le=20)] = 1
    yield_sides: Annotated[int, Field(ge=1, le=100)] = 6
    slow_weather_points: InSix = 1  # J4

    def points_at(self, feet: float) -> int:
        return self.points_by_rate[min(int(feet // 10), 4) - 1] if feet >= 10 else 0

    def cost_of(self, task: Task) -> int:
        return self.water_points if task == "find-water" else self.task_costs[TASKS.index(task)]

    def in_six(self, task: Task, land: Land) -> int:
        if task in ("search", "search-thoroughly"):
            return self.search[TASKS.index(task)]
        return {"hunt": land.hunt, "track": land.part(Crossing).track}.get(task, land.forage)
