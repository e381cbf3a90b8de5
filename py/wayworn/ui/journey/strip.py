"""The route as a strip of its lands, with the party and its camps on it."""

from itertools import groupby
from typing import NamedTuple

import htpy as h
from htpy import Node

from wayworn.journal import when
from wayworn.ui.journey import outlook
from wayworn.ui.kit.lands import look_of
from wayworn.ui.kit.widgets import show, tap, words
from wayworn.ui.runtime.app import App
from wayworn.world.route import Leg

NAME_ROOM = 24  # % of the strip, between one name and the next


class Stretch(NamedTuple):
    land: str
    length: int


def _whole(leg: Leg) -> int:
    return leg.left + leg.covered


def _scenery(app: App, stretches: list[Stretch], total: int) -> Node:
    return [
        h.i(class_=f"land {look_of(app.play.land(land))}", style=f"flex:{length / total:.4f}")[
            h.span[words(land)] if length / total > 0.15 else None
        ]
        for land, length in stretches
    ]


def _mark(kind: str, percent: float, text: str = "") -> Node:
    return h.b(class_=kind, style=f"--at:{percent:.1f}%")[h.span[text] if text else None]


def _names(route: tuple[Leg, ...], total: int) -> Node:
    """From the goal backwards, leaving out any that would crowd another."""
    marks, at, room = [], total, 100.0
    for leg in reversed(route):
        percent = 100 * at / total
        if leg.label and NAME_ROOM / 2 <= percent <= room:
            marks.append(_mark("stop goal" if at == total else "stop", percent, leg.label))
            room = percent - NAME_ROOM * (1.5 if at == total else 1)
        at -= _whole(leg)
    return marks


def caption(app: App, seen: outlook.Ahead | None) -> str:
    route = app.group.travel.route
    to_go = f"{app.play.way.length(route)} to {outlook.goal(app)}"
    if not seen or seen.is_too_soon:
        return f"{to_go}."
    if seen.problem:
        return f"{to_go}, but they will not get there. {seen.problem}"
    if len(seen.arrivals) < len(route):
        return f"{to_go}: more than {outlook.DAYS_SEEN} days."
    return f"{to_go}, arriving {when(seen.arrivals[-1])}."


def strip(app: App) -> Node:
    route = app.group.travel.route
    if not route:
        scenery = _scenery(app, [Stretch(app.group.scene.underfoot, 1)], 1)
        return h.div(".strip")[h.div(".view", aria_hidden="true")[scenery, _mark("party", 50)]]
    total, seen = sum(map(_whole, route)), outlook.ahead(app)
    alike = groupby(route, lambda leg: leg.land)
    stretches = [Stretch(land, sum(map(_whole, legs))) for land, legs in alike]
    camps = dict.fromkeys(left for left in seen.camps if left) if seen else {}
    return h.div(".strip")[
        h.div(".view", aria_hidden="true")[
            _scenery(app, stretches, total),
            _names(route, total),
            [_mark("camp", 100 - 100 * left / total) for left in camps],
            _mark("party", 100 * route[0].covered / total),
        ],
        h.p(data_pending=not seen)[caption(app, seen)],
        app.route_is_in_the_picture and tap(None, show("route"), aria_label="Route"),
    ]
