"""Where a group is, and the places that it has been (J2, J3)."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.model import Frozen, HasParts, Label, Name, Prose
from wayworn.world.lands import ROAD, Land, LandName, Terrain

Place = Literal["wilderness", "dungeon", "town"]
MOST_FINDS = 20


class Scene(HasParts):
    name: Label = ""
    place: Place = "wilderness"
    terrain: Terrain = "normal"  # the going underfoot
    land: LandName = "plains"  # the country around, even on a road
    on_road: bool = False
    has_water: bool = True
    found_water: bool = False  # it has water only because they looked, until they move on (J7)
    grazing: bool = True
    safe: bool = False
    predates_lands: bool = False  # from an old save, so it holds until the land changes

    @property
    def underfoot(self) -> str:
        return ROAD if self.on_road else self.land

    @property
    def unnamed(self) -> "Scene":
        """As a member's rules see it."""
        return self.but(name="") if self.name else self

    @property
    def sheltered(self) -> bool:
        return self.safe or self.place == "town"

    @property
    def by_water(self) -> bool:
        return self.has_water or self.place == "town"

    def entering(self, land: Land, around: Land) -> "Scene":
        """`around` is the land of this scene, which a road runs on through."""
        if self.predates_lands and land.name == self.underfoot:
            return self
        country = around if land.name == ROAD else land
        return self.but(
            land=country.name,
            on_road=land.name == ROAD,
            terrain=land.going,
            has_water=country.water and self.place != "dungeon",
            found_water=False,
            grazing=country.grazing,
            predates_lands=False,
        )

    def moved_to(self, place: Place, around: Land) -> "Scene":
        """A dungeon has no water, and the land's is there again on coming out.

        Another kind of place is not safe just because this one was (C12).
        """
        if place == self.place:
            return self
        if "dungeon" not in (place, self.place):
            return self.but(place=place, safe=False)
        outside = place != "dungeon" and not self.predates_lands
        return self.but(place=place, safe=False, has_water=outside and around.water)


class Site(Frozen):
    """A named place, as it was at the last visit."""

    name: Name
    land: LandName = "plains"
    on_road: bool = False
    has_water: bool = True
    town: bool = False
    safe: bool = False
    notes: Prose = ""
    notes_shown: bool = False  # to the players
    finds: Annotated[tuple[Prose, ...], Field(max_length=MOST_FINDS)] = ()

    @property
    def underfoot(self) -> str:
        return ROAD if self.on_road else self.land
