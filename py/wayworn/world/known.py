"""The map as the players know it (M6)."""

from collections.abc import Callable, Sequence
from functools import cached_property

from wayworn.world.atlas import Atlas, paragraphs
from wayworn.world.hexes import Bounds, Hex, bounds_of
from wayworn.world.map import Map, Mark
from wayworn.world.patches import hexes_in
from wayworn.world.route import Wandering


class Known(Atlas):
    """It answers as the referee's atlas does, for a map that has nothing else on it."""

    def __init__(self, chart: Map, wandered: Sequence[Wandering] = ()) -> None:
        super().__init__(chart, wandered)
        self._truth = Atlas(chart)
        self._trodden, self._revealed = hexes_in(chart.entered), hexes_in(chart.revealed)
        # What they have seen while lost, by where they take it to be.
        self._stood = {one.believed: one.truly for one in wandered}
        self._glimpsed: dict[Hex, Hex] = {}
        for truly, believed, _ in wandered:
            around = believed.neighbours(self.layout), truly.neighbours(self.layout)
            self._glimpsed.update(zip(*around, strict=True))

    @cached_property
    def entered(self) -> frozenset[Hex]:
        return self._trodden | {*self._stood}

    @cached_property
    def bounds(self) -> Bounds | None:
        return bounds_of(self.hexes())

    def hexes(self) -> list[Hex]:
        near = (one for at in self._trodden for one in at.neighbours(self.layout))
        known = {*self._trodden, *near, *self._revealed, *self._stood, *self._glimpsed}
        return sorted(filter(self.land, known))

    def lands(self) -> set[str]:
        return self._truth.lands()

    def is_entered(self, at: Hex) -> bool:
        return at in self.entered

    def land(self, at: Hex) -> str:
        if min(at) < 0:
            return ""  # A lost party can believe itself at the edge, and see beyond it.
        # A glimpse does not repaint a hex that they have walked through.
        truly = self._stood.get(at) or (at if at in self._trodden else self._glimpsed.get(at))
        return self._truth.land(truly or at) if truly or self._is_in_sight(at) else ""

    def name(self, at: Hex) -> str:
        return self._truth.name(truly) if (truly := self._in_full(at)) else ""

    def is_town(self, at: Hex) -> bool:
        return self._holds(at, self._truth.is_town)

    def has_road(self, at: Hex) -> bool:
        return self._holds(at, self._truth.has_road) or bool(self.roads(at))

    def has_river(self, at: Hex) -> bool:
        return self._holds(at, self._truth.has_river) or bool(self.rivers(at))

    def roads(self, at: Hex) -> tuple[Hex, ...]:
        return self._seen_to_join(at, self._truth.roads)

    def rivers(self, at: Hex) -> tuple[Hex, ...]:
        return self._seen_to_join(at, self._truth.rivers)

    def mark(self, at: Hex) -> Mark | None:
        return self._truth.mark(truly) if (truly := self._in_full(at)) else None

    def has_notes(self, at: Hex) -> bool:
        return bool(self.notes(at))

    def notes(self, at: Hex) -> tuple[str, ...]:
        """Only those that the referee has marked for them."""
        mark = self.mark(at)
        return paragraphs(mark.notes or "") if mark and mark.notes_shown else ()

    def keyed_notes(self, at: Hex) -> tuple[str, ...]:
        return ()

    def finds(self, at: Hex) -> tuple[str, ...]:
        return mark.finds if (mark := self.mark(at)) else ()

    def _is_told(self, at: Hex) -> bool:
        return at in self._trodden or at in self._revealed

    def _is_in_sight(self, at: Hex) -> bool:
        return self._is_told(at) or not self._trodden.isdisjoint(at.neighbours(self.layout))

    def _in_full(self, at: Hex) -> Hex | None:
        """The hex that they take for this one, if they know more of it than its land."""
        return self._stood.get(at) or (at if self._is_told(at) else None)

    def _holds(self, at: Hex, test: Callable[[Hex], bool]) -> bool:
        truly = self._in_full(at)
        return bool(truly and test(truly))

    def _seen_to_join(self, at: Hex, joins: Callable[[Hex], tuple[Hex, ...]]) -> tuple[Hex, ...]:
        """From either end."""

        def leaves(start: Hex, side: int) -> bool:
            truly = self._in_full(start)
            return bool(truly and truly.neighbours(self.layout)[side] in joins(truly))

        near = enumerate(at.neighbours(self.layout))
        joined = (one for side, one in near if leaves(at, side) or leaves(one, (side + 3) % 6))
        return tuple(sorted(filter(self.land, joined)))
