"""The map as it can be read: the key, with what play has added laid over it (M1)."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple
from zlib import crc32

from wayworn.world.hexes import Bounds, Hex, bounds_of, read_label
from wayworn.world.key import NOTED, RIVER_HERE, ROAD_HERE, TOWN, ZERO, Entry
from wayworn.world.map import Map, Mark
from wayworn.world.patches import hexes_in, holds
from wayworn.world.route import Wandering

LONGEST_TITLE = 60


class Cell(NamedTuple):
    """One hex. A road or river that joins nothing is still there, so each has its own flag."""

    at: Hex
    label: str
    land: str
    name: str = ""
    town: bool = False
    road: bool = False
    river: bool = False
    roads: tuple[Hex, ...] = ()  # the neighbours that it is joined to, in order of label
    rivers: tuple[Hex, ...] = ()
    entered: bool = False
    has_notes: bool = False
    finds: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return titled(self.label, self.name)


def titled(label: str, name: str) -> str:
    """As a scene is named."""
    return f"{label} {name}"[:LONGEST_TITLE].strip()


def paragraphs(notes: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split(r"\n\s*\n", notes))))


def checksum(paragraph: str) -> str:
    return f"{crc32(paragraph.encode()):08x}"


class Atlas:
    """The referee's. It costs nothing to make, and reads only the hexes that it is asked for."""

    def __init__(self, chart: Map, wandered: Sequence[Wandering] = ()) -> None:
        self.map, self.layout, self.wandered = chart, chart.layout, wandered
        self._ground = chart.key.ground

    # The whole

    @cached_property
    def entered(self) -> frozenset[Hex]:
        return hexes_in(self.map.entered) | {one.truly for one in self.wandered if one.placed}

    @cached_property
    def bounds(self) -> Bounds | None:
        corners = self._ground.bounds if self._ground else ()
        return bounds_of([*corners, *filter(self.land, self._marks)])

    def hexes(self) -> list[Hex]:
        """In the order of their labels."""
        keyed = self._ground.bounds.hexes() if self._ground else []
        beyond = [at for at in self._marks if not self.is_keyed(at) and self.land(at)]
        return sorted([*keyed, *beyond]) if beyond else keyed

    def lands(self) -> set[str]:
        """Every land that a hex may have."""
        keyed = [self.map.usual_land, *self._ground.lands[1:]] if self._ground else []
        return {*keyed, *filter(None, map(self.land, self._marks))}

    def find(self, text: str) -> list[Hex]:
        """By label or by name. A whole name comes first, and only then part of one."""
        text = text.strip()
        if (found := read_label(text)) and self.land(found.at):
            return [found.at]
        wanted = text.casefold()
        names = [(at, name.casefold()) for at in self.hexes() if (name := self.name(at))]
        whole = [at for at, name in names if name == wanted]
        return whole or [at for at, name in names if wanted and wanted in name]

    # One hex

    def label(self, at: Hex) -> str:
        return self.map.labels.of(at)

    def cell(self, at: Hex) -> Cell | None:
        """None if it is not on the map."""
        if not (land := self.land(at)):
            return None
        return Cell(
            *(at, self.label(at), land, self.name(at), self.is_town(at)),
            *(self.has_road(at), self.has_river(at), self.roads(at), self.rivers(at)),
            *(at in self.entered, self.has_notes(at), self.finds(at)),
        )

    def entry(self, at: Hex) -> Entry:
        """As a key would say it."""
        said = self.land(at), self.name(at), self.notes(at), self.is_town(at)
        road, river = self._joins_all(at, ROAD_HERE), self._joins_all(at, RIVER_HERE)
        roads, rivers = () if road else self.roads(at), () if river else self.rivers(at)
        return Entry(*said, road, river, roads, rivers)

    def neighbours(self, at: Hex) -> list[Hex]:
        """Those on the map, clockwise."""
        return [one for one in at.neighbours(self.layout) if self.land(one)]

    def is_entered(self, at: Hex) -> bool:
        lately = any(one.placed and one.truly == at for one in self.wandered)
        return lately or holds(self.map.entered, at)

    def is_keyed(self, at: Hex) -> bool:
        return self._number(at) is not None

    def land(self, at: Hex) -> str:
        """Empty if it is not on the map."""
        mark, ground = self._marks.get(at), self._ground
        number = ground.number(at) if ground else None
        keyed = "" if not ground or number is None else ground.land(number)
        own = mark and (mark.land or keyed or mark.visit.land)
        return own or keyed or ("" if number is None else self.map.usual_land)

    def name(self, at: Hex) -> str:
        mark, number = self._marks.get(at), self._number(at)
        if mark and mark.name is not None:
            return mark.name
        keyed = self._ground.names[number] if self._ground and number is not None else ""
        return keyed or (mark.visit.name if mark else "")

    def title(self, at: Hex) -> str:
        return titled(self.label(at), self.name(at))

    def is_town(self, at: Hex) -> bool:
        mark = self._marks.get(at)
        if mark and mark.town is not None:
            return mark.town
        return self._has(at, TOWN) or bool(mark and mark.visit.town)

    def has_notes(self, at: Hex) -> bool:
        mark = self._marks.get(at)
        return bool(self.notes(at)) if mark and mark.notes is not None else self._has(at, NOTED)

    def notes(self, at: Hex) -> tuple[str, ...]:
        mark, keyed = self._marks.get(at), self.keyed_notes(at)
        if not mark or mark.notes is None:
            return keyed
        own = paragraphs(mark.notes)
        newer = (one for one in keyed if checksum(one) not in mark.replaced and one not in own)
        return (*own, *newer)

    def keyed_notes(self, at: Hex) -> tuple[str, ...]:
        number = self._number(at)
        return self.map.key.notes(number) if number is not None and self._has(at, NOTED) else ()

    def finds(self, at: Hex) -> tuple[str, ...]:
        return self._marks[at].finds if at in self._marks else ()

    def mark(self, at: Hex) -> Mark | None:
        return self._marks.get(at)

    # Roads and rivers

    def has_road(self, at: Hex) -> bool:
        return self._has_path(at, ROAD_HERE)

    def has_river(self, at: Hex) -> bool:
        return self._has_path(at, RIVER_HERE)

    def roads(self, at: Hex) -> tuple[Hex, ...]:
        return self._joined(at, ROAD_HERE)

    def rivers(self, at: Hex) -> tuple[Hex, ...]:
        return self._joined(at, RIVER_HERE)

    def _joined(self, at: Hex, kind: int) -> tuple[Hex, ...]:
        if not self._has_path(at, kind):
            return ()
        ends, to_all = self._ends(at, kind), self._joins_all(at, kind)
        return tuple(
            one
            for one in sorted(at.neighbours(self.layout))
            if (self._has_path(one, kind) if to_all else self._joins_all(one, kind))
            or (ends and self._number(one) in ends)
        )

    def _has_path(self, at: Hex, kind: int) -> bool:
        return self._joins_all(at, kind) or bool(self._ends(at, kind))

    def _joins_all(self, at: Hex, kind: int) -> bool:
        mark = self._marks.get(at)
        if mark and kind == ROAD_HERE and not self.is_keyed(at):
            return mark.visit.on_road
        return self._has(at, kind)

    def _ends(self, at: Hex, kind: int) -> Sequence[int]:
        if not (ground := self._ground):
            return ()
        joins = ground.roads if kind == ROAD_HERE else ground.rivers
        return joins.get(str(ground.number(at)), ()) if joins else ()

    @cached_property
    def _marks(self) -> dict[Hex, Mark]:
        return {mark.at: mark for mark in self.map.marks}

    def _number(self, at: Hex) -> int | None:
        return self._ground.number(at) if self._ground else None

    def _has(self, at: Hex, flag: int) -> bool:
        ground = self._ground
        if not ground or (number := ground.number(at)) is None:
            return False
        return bool((ord(ground.flags[number]) - ZERO) & flag)
