"""Where a group is bound, and how far it has come (J3, J5)."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from wayworn.core.clock import HOUR
from wayworn.core.model import Count, Frozen, HasParts, Label, Seconds
from wayworn.world.hexes import Hex
from wayworn.world.lands import LandName, Terrain

# Distance is in whole units, so small that every usual speed is a whole number of them a second.
MILE = 1920 * HOUR
Distance = Annotated[int, Field(ge=0, le=10**15)]
MOST_LEGS = 200
MOST_WANDERED = MOST_LEGS  # hexes in one spell of being lost, which then comes to light
MOST_MILES = 1000  # of one leg
MOST_PUSH = 4  # any more hours, and the night is too short to clear an animal's day (B1)
Ending = Literal["open", "safe", "town", "dungeon"]


class Leg(HasParts):
    """One hex, or one stretch, of a route. None leaves a thing to the land, or to what is known."""

    label: Label = ""
    land: LandName = "plains"
    miles: Annotated[float, Field(gt=0, le=MOST_MILES)] = 6
    aboard: Annotated[float, Field(gt=0, le=MOST_MILES)] | None = None  # at these miles a day (J8)
    terrain: Terrain | None = None
    has_water: bool | None = None
    grazing: bool | None = None
    ends_in: Ending | None = None
    # Of a step on the map (M2):
    at: Hex | None = None  # where they believe that it leads
    country: LandName | None = None  # around its road
    waypoint: bool = False  # the referee chose it, for a way of more than one step
    begun: bool = False
    covered: Distance = 0

    @property
    def left(self) -> int:
        return max(0, round(self.miles * MILE) - self.covered)


Route = Annotated[tuple[Leg, ...], Field(max_length=2 * MOST_LEGS)]  # with room for straying


class Wandering(NamedTuple):
    """A hex reached while lost (M5)."""

    truly: Hex
    believed: Hex
    placed: bool = True  # A leg that was typed in strays to nowhere on the map.


class Travel(Frozen):
    route: Route = ()
    push: Annotated[int, Field(ge=0, le=MOST_PUSH)] = 0  # hours or points beyond a steady day
    pace: Label = ""  # one that the way names
    foraging: bool = False
    by_air: bool = False
    guided: bool = False
    trail: Annotated[tuple[Label, ...], Field(max_length=MOST_LEGS)] = ()  # the newest last
    wagon: bool = False  # its steps aboard keep to roads, and not to water (M4)
    # Secret:
    at: Hex | None = None  # the last hex truly reached
    veer: Literal["left", "right"] | None = None
    heading: Hex | None = None  # of a step that was begun while lost
    wandered: Annotated[tuple[Wandering, ...], Field(max_length=MOST_WANDERED)] = ()
    lost: bool = False
    strayed: Annotated[tuple[Leg, ...], Field(max_length=MOST_LEGS)] = ()  # as they believe it
    # Today:
    distance: Distance = 0
    hexes: Count = 0
    marched: Seconds = 0
    aboard: Seconds = 0  # under way
    overlong: bool = False  # it has done the hours of its way's day
    has_set_out: bool = False  # and the way has done whatever it does then
    way_checked: bool = False

    @property
    def believed(self) -> Hex | None:
        """The hex that they take for the last one reached."""
        return self.wandered[-1].believed if self.wandered else self.at

    @property
    def is_turned(self) -> bool:
        """Whether being lost has taken them off their way on the map."""
        aside = self.heading and self.route and self.heading != self.route[0].at
        return bool(aside) or any(one.truly != one.believed for one in self.wandered)

    def on_course(self) -> "Travel":
        return self.but(lost=False, strayed=(), veer=None, heading=None, wandered=())

    @property
    def is_astray(self) -> bool:
        return bool(self.strayed) or self.is_turned

    @property
    def next_leg(self) -> Leg | None:
        return self.route[0] if self.route else None

    @property
    def leg_aboard(self) -> Leg | None:
        """The route's first, if it is made aboard."""
        return self.route[0] if self.route and self.route[0].aboard else None

    def next_day(self) -> "Travel":
        return self.but(
            distance=0,
            hexes=0,
            marched=0,
            aboard=0,
            overlong=False,
            has_set_out=False,
            way_checked=False,
        )


def _to_a_tenth(length: float, one: str, several: str) -> str:
    """Only nothing at all is 0."""
    number = f"{max(length, 0.1 * bool(length)):.1f}".removesuffix(".0")
    return f"{number} {one if number == '1' else several}"


def in_miles(distance: float) -> str:
    return _to_a_tenth(distance / MILE, "mile", "miles")


def in_hexes(hexes: float) -> str:
    return _to_a_tenth(hexes, "hex", "hexes")


def in_either(hexes: float, distance: float) -> str:
    """Whichever of the two there is any of."""
    return " and ".join([in_hexes(hexes)] * bool(hexes) + [in_miles(distance)] * bool(distance))
