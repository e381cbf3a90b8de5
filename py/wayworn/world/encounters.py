"""What is met, and the referee's own tables of what might be (J6)."""

from typing import Annotated

from pydantic import Field, StringConstraints

from wayworn.core.model import Count, Frozen, Name, Seconds

MOST_LINES = 100
MOST_TABLES = 50
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
DUNGEON = "dungeon"  # the table for any dungeon that has none of its own


class EncounterTable(Frozen):
    """One die with a face for each line, or two dice whose totals start at 2."""

    where: Name  # a land, or a dungeon's name
    dice: Annotated[int, Field(ge=1, le=2)] = 1
    lines: Annotated[tuple[Line, ...], Field(min_length=1, max_length=MOST_LINES)]

    @property
    def sides(self) -> int:
        return (len(self.lines) + self.dice - 1) // self.dice


class Encounter(Frozen):
    group: Count
    at: Seconds
    on_watch: tuple[Name, ...]
    party_surprised: bool
    foes_surprised: bool
    distance: Name
    reaction: Name
    what: Annotated[str, Field(max_length=200)] = ""
