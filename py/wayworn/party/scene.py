"""Where a group is, and what it is doing there (C9)."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.model import MOST_SECONDS, Count, Frozen, HasParts, Label, Name, Track
from wayworn.party.activity import Activity

Place = Literal["wilderness", "dungeon", "town"]
Terrain = Literal["normal", "rugged", "very-rugged"]
Land = Literal["road", "plains", "hills", "forest", "swamp", "mountains", "desert"]
Region = Literal["border", "wild", "dark"]


class Scene(HasParts):
    name: Label = ""
    place: Place = "wilderness"
    terrain: Terrain = "normal"  # the going underfoot
    land: Land = "plains"  # the country around
    has_water: bool = False
    safe: bool = False

    def land_around(self, crossed: Land) -> Land:
        """A road runs through the land that was there before (P4)."""
        return self.land if crossed == "road" else crossed


class Group(Frozen):
    id: Count = 0
    name: Name = "The party"
    activity: Activity = "rest"
    before_fight: Activity = "rest"
    # When it took up this activity. Setting the clock back can put that before day 1.
    since: Annotated[int, Field(ge=-MOST_SECONDS, le=MOST_SECONDS)] = 0
    scene: Scene = Scene()
    tracks: tuple[Track, ...] = ()  # one at its starting value is left out


class Leg(Frozen):
    """One hex, or one stretch, of a planned route."""

    label: Label = ""
    land: Land = "plains"
    terrain: Terrain = "normal"
    region: Region = "wild"
    miles: Annotated[int, Field(ge=1, le=200)] = 6
