"""The trail: the hexes visited and planned, around the party."""

from typing import NamedTuple
from zlib import crc32

import htpy as h
from htpy import Node

from wayworn.engine.map.reading import atlas_of, hex_labelled
from wayworn.ui.games import screens
from wayworn.ui.kit.widgets import show, tap
from wayworn.ui.runtime.app import App
from wayworn.world.atlas import Atlas
from wayworn.world.hexes import Bounds, Hex
from wayworn.world.lands import LANDS

COLUMNS, HALF_ROWS = 3, 4  # on show, to each side of the party


class Known(NamedTuple):
    label: str
    land: str
    visited: bool
    noted: bool = False


def _known(app: App, atlas: Atlas, at: Hex) -> Known | None:
    if cell := atlas.cell(at):
        return Known(cell.title, cell.land, cell.entered, cell.has_notes or bool(cell.finds))
    legs = (leg for leg in app.group.travel.route if hex_labelled(app.campaign, leg.label) == at)
    return next((Known(leg.label, leg.land, False) for leg in legs if not leg.at), None)


def hex_map(app: App) -> Node:
    if not (here := app.group.travel.believed):
        return None
    atlas, cells = atlas_of(app.campaign, secrets=not app.hides_secrets), []
    near, layout = here.neighbours(atlas.layout), atlas.layout
    first, last = (Hex(here.column + n, here.row + n) for n in (-COLUMNS, COLUMNS))
    for at in (one for one in Bounds(first, last).hexes() if min(one) >= 0):
        across = at.column - here.column
        down = round(2 * (at.centre(layout)[1] - here.centre(layout)[1]))
        if abs(down) <= HALF_ROWS:
            place = f"--across:{across + COLUMNS};--down:{down + HALF_ROWS}"
            known = _known(app, atlas, at)
            cells.append(_cell(app, at, known, place, near=at in near, here=at == here))
    return h.section(".beside", aria_label="Map")[
        h.div(".map")[cells],
        [h.p(".notes")[line] for line in (*atlas.notes(here), *atlas.finds(here))],
    ]


def _cell(app: App, at: Hex, known: Known | None, place: str, *, near: bool, here: bool) -> Node:
    number = app.campaign.map.labels.of(at)
    label, land = (known.label, known.land) if known else (number, None)
    crossings = (
        one.neighbour(app, label, land) for one in screens(app.play.rules) if near and one.neighbour
    )
    does = next(
        filter(None, crossings), show("site", name=label) if known and known.visited else ""
    )
    if not (does or known):
        return None
    moved_on = here and hex_labelled(app.campaign, app.group.scene.name) != at
    marks = {"here": here, "planned": known and not known.visited, "unknown": not known}
    said = [land or "unknown", *(mark for mark in ("here", "planned") if marks[mark])]
    said = [land or "unknown", "last named"] if moved_on else said
    said += ["with notes"] * bool(known and known.noted)
    caption = (land or "")[:6] + "*" * bool(known and known.noted)
    caption = "from" if moved_on else "party" if here else caption
    style = " ".join(["hex", *(mark for mark, holds in marks.items() if holds)])
    place += f";--land:{_colour(land)}" if land else ""
    name = f"Hex {label}: {', '.join(said)}"
    if not does:
        return h.span(class_=style, style=place, role="img", aria_label=name, data_caption=caption)[
            number
        ]
    return tap(number, does, style, style=place, aria_label=name, data_caption=caption)


_HUES = ("#b9a98c", "#b8cc6e", "#cfae62", "#5fa060", "#62a39a", "#2f9e6e", "#9a94a8", "#ecd070")
_COLOURS = dict(zip((land.name for land in LANDS), _HUES, strict=False))


def _colour(land: str) -> str:
    return _COLOURS.get(land) or f"hsl({crc32(land.encode()) % 360} 45% 60%)"
