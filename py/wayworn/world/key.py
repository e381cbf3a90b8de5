"""The prepared map: one value that never changes, named by its digest and read only as needed.

Its packed text is the ground of every hex, and then the notes, a block of hexes at a time.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from hashlib import blake2b
from typing import Annotated, NamedTuple

from pydantic import Field
from pydantic_core import from_json, to_json

from wayworn.core.model import Frozen
from wayworn.core.packing import Damaged, pack, unpack
from wayworn.core.rulings import Refusal
from wayworn.core.work import Work
from wayworn.world.hexes import LAST, Bounds, Hex, bounds_of
from wayworn.world.lands import MOST_LANDS, ROAD

MOST_HEXES = 10_000
MOST_NOTES = 1_000_000  # characters
LONGEST_NAME = 60
BLOCK = 500
TOWN, ROAD_HERE, RIVER_HERE, NOTED = 1, 2, 4, 8
ZERO = 64  # A small number is written as the character this far on.
UNREADABLE = "These notes could not be read from this browser's storage."


class Entry(NamedTuple):
    """What a key says of one hex."""

    land: str = ""  # none is the map's usual land
    name: str = ""
    notes: tuple[str, ...] = ()  # rows or paragraphs
    town: bool = False
    road: bool = False  # to each neighbour that has one
    river: bool = False
    roads: tuple[Hex, ...] = ()  # to these neighbours, which need not say so too
    rivers: tuple[Hex, ...] = ()


class Ground(NamedTuple):
    """All but the notes. Hexes are numbered in the order of their labels."""

    bounds: Bounds
    lands: list[str]  # the first is the usual land, which has no name here
    land_of: str
    flags: str
    names: list[str]
    roads: dict[str, list[int]]
    rivers: dict[str, list[int]]

    def land(self, number: int) -> str:
        return self.lands[ord(self.land_of[number]) - ZERO]

    def number(self, at: Hex) -> int | None:
        (left, top), (right, bottom) = self.bounds
        column, row = at
        if left <= column <= right and top <= row <= bottom:
            return (column - left) * (bottom - top + 1) + row - top
        return None


class Key(Frozen):
    digest: Annotated[str, Field(pattern="^([0-9a-f]{16})?$")] = ""
    packed: str = Field(default="", repr=False)  # stored apart from the state

    @property
    def ground(self) -> Ground | None:
        return _ground(self.packed) if self.packed else None

    @property
    def is_missing(self) -> bool:
        """A link left it out, or storage has lost it."""
        return bool(self.digest) and self.ground is None

    def notes(self, number: int) -> tuple[str, ...]:
        try:
            return tuple(_block(self.packed, number // BLOCK)[number % BLOCK])
        except (ValueError, LookupError):
            return (UNREADABLE,)


NO_KEY = Key.model_construct()


@lru_cache(maxsize=2)
def _ground(packed: str) -> Ground | None:
    try:
        (first, last), *rest = from_json(unpack(packed.partition(".")[0]))
        return Ground(Bounds(Hex(*first), Hex(*last)), *rest)
    except (ValueError, TypeError):
        return None


@lru_cache(maxsize=4)
def _block(packed: str, block: int) -> list[list[str]]:
    notes: list[list[str]] = from_json(unpack(packed.split(".")[block + 1]))
    return notes


def digest_of(packed: str) -> str:
    return blake2b(packed.encode(), digest_size=8).hexdigest()


def make_key(entries: Mapping[Hex, Entry]) -> Work[Key]:
    """Raises `Refusal` if it is beyond M1's limits. Longer names are cut short."""
    bounds = _bounds_within_limits(entries)
    lands = ["", *sorted({entry.land for entry in entries.values()} - {""})]
    if len(lands) > MOST_LANDS or ROAD in lands:
        raise Refusal("M1", f"A map has at most {MOST_LANDS - 1} lands, and a road is not one.")
    hexes, blank = bounds.hexes(), Entry()
    numbers = {at: number for number, at in enumerate(hexes)}
    roads, rivers = defaultdict[int, set[int]](set), defaultdict[int, set[int]](set)
    land_of, flags, names, blocks = [], [], [], []
    for start in range(0, len(hexes), BLOCK):
        yield start / len(hexes)
        notes = []
        for number, at in enumerate(hexes[start : start + BLOCK], start):
            one = entries.get(at, blank)
            land_of.append(chr(ZERO + lands.index(one.land)))
            said = TOWN * one.town + ROAD_HERE * one.road + RIVER_HERE * one.river
            flags.append(chr(ZERO + said + NOTED * bool(one.notes)))
            names.append(one.name.strip()[:LONGEST_NAME].strip())
            notes.append(one.notes)
            for joins, ends in ((roads, one.roads), (rivers, one.rivers)):
                for other in (numbers[end] for end in ends if end in numbers and end != at):
                    joins[number].add(other)
                    joins[other].add(number)
        blocks.append(pack(to_json(notes).decode(), level=6))
    paths = ({str(n): sorted(joins[n]) for n in sorted(joins)} for joins in (roads, rivers))
    ground = to_json([bounds, lands, "".join(land_of), "".join(flags), names, *paths]).decode()
    packed = ".".join([pack(ground, level=6), *blocks])
    return Key(digest=digest_of(packed), packed=packed)


def _bounds_within_limits(entries: Mapping[Hex, Entry]) -> Bounds:
    if not (bounds := bounds_of(list(entries))):
        raise Refusal("M1", "This key has no hexes.")
    if min(bounds.first) < 0 or max(bounds.last) > LAST:
        raise Refusal("M1", f"Columns and rows run from 0 to {LAST}.")
    if bounds.size > MOST_HEXES:
        span = f"{bounds.size // bounds.rows} columns by {bounds.rows} rows"
        raise Refusal("M1", f"A map has at most {MOST_HEXES:,} hexes, and this one is {span}.")
    if (size := sum(len(note) for one in entries.values() for note in one.notes)) > MOST_NOTES:
        limit = f"A map has at most {MOST_NOTES:,} characters of notes"
        raise Refusal("M1", f"{limit}, and this one has {size:,}.")
    return bounds


def check(key: Key) -> None:
    """For one from a file or a link. Raises `ValueError` unless all of it can be read."""
    if not key.packed:
        return
    try:
        sound = key.digest == digest_of(key.packed) and _is_sound(key)
    except (TypeError, LookupError, AttributeError) as error:
        raise Damaged from error
    if not sound:
        raise Damaged


def _is_sound(key: Key) -> bool:
    if not (ground := key.ground):
        return False
    corners, size = [*ground.bounds.first, *ground.bounds.last], ground.bounds.size
    if not all(type(one) is int and 0 <= one <= LAST for one in corners):
        return False
    if not (ground.bounds.rows > 0 and 0 < size <= MOST_HEXES):
        return False
    notes, length = 0, 0
    for start in range(0, size, BLOCK):
        block = _block(key.packed, start // BLOCK)
        notes += sum(type(one) is list for one in block)
        length += sum(len("".join(one)) for one in block)
        if length > MOST_NOTES:
            return False
    words = [*ground.lands, *ground.names]
    ends = (end for joins in (ground.roads, ground.rivers) for one in joins.values() for end in one)
    return (
        size == notes == len(ground.land_of) == len(ground.flags) == len(ground.names)
        and type(ground.land_of) is type(ground.flags) is str
        and type(ground.lands) is type(ground.names) is list
        and all(type(one) is str and len(one) <= LONGEST_NAME for one in words)
        and all(one == one.strip() for one in words)
        and all(one == one.lower() != ROAD for one in ground.lands)
        and all(0 <= ord(one) - ZERO < len(ground.lands) <= MOST_LANDS for one in {*ground.land_of})
        and all(0 <= ord(one) - ZERO < 2 * NOTED for one in {*ground.flags})
        and all(type(end) is int and 0 <= end < size for end in ends)
    )
