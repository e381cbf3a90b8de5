"""The map on the main screen."""

from typing import Any

import htpy as h
from htpy import Element, Node

from wayworn.forecast.wording import percent
from wayworn.ui.journey import outlook
from wayworn.ui.journey.strip import caption
from wayworn.ui.kit.prices import at_worst
from wayworn.ui.kit.widgets import icon_tap, show, tap
from wayworn.ui.map import steps
from wayworn.ui.map.drawing import PLAYERS, REFEREE, Overlay, frame, own_chart
from wayworn.ui.map.overlay import hexes_of, overlay
from wayworn.ui.runtime.app import App
from wayworn.world.hexes import Hex


def shows_the_journey(app: App) -> bool:
    """A route that names no hex is better seen as a strip."""
    travel, chart = app.group.travel, app.campaign.map
    if travel.believed:
        return not travel.route or bool(hexes_of(app, travel.route[:1]))
    return bool(chart.revealed if app.hides_secrets else chart.key.ground)


def one_tap_away(app: App) -> list[Hex]:
    """With no route, a known neighbour is simply entered (M3)."""
    travel = app.group.travel
    if travel.route or not travel.believed or app.campaign.halt:
        return []
    atlas = app.atlas
    return [
        at for at in atlas.neighbours(travel.believed) if not app.play.land(atlas.land(at)).afloat
    ]


def whereabouts(app: App) -> str:
    travel, atlas = app.group.travel, app.atlas
    if not travel.believed:
        return "They are not on the map yet." + " Tap a hex to put them there." * app.takes_taps
    believed = atlas.label(travel.believed)
    if app.hides_secrets or not travel.lost:
        return f"They are at {atlas.title(travel.believed)}."
    if not travel.at or (travel.wandered and not travel.wandered[-1].placed):
        return f"Lost: they think that they are at {believed}."
    if travel.at == travel.believed:
        return f"Lost: they last reached {atlas.title(travel.at)}."
    return f"Lost: they think that they are at {believed}, but are at {atlas.title(travel.at)}."


def campaign_map(app: App, over: Overlay, *more: Node, place: str, **does: Any) -> Element:
    chart = own_chart(app, secrets=not app.hides_secrets)
    source = PLAYERS if app.hides_secrets else REFEREE
    return frame(chart, source, f"The map. {whereabouts(app)}", over, *more, place=place, **does)


def line_under(app: App) -> Node:
    travel = app.group.travel
    lost = travel.lost and not app.hides_secrets
    if not (travel.route and travel.believed):
        return h.p[whereabouts(app)]
    seen = outlook.ahead(app)
    return h.p(data_pending=not seen)[whereabouts(app) if lost else caption(app, seen)]


def bare_map(app: App) -> Node:
    return campaign_map(app, overlay(app), place="players")


def map_picture(app: App) -> Node:
    if not app.takes_taps:
        return h.div(".strip")[bare_map(app), line_under(app)]
    corner = h.div(".corner")[
        app.route_is_in_the_picture and tap("Route", show("route")),
        icon_tap("expand", "Open the map", show("map"), data_enter=True),
    ]
    near = one_tap_away(app)
    risks = steps.risks(app, near)
    chances = {at: percent(price.anyone) for at, price in risks.prices.items()}
    over = overlay(app, steps=near, chances=chances)
    return h.div(".strip", data_pending=risks.pending)[
        campaign_map(app, over, corner, place="main", data_tap="tap-map"),
        line_under(app),
        h.p(".caution")[at_worst(risks.prices.values())] if chances else None,
    ]


def notes_on_arrival(app: App) -> Node:
    """In full, for as long as arriving is the latest news (M2)."""
    travel, atlas = app.group.travel, app.atlas
    at = travel.believed if app.hides_secrets else travel.at
    if not (at and (notes := atlas.notes(at))):
        return None
    return h.section(".panel.alert.arrival", aria_label="Notes on this hex")[
        h.h2[atlas.title(at)], [h.p[one] for one in notes]
    ]
