"""The figures of O1 and O4."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.model import Options
from wayworn.world.lands import InSix

Miles = Annotated[int, Field(ge=1, le=240)]
ON_NORMAL_GROUND = 24  # miles a day, at 120' (40')


class OseOptions(Options):
    """The ground is in miles a day at 120', since no whole percentage is two thirds."""

    kind: Literal["ose"] = "ose"
    rugged_miles: Miles = Field(default=16, title="miles a day on rugged ground")
    very_rugged_miles: Miles = Field(default=12, title="miles a day on very rugged ground")
    road_miles: Miles = Field(default=36, title="miles a day on a road")
    aloft_miles: Miles = Field(default=48, title="miles a day aloft")
    forage_in_six: InSix = Field(default=1, title="chance in 6 to forage")
    hunt_in_six: InSix = Field(default=1, title="chance in 6 to meet game")
