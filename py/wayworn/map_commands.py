"""What the referee can ask of the map (M)."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.model import Count, Frozen, Label
from wayworn.world.hexes import Hex, Labels, Layout
from wayworn.world.key import MOST_HEXES, MOST_NOTES, Key
from wayworn.world.lands import MOST_LANDS, Land, LandName
from wayworn.world.map import Width
from wayworn.world.route import MOST_LEGS, MOST_MILES

Means = Literal["land", "air", "boat", "wagon"]


class SetMap(Frozen):
    """None leaves a thing as it is. Whatever play has added is kept."""

    key: Key | None = None
    labels: Labels | None = None
    layout: Layout | None = None
    miles: Width | None = None
    usual_land: LandName | None = None
    new_lands: Annotated[tuple[Land, ...], Field(max_length=MOST_LANDS)] = ()
    afresh: bool = False  # it is another region, so what play has added is dropped


class EditHex(Frozen):
    """None leaves a thing as it is. Beyond the key, giving a hex a land puts it on the map."""

    at: Hex
    land: LandName | None = None
    name: Label | None = None
    town: bool | None = None
    notes: Annotated[str, Field(max_length=2 * MOST_NOTES)] | None = None
    notes_shown: bool | None = None


class PutAt(Frozen):
    """No time passes. It ends any route, and being lost."""

    at: Hex
    group: Count = 0


class Go(Frozen):
    """The quickest way through these hexes, in place of any route (M3)."""

    through: Annotated[tuple[Hex, ...], Field(min_length=1, max_length=MOST_LEGS)]
    by: Means = "land"
    miles_a_day: Annotated[float, Field(ge=1, le=MOST_MILES)] = 24  # aboard
    group: Count = 0
    # Each hex of the way, if `wayfinding.plan` has found it already.
    path: Annotated[tuple[Hex, ...], Field(max_length=2 * MOST_LEGS)] = ()


class Reveal(Frozen):
    """Shows the players these hexes, with their names, or takes that back (M6)."""

    hexes: Annotated[tuple[Hex, ...], Field(min_length=1, max_length=MOST_HEXES)]
    shown: bool = True
