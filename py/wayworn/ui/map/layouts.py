"""The four ways that hexes may stand, each as a picture of the map's first labels."""

import htpy as h
from htpy import Node

from wayworn.ui.kit.controls import choose
from wayworn.ui.kit.widgets import do, pressed
from wayworn.ui.map.shapes import OUTLINES, in_rows, point_of
from wayworn.world.atlas import Atlas
from wayworn.world.hexes import STEPS, Bounds, Hex, Layout

LAYOUTS = {
    "even-columns": "Columns, the even ones low",
    "odd-columns": "Columns, the odd ones low",
    "even-rows": "Rows, the even ones to the right",
    "odd-rows": "Rows, the odd ones to the right",
}


def layout_taps(atlas: Atlas, does: str) -> Node:
    return h.fieldset(".wide")[
        h.legend["Which looks like the corner of your map?"],
        h.div(".layouts")[
            [
                choose(
                    [h.span(".unseen")[LAYOUTS[layout]], _corner(atlas, layout)],
                    do(does, layout=layout),
                    aria_pressed=pressed(layout == atlas.layout),
                )
                for layout in STEPS
            ]
        ],
    ]


def _corner(atlas: Atlas, layout: Layout) -> Node:
    first = atlas.bounds.first if atlas.bounds else Hex(1, 1)
    hexes = Bounds(first, Hex(first.column + 1, first.row + 1)).hexes()
    points = [point_of(at, layout) for at in hexes]
    x, y = ((min(along) + max(along)) // 2 - 130 for along in zip(*points, strict=True))
    size = 150 // max(4, len(atlas.label(hexes[-1])))
    return h.svg(viewBox=f"{x} {y} 260 260", font_size=size, aria_hidden="true")[
        h.path(d="".join(f"M{x} {y}{OUTLINES[in_rows(layout)]}" for x, y in points)),
        [h.text(x=x, y=y + 11)[atlas.label(at)] for at, (x, y) in zip(hexes, points, strict=True)],
    ]
