"""What moves on the map: each group, its trail, and the way ahead with its camps."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

import htpy as h
from htpy import Node

from wayworn.engine.map.reading import hex_labelled
from wayworn.party.group import Group
from wayworn.ui.journey import outlook
from wayworn.ui.map import shapes
from wayworn.ui.map.drawing import Overlay
from wayworn.ui.map.shapes import Point, between, point_of
from wayworn.ui.runtime.app import App
from wayworn.world.hexes import Hex
from wayworn.world.route import Leg, Travel

# In pixels, since they keep their size.
PIN = "M0 0C-3-8-10-12-10-20a10 10 0 0 1 20 0C10-12 3-8 0 0zm0-16a4 4 0 0 0 0-8 4 4 0 0 0 0 8z"
TENT = "M0-8l10 14H3L0-1l-3 7h-7z"
FLAG = "M-1 2v-24h2l14 6-14 6v12z"
ABOVE, BELOW, LINE = -34, 14, 15  # of a pin's caption
TRAIL = 60  # hexes
LONGEST_CAPTION = 18


class Way(NamedTuple):
    """A route, and the distance still to go at each camp."""

    route: Sequence[Leg]
    camps: Sequence[int]


def hexes_of(app: App, route: Sequence[Leg]) -> list[Hex]:
    """As far as it keeps to the map. A leg that was typed in may be named for a hex."""
    found = (leg.at or hex_labelled(app.campaign, leg.label) for leg in route)
    return [at for at in takewhile(bool, found) if at]


def _line(style: str, points: Sequence[Point], *, cased: bool = True) -> Node:
    path = "M" + " ".join(f"{x} {y}" for x, y in points)
    return len(points) > 1 and [h.path(class_=one, d=path) for one in ["casing"] * cased + [style]]


def _pin(style: str, shape: str, point: Point, caption: str = "", y: int = ABOVE) -> Node:
    if len(caption) > LONGEST_CAPTION:
        caption = f"{caption[: LONGEST_CAPTION - 1]}…"
    return h.g(transform="translate({} {})".format(*point))[
        h.g(class_=f"pin {style}")[
            h.path(d=shape),
            h.text(".caption", y=y)[caption] if caption else None,
        ]
    ]


def _chance(app: App, at: Hex, chance: str) -> Node:
    return h.g(transform="translate({} {})".format(*point_of(at, app.campaign.map.layout)))[
        h.g(".pin.chance")[h.text(".caption", y=4)[chance]]
    ]


def _outlines(app: App, style: str, hexes: Iterable[Hex], shape: tuple[str, str]) -> Node:
    layout = app.campaign.map.layout
    points = (point_of(at, layout) for at in hexes)
    path = "".join(f"M{x} {y}{shape[shapes.in_rows(layout)]}" for x, y in points)
    return h.path(class_=style, d=path) if path else None


def _place(app: App, travel: Travel, *, truly: bool = False) -> Point | None:
    """Part of the way to the next hex, if a step is under way."""
    if not (at := travel.at if truly else travel.believed):
        return None
    start, ahead = point_of(at, app.campaign.map.layout), hexes_of(app, travel.route[:1])
    if not ahead or not (leg := travel.route[0]).covered:
        return start
    end = point_of((truly and travel.heading) or ahead[0], app.campaign.map.layout)
    return between(start, end, leg.covered / (leg.covered + leg.left))


def _points(app: App, start: Point, route: Sequence[Leg]) -> list[Point]:
    return [start, *(point_of(at, app.campaign.map.layout) for at in hexes_of(app, route))]


def _camps(points: Sequence[Point], way: Way) -> list[Node]:
    tents: list[Node] = []
    to_go = sum(leg.left for leg in way.route)
    for leg, start, end in zip(way.route, points, points[1:], strict=False):
        here = sorted({left for left in way.camps if left and to_go - leg.left <= left < to_go})
        tents += [_pin("camp", TENT, between(start, end, (to_go - one) / leg.left)) for one in here]
        to_go -= leg.left
    return tents


def _trail(app: App, travel: Travel, end: Point) -> Node:
    """It breaks wherever they were put down, or left the map."""
    layout, runs, before = app.campaign.map.layout, [list[Point]()], None
    for at in (
        *(hex_labelled(app.campaign, one) for one in travel.trail[-TRAIL:]),
        travel.believed,
    ):
        if not (at and before and at.distance(before, layout) <= 1):
            runs.append([])
        runs[-1] += [point_of(at, layout)] if at and at != before else []
        before = at
    runs[-1] += [end] * (end not in runs[-1][-1:])
    return [_line("trail", run, cased=False) for run in runs]


def _group(app: App, group: Group) -> Node:
    if not (place := _place(app, group.travel)):
        return None
    name, style = group.name * (len(app.campaign.groups) > 1), "other" * (group.id != app.group.id)
    truly = _place(app, group.travel, truly=True)
    if app.hides_secrets or not truly or truly == place:
        # The names of groups in one place are stacked.
        here = [one.id for one in app.as_shown.groups if _place(app, one.travel) == place]
        return _pin(style, PIN, place, name, ABOVE - LINE * here.index(group.id))
    # The lower pin is named from below, or the two names would overlap.
    lower = truly[1] >= place[1]
    return [
        _line("astray", [place, truly]),
        _pin("believed", PIN, place, "They think", ABOVE if lower else BELOW),
        _pin(style, PIN, truly, f"{name}, truly" if name else "Truly", BELOW if lower else ABOVE),
    ]


def overlay(
    app: App,
    *,
    chosen: Hex | None = None,
    offer: Way | None = None,
    steps: Iterable[Hex] = (),
    chances: Mapping[Hex, str] | None = None,
) -> Overlay:
    """`offer` is a way that is not yet taken. `steps` are the hexes that one tap enters.

    `chances` are those of harm on such a step.
    """
    travel = app.group.travel
    lines = [
        _outlines(app, "step", steps, shapes.INNER),
        _outlines(app, "chosen", filter(None, [chosen]), shapes.OUTLINES),
    ]
    pins, also = list[Node](), list[Point]()
    if here := _place(app, travel):
        seen = outlook.ahead(app)
        taken = Way(travel.route, seen.camps if seen else ())
        also = _points(app, here, travel.route)
        lines += [_trail(app, travel, here), _line("way", also)]
        offered = _points(app, here, offer.route) if offer else []
        lines.append(_line("offer", offered))
        lines += _camps(offered, offer) if offer else _camps(also, taken)  # under names
        pins.append(len(also) > 1 and _pin("", FLAG, also[-1]))
        also += filter(None, [_place(app, travel, truly=not app.hides_secrets)])
    pins += [_chance(app, at, chance) for at, chance in (chances or {}).items()]
    groups = sorted(app.as_shown.groups, key=lambda one: one.id == app.group.id)
    pins += [_group(app, one) for one in groups]
    point = chosen and point_of(chosen, app.campaign.map.layout)
    return Overlay(lines, pins, here, also, point)
