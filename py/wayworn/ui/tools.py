"""What stands above and below the party: urgent banners, panels, and the everyday tools."""

import htpy as h
from htpy import Node

from wayworn.clock import counted
from wayworn.ui.app import App
from wayworn.ui.dialogs.route import route_panel
from wayworn.ui.games import cards
from wayworn.ui.games.animals.panel import fright
from wayworn.ui.games.travel_points.panel import rest_is_due
from wayworn.ui.keeping import keeping
from wayworn.ui.widgets import do, show, tap


def banners(app: App) -> Node:
    # A stable wrapper lets the page be patched around it.
    return h.div("#banners")[keeping(app), fright(app)]


def tools(app: App) -> Node:
    panels = [card.panel(app) for card in cards(app.play.rules)] if app.here else []
    on_the_road = app.group.activity != "fight" and app.group.scene.place != "dungeon"
    on_the_road = on_the_road and not app.uses("one-ring")
    return [
        _dungeon(app),
        route_panel(app) if on_the_road and app.campaign.route else None,
        panels,
        h.nav("#tools.taps.even", aria_label="Tools")[
            tap("Add", show("member", kind="character"), data_key="a"),
            None if app.wide else tap("Journal", show("journal"), data_key="j"),
            tap(_stores(app), show("stores")),
            tap("Route", "route"),
        ],
    ]


def _stores(app: App) -> str:
    days = app.figures.days_in_store.values()
    return f"Stores: {counted(min(days), 'day')}" if days else "Stores"


def _dungeon(app: App) -> Node:
    timers = app.campaign.timers
    if app.group.scene.place != "dungeon" and not timers:
        return None
    running = [
        tap(f"{timer.name}: {app.span(timer.left) if timer.running else 'stopped'}", show("timers"))
        for timer in timers[:4]
    ]
    resting = rest_is_due(app)
    return h.section(".panel", aria_label="Lights and timers")[
        h.div(".taps.even")[
            tap("Rest this turn", "Breather", "primary") if resting else None,
            running,
            tap("Light a torch", do("light", name="Torch")) if app.turns else None,
            tap("Timers", show("timers")),
        ]
    ]
