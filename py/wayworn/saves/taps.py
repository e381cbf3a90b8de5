"""The rulings of one tap as one line of JSON."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any

from pydantic import ConfigDict, FailFast, Field, TypeAdapter
from pydantic_core import to_json

from wayworn.core.rulings import Ruling
from wayworn.dice import Edge, Roll
from wayworn.saves.snapshot import Invalid, fault

# Far beyond play, yet small enough for any sum or format that a view applies.
LARGEST = 10**100

_Whole = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]
_Word = Annotated[str, Field(max_length=200)]
_Fact = (
    _Whole
    | bool
    | Annotated[float, Field(ge=-LARGEST, le=LARGEST)]
    | Annotated[str, Field(max_length=100_000)]
)
_Faces = Annotated[tuple[_Whole, ...], Field(max_length=1000)]
# The shortest shapes are those of format 1: journals are never rewritten.
_Roll = (
    tuple[_Word, _Word, _Faces, _Whole | None, bool]
    | tuple[_Word, _Word, _Faces, _Whole | None, bool, _Whole, _Whole, Edge]
    | tuple[_Word, _Word, _Faces, _Whole | None]
)
_Rolls = Annotated[tuple[_Roll, ...], FailFast()]
_Instant = Annotated[int, Field(ge=0, le=LARGEST)]
_Facts = dict[_Word, _Fact]
_Ruling = (
    tuple[_Instant, _Word, _Word, _Rolls, _Facts, bool, bool, _Whole | None]
    | tuple[_Instant, _Word, _Word, _Rolls, _Facts, bool, bool]
)


@cache
def _shape() -> TypeAdapter[Any]:
    exact = ConfigDict(strict=True, allow_inf_nan=False)
    return TypeAdapter(Annotated[list[_Ruling], FailFast()], config=exact)


def _brief(ruling: Ruling) -> tuple[object, ...]:
    """A roll with no DC is written without the fields for one."""
    rolls = [roll[: Roll._fields.index("dc")] if roll.dc is None else roll for roll in ruling.rolls]
    return *ruling[:3], rolls, *ruling[4:]


def line_of(rulings: Iterable[Ruling]) -> str:
    """Raises `Invalid` for what a backup's reader would refuse."""
    try:
        line = to_json([*map(_brief, rulings)]).decode()
        count(line)
    except ValueError as error:
        raise Invalid(f"This change's journal entry was not saved: {fault(error)}") from error
    return line


def count(line: str) -> int:
    """Of its rulings. Raises `ValueError` unless every one is sound."""
    return len(_shape().validate_json(line))


def rulings_of(line: str) -> list[Ruling]:
    return [
        Ruling(at, event, who, tuple(Roll(*roll) for roll in rolls), *others)
        for at, event, who, rolls, *others in _shape().validate_json(line)
    ]


def gap(text: str, at: int = 0, **facts: str) -> str:
    """A note that stands where entries are missing, so that none goes silently."""
    return line_of([Ruling(at, "C7.note", "", (), {"text": text, "gap": 1, **facts})])


def is_gap(line: str) -> bool:
    return any("gap" in ruling.facts for ruling in rulings_of(line)[:1])
