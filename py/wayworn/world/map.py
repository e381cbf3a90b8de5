"""A campaign's map: its key, if it has one, and all that play has added (M1, M6)."""

from typing import Annotated

from pydantic import Field, StringConstraints

from wayworn.core.model import Frozen, Label, Prose
from wayworn.world.hexes import Hex, Labels, Layout
from wayworn.world.key import NO_KEY, Key
from wayworn.world.lands import LandName
from wayworn.world.patches import Patch
from wayworn.world.route import MOST_MILES
from wayworn.world.scene import MOST_FINDS

MOST_MARKS = 1000
LONGEST_NOTES = 20_000  # that play can write on one hex; a key's can be longer
Width = Annotated[float, Field(gt=0, le=MOST_MILES)]
Notes = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NOTES)]


class Visit(Frozen):
    """What a scene has said of a hex. A key overrules all of it but the water and the safety."""

    name: Label = ""
    land: LandName | None = None
    on_road: bool = False
    has_water: bool | None = None
    town: bool = False
    safe: bool = False


class Mark(Frozen):
    """What play has added to one hex. It outlasts any key."""

    at: Hex
    # The referee's edits. None leaves a thing to the key.
    land: LandName | None = None
    name: Label | None = None
    town: bool | None = None
    notes: Notes | None = None  # paragraphs, with a blank line between
    # Checksums of the key's paragraphs that those replace, so that a revised key's still show.
    replaced: Annotated[str, Field(max_length=100_000)] = ""
    notes_shown: bool = False  # to the players
    visit: Visit = Visit.model_construct()
    finds: Annotated[tuple[Prose, ...], Field(max_length=MOST_FINDS)] = ()


class Map(Frozen):
    key: Key = NO_KEY
    labels: Labels = Labels.model_construct()
    layout: Layout = "even-columns"
    miles: Width = 6  # across a hex
    usual_land: LandName = "plains"
    entered: Patch = ""  # less any that a group has entered since it was lost
    revealed: Patch = ""
    marks: Annotated[tuple[Mark, ...], Field(max_length=MOST_MARKS)] = ()  # the latest last

    @property
    def is_blank(self) -> bool:
        return not (self.key.digest or self.entered or self.marks)

    def mark(self, at: Hex) -> Mark:
        return next((one for one in self.marks if one.at == at), None) or Mark(at=at)
