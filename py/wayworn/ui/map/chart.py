"""An atlas as tiles of SVG, each drawn when the page first asks for it."""

from collections import defaultdict
from functools import cached_property
from html import escape

from wayworn.ui.map import shapes
from wayworn.ui.map.shapes import Point, point_of
from wayworn.world.atlas import Atlas
from wayworn.world.hexes import Bounds, Hex, bounds_of
from wayworn.world.known import Known
from wayworn.world.lands import Land
from wayworn.world.patches import hexes_in

TILE = 6  # hexes each way
LINE = 13  # letters of a name


class Chart:
    def __init__(self, atlas: Atlas, lands: tuple[Land, ...]) -> None:
        self.atlas, self.layout = atlas, atlas.layout
        self.basis = type(atlas), atlas.map, tuple(atlas.wandered), lands
        self._lands = lands
        self._tiles: dict[tuple[int, int], str] = {}

    @cached_property
    def bounds(self) -> Bounds | None:
        """To within a hex, since the players' exact bounds take a look at each hex they know."""
        atlas = self.atlas
        if isinstance(atlas, Known):
            told = bounds_of([*atlas.entered, *hexes_in(atlas.map.revealed)])
            return told and Bounds(
                *(Hex(at[0] + n, at[1] + n) for at, n in zip(told, (-1, 1), strict=True))
            )
        return atlas.bounds

    @cached_property
    def looks(self) -> dict[str, shapes.Look]:
        return shapes.looks_of(self._lands)

    def tile(self, across: int, down: int) -> str:
        """A group for each layer, so that no tile covers its neighbour's roads or names."""
        if (across, down) not in self._tiles:
            first = Hex(across * TILE, down * TILE)
            block = Bounds(first, Hex(first.column + TILE - 1, first.row + TILE - 1)).hexes()
            cells = {at: point_of(at, self.layout) for at in block if self.atlas.land(at)}
            layers = (self._ground, self._lines, self._words) if cells else ()
            self._tiles[across, down] = "".join(f"<g>{draw(cells)}</g>" for draw in layers)
        return self._tiles[across, down]

    def _ground(self, cells: dict[Hex, Point]) -> str:
        atlas, rows = self.atlas, shapes.in_rows(self.layout)
        by_land, drawn = defaultdict[str, list[Hex]](list), []
        for at in cells:
            by_land[atlas.land(at)].append(at)
        for land, hexes in by_land.items():
            style, sign = self.looks.get(land) or self.looks["plains"]
            fill = _stamped("hexes", shapes.OUTLINES[rows], [cells[at] for at in hexes])
            signs = _stamped("signs", sign, [cells[at] for at in hexes if not atlas.is_town(at)])
            drawn.append(f'<g class="land {style}">{fill}{signs}</g>')
        entered = [point for at, point in cells.items() if at in atlas.entered]
        return "".join(drawn) + _stamped("entered", shapes.INNER[rows], entered)

    def _lines(self, cells: dict[Hex, Point]) -> str:
        atlas, layout, rivers, roads = self.atlas, self.layout, "", ""
        for at, (x, y) in cells.items():
            if atlas.has_river(at) and atlas.land(at) not in ("lake", "sea"):
                # It meanders, which also keeps it from under a road that runs the same way.
                bend = x + (at.column * 7 + at.row * 13) % 29 - 14, y + 9 + at.row * 5 % 11
                ends = [point_of(one, layout) for one in atlas.rivers(at)]
                rivers += shapes.through((x, y), ends, bend)
            if atlas.has_road(at):
                ends = [point_of(one, layout) for one in atlas.roads(at)]
                roads += shapes.through((x, y), ends, (x, y))
        return _path("rivers", rivers) + _path("verges", roads) + _path("roads", roads)

    def _words(self, cells: dict[Hex, Point]) -> str:
        atlas, texts = self.atlas, {"labels": "", "names": "", "names of-towns": ""}
        towns = [point for at, point in cells.items() if atlas.is_town(at)]
        noted = [point for at, point in cells.items() if atlas.has_notes(at) or atlas.finds(at)]
        for at, (x, y) in cells.items():
            texts["labels"] += f'<text x="{x}" y="{y - 27}">{atlas.label(at)}</text>'
            if name := atlas.name(at):
                lines = (f'<tspan x="{x}" dy="0.9em">{escape(one)}</tspan>' for one in _fit(name))
                kind = "names of-towns" if (x, y) in towns else "names"
                texts[kind] += f'<text y="{y + 19}">{"".join(lines)}</text>'
        signs = _stamped("towns", shapes.TOWN, towns) + _stamped("noted", shapes.NOTED, noted)
        return signs + "".join(f'<g class="{kind}">{text}</g>' for kind, text in texts.items())


def _path(style: str, path: str) -> str:
    return f'<path class="{style}" d="{path}"/>' if path else ""


def _stamped(style: str, shape: str, points: list[Point]) -> str:
    return _path(style, "".join(f"M{x} {y}{shape}" for x, y in points))


def _fit(name: str) -> list[str]:
    """Two short lines at most. The hex's entry has the whole name."""
    lines = [""]
    for word in name.split():
        if lines[-1] and len(lines) < 2 and len(lines[-1]) + len(word) >= LINE:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".strip()
    return [line if len(line) <= LINE + 3 else f"{line[: LINE + 1].rstrip()}…" for line in lines]
