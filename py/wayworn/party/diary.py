"""What a group notes through the day, until its record is written."""

from typing import Annotated

from pydantic import Field

from wayworn.core.model import Count, Frozen, Label, Prose
from wayworn.world.route import Travel

MOST_NOTED = 40  # places, or encounters, in one day
Offset = Annotated[int, Field(ge=-(10**18), le=10**18)]


class Spot(Frozen):
    """A named place, and how far beyond it. With no name, it is nowhere in particular."""

    place: Label = ""
    distance: Offset = 0
    hexes: Offset = 0

    def after(self, today: Travel) -> "Spot":
        if not self.place:
            return self
        return self.but(distance=self.distance + today.distance, hexes=self.hexes + today.hexes)

    def before(self, today: Travel) -> "Spot":
        return self.but(distance=self.distance - today.distance, hexes=self.hexes - today.hexes)


class Straying(Frozen):
    """Where they lost the way."""

    spot: Spot
    reached: Count  # how many of today's places came before that
    days: Count = 0  # that have closed since
    truly: Annotated[tuple[Label, ...], Field(max_length=MOST_NOTED)] = ()  # today's hexes (M5)

    def last_spot(self, travel: Travel) -> Spot:
        """The last place that they were really at."""
        if not self.truly:
            return self.spot
        return Spot(place=self.truly[-1], distance=sum(leg.covered for leg in travel.route[:1]))


class Diary(Frozen):
    """Its places are as the group believes them."""

    start: Spot = Spot()
    reached: Annotated[tuple[Label, ...], Field(max_length=MOST_NOTED)] = ()
    # The last named place, less today's travel, so that covering ground need not change it.
    landmark: Spot = Spot()
    days_astray: Count = 0  # as they have found out today, and today is one of them
    begun_late: bool = False  # the day was under way when its campaign was upgraded
    # Secret:
    met: Annotated[tuple[Prose, ...], Field(max_length=MOST_NOTED)] = ()  # empty without a table
    straying: Straying | None = None
