"""What a game says about importing one kind of member: its columns, and the member they make."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from wayworn.core.model import Frozen
from wayworn.party.member import MOST_MEMBERS, Member
from wayworn.rules.api.importing.values import Reader, Reading, points, whole

Texts = dict[str, str]  # by column, as written
Values = dict[str, Any]  # by column, as read


class Pieces(NamedTuple):
    """Spreadsheet columns that make up one cell between them, such as HP and Max HP."""

    headings: Mapping[str, str]  # by part
    join: Callable[[Texts], str]  # takes the parts given; the cell's own column is ""


class Column(NamedTuple):
    label: str
    headings: str  # in lower case, without spaces or punctuation, and parted by spaces
    read: Reader
    default: str | Callable[[Values], str] = ""  # of an empty cell, from the columns before it
    shown: bool = True  # even when the source lacks it
    guess: bool = True  # whether the default is worth pointing out
    verbatim: bool = False  # the referee's own words, which are not made plain
    parts: Pieces | None = None
    vital: bool = False  # only the living have it, so a table with it lists members
    vague: bool = False  # a list of gear or spells has it as often as a party does


class Layout(NamedTuple):
    columns: dict[str, Column]
    member: Callable[[Values], Member]
    reconcile: Callable[[Texts], Texts] = dict  # where one cell says something of another
    # Commands for a member who has just joined, given their id.
    on_joining: Callable[[int, Values], list[Frozen]] = lambda who, values: []

    def showing(self, *keys: str) -> "Layout":
        """Columns that a rule set reads are shown even when the source lacks them."""
        shown = {key: self.columns[key]._replace(shown=True) for key in keys if key in self.columns}
        return self._replace(columns=self.columns | shown)

    def adding(
        self, key: str, column: Column, on_joining: Callable[[int, Any], list[Frozen]]
    ) -> "Layout":
        """With one more column. `on_joining` takes the member's id and that cell's value."""
        return self._replace(
            columns=self.columns | {key: column},
            on_joining=lambda who, values: [
                *self.on_joining(who, values),
                *on_joining(who, values[key]),
            ],
        )


def _name(text: str) -> Reading:
    name = " ".join(text.split())
    if not 1 <= len(name) <= 60:
        raise ValueError("Write a name of 1 to 60 characters.")
    return Reading(name, name)


def _notes(text: str) -> Reading:
    text = "\n".join(text.splitlines())
    if len(text) > 2000:
        raise ValueError("Shorten the notes to 2,000 characters.")
    return Reading(text, text)


def _now_of_most(given: Texts) -> str:
    now, most = (given.get(part, given.get("", "")) for part in ("now", "most"))
    both = now and most and now != most and not now.endswith(f"/{most}")
    return f"{now}/{most}" if both else now or most


def pool(label: str, headings: str, most: int, least_left: int) -> Column:
    """Points with a current figure and a maximum, in one column or in two."""

    def qualified(*words: str) -> str:
        return " ".join(f"{word}{own} {own}{word}" for word in words for own in headings.split())

    halves = {"now": qualified(*CURRENT), "most": qualified(*MAXIMUM)}
    return Column(
        label,
        f"{headings} {qualified('curmax', 'currentmax')}",
        points(most, least_left),
        parts=Pieces(halves, _now_of_most),
        vital=True,
    )


def with_common(own: dict[str, Column]) -> dict[str, Column]:
    """Between the columns that every member has."""
    return {"name": NAME, "count": COUNT, **own, "notes": NOTES}


CURRENT = ("current", "cur", "curr", "now", "left", "remaining")
MAXIMUM = ("max", "maximum", "total", "full")
NAME = Column(
    "Name",
    "name names character characters charactername char charname pc pcname hero heroname "
    "member monster creature",
    _name,
    verbatim=True,
    vague=True,
)
COUNT = Column(
    "How many", "count qty quantity howmany", whole(1, MOST_MEMBERS), "1", guess=False, vague=True
)
NOTES = Column(
    "Notes",
    "notes note comments comment remarks",
    _notes,
    shown=False,
    guess=False,
    verbatim=True,
    vague=True,
)
