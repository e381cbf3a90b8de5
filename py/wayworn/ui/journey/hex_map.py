"""The trail: the hexes visited and planned, around the party."""

from typing import NamedTuple
from zlib import crc32

import htpy as h
from htpy import Node

from wayworn.ui.games import screens
from wayworn.ui.kit.widgets import show, tap
from wayworn.ui.runtime.app import App
from wayworn.world.hexes import Hex, read_hex
from wayworn.world.lands import LANDS

COLUMNS, HALF_ROWS = 3, 4  # on show, to each side of the party


class Known(NamedTuple):
    label: str
    land: str
    visited: bool
    noted: bool = False


def _known(app: App) -> dict[Hex, Known]:
    planned = (Known(leg.label, leg.land, False) for leg in app.group.travel.route)
    sites = app.campaign.sites
    visited = (
        Known(one.name, one.underfoot, True, bool(app.notes_on(one) or one.finds)) for one in sites
    )
    return {at: one for one in (*planned, *visited) if (at := read_hex(one.label))}


def hex_map(app: App) -> Node:
    labels = reversed((*app.group.travel.trail, app.group.scene.name))
    if not (here := next(filter(None, map(read_hex, labels)), None)):
        return None
    known, low = _known(app), app.play.settings.odd_columns_low
    near, cells = here.neighbours(low), []
    for at in sorted({*known, *near, here}):
        across, down = at.column - here.column, at.height(low) - here.height(low)
        if abs(across) <= COLUMNS and abs(down) <= HALF_ROWS and at.digits == here.digits:
            place = f"--across:{across + COLUMNS};--down:{down + HALF_ROWS}"
            cells.append(_cell(app, at, known.get(at), place, near=at in near, here=at == here))
    site = next((one for one in app.campaign.sites if read_hex(one.name) == here), None)
    return h.section(".beside", aria_label="Map")[
        h.div(".map")[cells],
        site and [h.p(".notes")[line] for line in (app.notes_on(site), *site.finds) if line],
    ]


def _cell(app: App, at: Hex, known: Known | None, place: str, *, near: bool, here: bool) -> Node:
    label, land = (known.label, known.land) if known else (str(at), None)
    crossings = (
        one.neighbour(app, label, land) for one in screens(app.play.rules) if near and one.neighbour
    )
    does = next(
        filter(None, crossings), show("site", name=label) if known and known.visited else ""
    )
    if not (does or known):
        return None
    moved_on = here and read_hex(app.group.scene.name) != at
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
            str(at)
        ]
    return tap(str(at), does, style, style=place, aria_label=name, data_caption=caption)


_HUES = ("#b9a98c", "#b8cc6e", "#cfae62", "#5fa060", "#62a39a", "#2f9e6e", "#9a94a8", "#ecd070")
_COLOURS = dict(zip((land.name for land in LANDS), _HUES, strict=True))


def _colour(land: str) -> str:
    return _COLOURS.get(land) or f"hsl({crc32(land.encode()) % 360} 45% 60%)"
