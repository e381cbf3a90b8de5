"""What is met, and the referee's own tables of what might be (J6)."""

import re
from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from wayworn.core.model import Count, Frozen, Label, Name, Prose, Seconds
from wayworn.world.entry_dice import MOST_ROLLED, with_totals
from wayworn.world.tables import Rolls

MOST_TABLES = 100
MOST_LETTERS = 300_000  # in all of a campaign's tables
LONGEST_ENTRY = 2000
DEEPEST = 5  # tables that one entry can lead through
DUNGEON = "dungeon"  # the table for any dungeon that has none of its own


class Entry(Frozen):
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_ENTRY)
    ]
    number: Label = ""  # appearing, where the table gives it a column
    note: Prose = ""  # from any other columns

    def __str__(self) -> str:
        return f"{self.number} {self.text}".strip()


class EncounterTable(Frozen):
    where: Name  # a land, a dungeon's name, or a name for other tables' entries to give
    night: bool = False  # Otherwise it serves by day, and by night if there is no other.
    rolls: Rolls
    entries: tuple[Entry, ...]

    @model_validator(mode="after")
    def _has_rolls(self) -> Self:
        self.rolls.check(len(self.entries))
        return self

    @property
    def key(self) -> tuple[str, bool]:
        return self.where.casefold(), self.night


def names_in(entry: str) -> tuple[str, str]:
    """By which it might mean a table: all of it, and "undead" for "Roll on the Undead table"."""
    whole = entry.casefold()
    lead = r"^(?:(?:re-?)?roll(?: again)? (?:on|from)|see|use|go to)(?: the)? "
    return whole, re.sub(rf"{lead}|(?: (?:sub-?)?table)?\.?$", "", whole[:200])


def first_table(
    tables: Iterable[EncounterTable], names: Iterable[str], *, night: bool
) -> EncounterTable | None:
    by_key = {table.key: table for table in tables}
    keys = ((name.casefold(), dark) for name in names for dark in (night, False))
    return next((by_key[key] for key in keys if key in by_key), None)


class Encounter(Frozen):
    group: Count
    at: Seconds
    on_watch: tuple[Name, ...]
    party_surprised: bool
    foes_surprised: bool
    distance: Name
    reaction: Name
    what: Annotated[str, Field(max_length=LONGEST_ENTRY + 100)] = ""  # as the table has it
    totals: Annotated[tuple[Count, ...], Field(max_length=MOST_ROLLED)] = ()  # of the dice in that
    note: Prose = ""
    by_way_of: Annotated[tuple[Name, ...], Field(max_length=DEEPEST)] = ()  # other tables

    @property
    def told(self) -> str:
        """As in "7 (2d6) wolves"."""
        return with_totals(self.what, self.totals, "{total} ({dice})")
