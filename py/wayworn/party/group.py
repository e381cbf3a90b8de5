"""Those who are in one place, doing one thing (C9)."""

from typing import Annotated

from pydantic import Field

from wayworn.core.model import MOST_SECONDS, Count, Frozen, Name, Track
from wayworn.party.activity import TRAVEL, Activity
from wayworn.party.camp import Camp, Rota
from wayworn.party.diary import Diary
from wayworn.world.route import Travel
from wayworn.world.scene import Scene

# Setting the clock back can put one before day 1.
Instant = Annotated[int, Field(ge=-MOST_SECONDS, le=MOST_SECONDS)]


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
    def called(self) -> str:
        """Its name in the middle of a sentence. Only the first group's is not the referee's."""
        return self.name if self.id else "the party"

    @property
    def is_moving(self) -> bool:
        """By its own efforts, or aboard."""
        return self.activity in TRAVEL and self.scene.place != "dungeon"

    @property
    def is_aboard(self) -> bool:
        return self.travel.leg_aboard is not None and self.is_moving

    @property
    def is_travelling(self) -> bool:
        """By its own efforts."""
        return self.is_moving and self.travel.leg_aboard is None

    @property
    def fight_aside(self) -> Activity:
        """What it is doing, or will go back to when its fight ends."""
        return self.before_fight if self.activity == "fight" else self.activity

    @property
    def effort(self) -> Activity:
        """What its activity asks of its members: the hours aboard are rest (J8)."""
        return "rest" if self.is_aboard else self.activity
