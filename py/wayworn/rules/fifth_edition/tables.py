"""The switch between editions, and what each land asks of travellers (E1, E7, E8)."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from wayworn.core.model import Options
from wayworn.rules.api.moment import Moment, Surroundings
from wayworn.world.lands import LandColumns, Rows

Pace = Literal["slow", "normal", "fast"]
DC = Annotated[int, Field(ge=0, le=40)]


class Edition(Options):
    kind: Literal["fifth-edition"] = "fifth-edition"
    year: Literal["2024", "2014"] = Field(default="2024", title="the rules of")


def is_2014(source: Moment | Surroundings) -> bool:
    return source.options(Edition).year == "2014"


class Overland(LandColumns):
    """The defaults are those of the hills."""

    kind: Literal["overland"] = "overland"
    fastest_pace: Pace = Field(default="normal", title="Fastest pace (2024)")
    navigation: DC = Field(default=10, title="Navigation DC")
    foraging: DC = Field(default=15, title="Foraging DC")

    built_in: ClassVar[Rows] = {
        "plains": {"fastest_pace": "fast", "navigation": 5},
        "forest": {"navigation": 15, "foraging": 10},
        "jungle": {"navigation": 15, "foraging": 10},
        "desert": {"foraging": 20},
        "swamp": {"fastest_pace": "slow", "navigation": 15, "foraging": 10},
        "mountains": {"fastest_pace": "slow", "navigation": 15, "foraging": 20},
    }
    in_summary = ("navigation", "foraging")
    not_of_roads = ("fastest_pace", *in_summary)
