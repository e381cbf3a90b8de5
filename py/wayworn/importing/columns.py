"""What a game says about importing one kind of member: its columns, and the member they make."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from wayworn.importing.values import Reader, Reading, points, whole
from wayworn.model import Frozen
from wayworn.party.member import MOST_MEMBERS, Member

Texts = dict[str, str]  # by column, as written
Values = dict[str, Any]  # by column, as read


class Parts(NamedTuple):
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
    parts: Parts | None = None


class Layout(NamedTuple):
    columns: dict[str, Column]
    member: Callable[[Values], Member]
    reconcile: Callable[[Texts], Texts] = dict  # where one cell says something of another
    # Commands for a member who has just joined, given their id.
    on_joining: Callable[[int, Values], list[Frozen]] = lambda who, values: []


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
        parts=Parts(halves, _now_of_most),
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
)
COUNT = Column("How many", "count qty quantity howmany", whole(1, MOST_MEMBERS), "1", guess=False)
NOTES = Column(
    "Notes", "notes note comments comment remarks", _notes, shown=False, guess=False, verbatim=True
)
