"""The map's outlines and signs, as SVG paths that start from the centre of a hex."""

from collections.abc import Iterable

from wayworn.ui.kit.lands import DRAWN, look_of
from wayworn.world.hexes import STEPS, Hex, Layout
from wayworn.world.lands import Land

APART = 100  # neighbouring centres
Point = tuple[int, int]

# For hexes in columns, and in rows.
OUTLINES = ("m-58 0l29-50h58l29 50-29 50h-58z", "m0-58l50 29v58l-50 29-50-29v-58z")
INNER = ("m-50 0l25-43h50l25 43-25 43h-50z", "m0-50l43 25v50l-43 25-43-25v-50z")
TOWN = "m-21 17v-25h5v4h4v-4h5v4-16h4v4h6v-4h4v16-4h5v4h4v-4h5v25h-16v-7a5 5 0 0 0-10 0v7z"
NOTED = "m33-7l5 7-5 7-5-7z"

_TREE = "l9 13h-4l7 11h-10v5h-4v-5h-10l7-11h-4z"
_TUFT = "l-5-8m7 8v-11m2 11l5-8"
_WAVE = "q5-7 10 0t10 0t10 0"
SIGNS = {
    "plains": f"m-17 4{_TUFT}m13 20{_TUFT}",
    "hills": "m-30 9q16-32 33-2m-9 11q19-34 36-1",
    "forest": f"m-17-8{_TREE}m19-11{_TREE}m17 15{_TREE}",
    "swamp": f"m-2 2{_TUFT}m-31 13h48m-40 7h13m7 0h13m-31-14v-10m30 10v-10",
    "jungle": (
        "m-2 21q6-15 2-29q-12-8-22 5m22-5q-5-13-17-10m17 10q6-13 18-9m-18 9q14-5 21 8"
        "m-43 21q6-10 12 0m20 0q6-10 12 0"
    ),
    "mountains": "m-31 19l22-38 14 24 8-12 17 26zm22-38l-3 15 6 6-4 17",
    "desert": "m-29 10q13-17 27-4m-8 12q19-19 38-2m-14-22a5 5 0 1 1 1 0",
    "river": f"m-15 3{_WAVE}",
    "lake": f"m-19-3{_WAVE}m-22 13{_WAVE}",
    "sea": f"m-24-9{_WAVE}m-12 12{_WAVE}m-48 12{_WAVE}",
}
_STAMPS = (
    "m-5 0h10m-5-5v10m0-5",
    "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0m5 0",
    "m-6 4l6-9 6 9m-6-4",
    "m-6 0l6-7 6 7-6 7zm6 0",
    "m-7 5l7-10m0 10l7-10m-7 5",
    "m-5-5h10v10h-10zm5 5",
    "m-5-5l10 10m0-10l-10 10m5-5",
    "m-7-3h14m-14 6h14m-7-3",
)
# For lands of the referee's own: each stamp three times, and then each twice.
SPARE_SIGNS = (
    *(f"m-15 11{one}m30 0{one}m-15-19{one}" for one in _STAMPS),
    *(f"m-11 2{one}m22 0{one}" for one in _STAMPS),
)

Look = tuple[str, str]  # a class in static/lands.css, and a sign


def looks_of(lands: Iterable[Land]) -> dict[str, Look]:
    """By name. No two lands have one sign."""
    own = [land for land in lands if land.name not in DRAWN]
    return {name: (name, sign) for name, sign in SIGNS.items()} | {
        land.name: (f"{look_of(land)} own-{n % 4}", SPARE_SIGNS[n % len(SPARE_SIGNS)])
        for n, land in enumerate(own)
    }


def in_rows(layout: Layout) -> int:
    return STEPS[layout][0]


def point_of(at: Hex, layout: Layout) -> Point:
    x, y = at.centre(layout)
    return round(APART * x), round(APART * y)


def pitch(layout: Layout) -> tuple[float, float]:
    """From one column to the next, and from one row to the next."""
    x, y = Hex(2, 2).centre(layout)
    left, top = Hex(0, 0).centre(layout)
    return APART * (x - left) / 2, APART * (y - top) / 2


def hex_under(x: float, y: float, layout: Layout) -> Hex:
    across, down = pitch(layout)
    guess = Hex(round(x / across), round(y / down))

    def off(at: Hex) -> float:
        centre = point_of(at, layout)
        return (centre[0] - x) ** 2 + (centre[1] - y) ** 2

    return min((guess, *guess.neighbours(layout)), key=off)


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    (x, y), (to_x, to_y) = start, end
    return round(x + (to_x - x) * share), round(y + (to_y - y) * share)


def through(centre: Point, neighbours: list[Point], bend: Point) -> str:
    """One hex's part of a road or river, which meets its neighbours' at the edges."""
    x, y = bend
    edges = ["{} {}".format(*between(centre, one)) for one in neighbours]
    if len(edges) == 2:
        return f"M{edges[0]}Q{x} {y} {edges[1]}"
    return "".join(f"M{x} {y}L{edge}" for edge in edges) or f"M{x - 24} {y + 24}q24 8 48 0"
