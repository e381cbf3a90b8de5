"""One member of the party, whatever the rules."""

from typing import Annotated

from pydantic import Field

from wayworn.core.model import Count, HasParts, Name, Prose, Track
from wayworn.party.activity import Activity, Coping
from wayworn.party.beasts import Animal, Flyer
from wayworn.party.loads import Coins
from wayworn.party.people import Character, Monster
from wayworn.party.supplies import Diet

MOST_MEMBERS = 200

Sheet = Annotated[Character | Monster | Animal | Flyer, Field(discriminator="kind")]


class Body(HasParts):
    """All of a member that a rule may read as time passes.

    A forecast works equal members out once, so it cannot supply their names or notes.
    """

    id: Count = 0
    sheet: Sheet = Character()
    max_hp: Annotated[int, Field(ge=1, le=9999, title="maximum hp")] = 10
    damage: Count = 0
    ac: Annotated[int, Field(ge=-20, le=30, title="AC")] = 10
    carries: Coins = Field(default=0, title="coins carried")
    weight: Coins | None = Field(default=None, title="own weight in coins")  # to a mount
    stowed: Coins = 0  # their share of the stores and treasure (L2)
    group: Count = 0
    activity: Activity | None = None  # None follows the group
    for_the_fight: bool = False  # that activity was given during one, and ends with it (C12)
    coping: Coping | None = None
    rides: Count | None = None
    mounted: bool = True
    food: Diet = Diet()
    water: Diet = Diet()
    table_rolls: bool | None = None  # None follows the campaign
    stirred: bool = False  # today has not been spent wholly at rest (L6)
    away: bool = False
    dead: bool = False
    tracks: tuple[Track, ...] = ()  # one at its starting value is left out

    @property
    def hp(self) -> int:
        """Before any rule's effects; `Standing` has the figure to use."""
        return self.max_hp - self.damage

    @property
    def in_play(self) -> bool:
        return not (self.away or self.dead)

    @property
    def is_beast(self) -> bool:
        return self.sheet.kind in ("animal", "flyer")

    @property
    def gone_without(self) -> str:
        """Food, water, both or nothing, in words."""
        diets = {"food": self.food, "water": self.water}
        return " and ".join(course for course, diet in diets.items() if diet.days_without)

    @property
    def fully_fed(self) -> bool:
        return self.food.had == self.water.had == "full"

    @property
    def fed_by_dawn(self) -> bool:
        return self.food.by_dawn == self.water.by_dawn == "full"


class Member(Body):
    name: Name
    notes: Prose = ""
    notes_shown: bool = False  # to the players
