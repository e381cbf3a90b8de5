"""The one table of lands that every rule set reads (J2)."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field

from wayworn.core.model import HasParts, Name, P, Part

Terrain = Literal["normal", "rugged", "very-rugged"]
InSix = Annotated[int, Field(ge=0, le=6)]
LandName = Annotated[Name, AfterValidator(str.lower)]
ROAD = "road"  # It runs through another land, and has that land's water, grazing and game.
WATERS = ("river", "lake", "sea")
MOST_LANDS = 27
Rows = Mapping[str, Mapping[str, Any]]  # by land, and then by column


class LandColumns(Part):
    """A rule set's own columns. A field's title is its label, and its default an added land's."""

    built_in: ClassVar[Rows] = {}  # where a built-in land differs from the defaults
    in_summary: ClassVar[tuple[str, ...]] = ()  # shown in the list of lands
    not_of_roads: ClassVar[tuple[str, ...]] = ()  # read from the land around


@cache
def _unedited(kind: type[Part], land: str) -> Any:
    return kind(**kind.built_in.get(land, {})) if issubclass(kind, LandColumns) else kind()


class Land(HasParts):
    """Its `parts` hold only columns that the referee has edited."""

    name: LandName
    going: Terrain = "normal"
    lost: InSix = 1
    encounter: InSix = 1
    water: bool = True
    grazing: bool = True
    forage: InSix = 4
    hunt: InSix = 3
    afloat: bool = False  # it can be crossed only aboard or by air (J8)

    def part(self, kind: type[P]) -> P:
        edited = (one for one in self.parts if isinstance(one, kind))
        return next(edited, None) or _unedited(kind, self.name)

    def with_part(self, part: Part) -> Self:
        kept = [one for one in self.parts if type(one) is not type(part)]
        kept += [part] * (part != _unedited(type(part), self.name))
        return self.but(parts=tuple(sorted(kept, key=lambda one: type(one).__name__)))


_COLUMNS = ("going", "lost", "encounter", "forage", "hunt")
_ROWS = {
    ROAD: ("normal", 0, 1, 0, 0),
    "plains": ("normal", 1, 1, 4, 3),
    "hills": ("rugged", 2, 2, 3, 3),
    "forest": ("rugged", 2, 2, 5, 3),
    "swamp": ("very-rugged", 3, 3, 5, 2),
    "jungle": ("very-rugged", 3, 3, 5, 3),
    "mountains": ("very-rugged", 2, 3, 2, 2),
    "desert": ("rugged", 3, 2, 1, 1),
}
LANDS = tuple(
    Land.model_validate(
        dict(zip(_COLUMNS, row, strict=True))
        | {"name": name}
        | dict.fromkeys(("water", "grazing"), name != "desert")
    )
    for name, row in _ROWS.items()
)
_WATER = Land(name="-", lost=0, encounter=2, forage=0, hunt=0, grazing=False, afloat=True)
LANDS += tuple(_WATER.but(name=name, water=name != "sea") for name in WATERS)


def _checked(lands: tuple[Land, ...]) -> tuple[Land, ...]:
    names = [land.name for land in lands]
    if twice := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"There is a land called {twice[0]} already.")
    if ROAD not in names or len(names) < 2:
        raise ValueError("The table needs the road and at least one other land.")
    return lands


Lands = Annotated[tuple[Land, ...], Field(max_length=MOST_LANDS), AfterValidator(_checked)]
