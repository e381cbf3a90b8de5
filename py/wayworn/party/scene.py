"""Where a group is, and what it is doing there (C9, J2)."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.model import MOST_SECONDS, Count, Frozen, HasParts, Label, Name, Prose, Track
from wayworn.party.activity import Activity
from wayworn.party.camp import Camp, Rota
from wayworn.party.diary import Diary
from wayworn.party.lands import ROAD, Land, LandName, Terrain
from wayworn.party.route import Travel

Place = Literal["wilderness", "dungeon", "town"]
MOST_FINDS = 20
# Setting the clock back can put one before day 1.
Instant = Annotated[int, Field(ge=-MOST_SECONDS, le=MOST_SECONDS)]


class Scene(HasParts):
    name: Label = ""
    place: Place = "wilderness"
    terrain: Terrain = "normal"  # the going underfoot
    land: LandName = "plains"  # the country around, even on a road
    on_road: bool = False
    has_water: bool = True
    grazing: bool = True
    safe: bool = False
    stands: bool = False  # it is from before lands set the scene, and holds until the land changes

    @property
    def underfoot(self) -> str:
        return ROAD if self.on_road else self.land

    @property
    def sheltered(self) -> bool:
        return self.safe or self.place == "town"

    @property
    def by_water(self) -> bool:
        return self.has_water or self.place == "town"

    def entering(self, land: Land, around: Land) -> "Scene":
        """`around` is the land of this scene, which a road runs on through."""
        if self.stands and land.name == self.underfoot:
            return self
        country = around if land.name == ROAD else land
        return self.but(
            land=country.name,
            on_road=land.name == ROAD,
            terrain=land.going,
            has_water=country.water and self.place != "dungeon",
            grazing=country.grazing,
            stands=False,
        )

    def moved_to(self, place: Place, around: Land) -> "Scene":
        """A dungeon has no water, and the land's is there again on coming out.

        Another kind of place is not safe just because this one was (C12).
        """
        if place == self.place:
            return self
        if "dungeon" not in (place, self.place):
            return self.but(place=place, safe=False)
        outside = place != "dungeon" and not self.stands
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


class Group(Frozen):
    id: Count = 0
    name: Name = "The party"
    activity: Activity = "rest"
    before_fight: Activity = "rest"
    since: Instant = 0  # it took up this activity
    scene: Scene = Scene()
    went_in: Instant = 0  # to the dungeon that it is in (J6)
    travel: Travel = Travel()
    diary: Diary = Diary()
    camp: Camp | None = None
    rota: Rota = ()
    light_bearer: Count | None = None  # of its last torch or lantern (L5)
    left_by: Count | None = None  # the group that travelled on without these members (C5)
    tracks: tuple[Track, ...] = ()  # one at its starting value is left out

    @property
    def doing(self) -> Activity:
        """A march that has gone on too long is a forced one (J3)."""
        overlong = self.travel.overlong and self.scene.place != "dungeon"
        return "forced-march" if overlong and self.activity == "march" else self.activity
