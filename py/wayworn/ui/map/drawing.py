"""A map's frame. static/map.js pans it, and asks for the tiles that come into view."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from wayworn.engine.map.reading import atlas_of
from wayworn.ui.map.chart import TILE, Chart
from wayworn.ui.map.shapes import APART, Point, pitch, point_of
from wayworn.ui.runtime.app import App
from wayworn.world.atlas import Atlas
from wayworn.world.lands import Land

REFEREE, PLAYERS = "referee", "players"
MARGIN = APART  # beyond the centres of the outermost hexes


class Overlay(NamedTuple):
    """What is drawn afresh with each paint, and what the view should hold."""

    lines: Node = None  # under the names
    pins: Node = None
    focus: Point | None = None  # The view follows it.
    also: Sequence[Point] = ()  # in view too, if there is room
    chosen: Point | None = None  # brought into view


def draw(app: App, atlas: Atlas, lands: Iterable[Land], name: str = "preview") -> Element:
    """Any atlas, as much of it as fits. It can be panned and zoomed, and a tap does nothing."""
    chart = _kept(app, name, Chart(atlas, tuple(lands)))
    return frame(chart, name, "A preview of the map", Overlay(), place=name)


def own_chart(app: App, *, secrets: bool) -> Chart:
    """The campaign's map. Its tiles last until it changes."""
    chart = Chart(atlas_of(app.campaign, secrets=secrets), app.campaign.settings.lands)
    return _kept(app, REFEREE if secrets else PLAYERS, chart)


def _kept(app: App, source: str, chart: Chart) -> Chart:
    charts = app.screen.charts
    if source not in charts or charts[source].basis != chart.basis:
        charts[source] = chart
    return charts[source]


def tile(app: App, source: str, across: int, down: int) -> str:
    if source not in (REFEREE, PLAYERS):
        chart = app.screen.charts.get(source)
    elif app.in_play and not (source == REFEREE and app.hides_secrets):
        chart = own_chart(app, secrets=source == REFEREE)
    else:
        chart = None
    return chart.tile(across, down) if chart else ""


def _box(points: Sequence[Point]) -> str:
    xs, ys = zip(*points, strict=True)
    return f"{min(xs) - MARGIN} {min(ys) - MARGIN} {max(xs) + MARGIN} {max(ys) + MARGIN}"


def frame(
    chart: Chart, source: str, label: str, over: Overlay, *more: Node, place: str, **does: str
) -> Element:
    """The view is remembered by `place`. `does` has the actions for a tap and for an arrow key."""
    wanted = [*filter(None, [over.focus]), *over.also]
    corners = [point_of(at, chart.layout) for at in chart.bounds or ()]
    whole = [*corners, *wanted, *filter(None, [over.chosen])] or [(0, 0)]
    ground, lines, words = (h.g(data_own=True, data_transient=True) for _ in range(3))
    return h.div(
        f"#map-{place}.map",
        data_source=source,
        data_tile=" ".join(f"{TILE * one:.2f}" for one in pitch(chart.layout)),
        data_whole=_box(whole),
        data_wanted=_box(wanted or whole),
        data_focus=over.focus and "{} {}".format(*over.focus),
        data_chosen=over.chosen and "{} {}".format(*over.chosen),
        **does,
    )[
        h.div(".window", role="application", tabindex=0, aria_label=label)[
            h.svg(".sheet", aria_hidden="true")[
                ground, lines, h.g[over.lines], words, h.g[over.pins]
            ]
        ],
        h.div(".zoom", data_own=True, data_transient=True),
        more,
    ]
