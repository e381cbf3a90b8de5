"""The one table of lands that every rule set reads (J2)."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from wayworn.core.model import Frozen, Name

Terrain = Literal["normal", "rugged", "very-rugged"]
InSix = Annotated[int, Field(ge=0, le=6)]
LandName = Annotated[Name, AfterValidator(str.lower)]
ROAD = "road"  # It runs through another land, and has that land's water, grazing and game.
MOST_LANDS = 24


class Land(Frozen):
    name: LandName
    points: Annotated[int, Field(ge=1, le=24)] = 1  # to cross a hex
    going: Terrain = "normal"
    lost: InSix = 1
    encounter: InSix = 1
    water: bool = True
    grazing: bool = True
    hard: bool = False
    forage: InSix = 4
    hunt: InSix = 3
    track: InSix = 3


_COLUMNS = ("points", "going", "lost", "encounter", "forage", "hunt", "track")
_ROWS = {
    ROAD: (1, "normal", 0, 1, 0, 0, 0),
    "plains": (1, "normal", 1, 1, 4, 3, 3),
    "hills": (2, "rugged", 2, 2, 3, 3, 3),
    "forest": (2, "rugged", 2, 2, 5, 3, 3),
    "swamp": (2, "very-rugged", 3, 3, 5, 2, 2),
    "jungle": (3, "very-rugged", 3, 3, 5, 3, 3),
    "mountains": (3, "very-rugged", 2, 3, 2, 2, 2),
    "desert": (3, "rugged", 3, 2, 1, 1, 2),
}
LANDS = tuple(
    Land.model_validate(
        dict(zip(_COLUMNS, row, strict=True))
        | {"name": name, "hard": row[1] != "normal"}
        | dict.fromkeys(("water", "grazing"), name != "desert")
    )
    for name, row in _ROWS.items()
)


def _checked(lands: tuple[Land, ...]) -> tuple[Land, ...]:
    names = [land.name for land in lands]
    if twice := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"There is a land called {twice[0]} already.")
    if ROAD not in names or len(names) < 2:
        raise ValueError("The table needs the road and at least one other land.")
    return lands


Lands = Annotated[tuple[Land, ...], Field(max_length=MOST_LANDS), AfterValidator(_checked)]
