"""What stands above and below the party: urgent banners, panels, and the everyday tools."""

import htpy as h
from htpy import Node

from wayworn.clock import counted
from wayworn.ui.cards import cards
from wayworn.ui.desk import Desk
from wayworn.ui.keeping import keeping
from wayworn.ui.panels.stable import fright
from wayworn.ui.panels.travel import rest_is_due
from wayworn.ui.sheets.route import route_panel
from wayworn.ui.widgets import do, show, tap


def banners(desk: Desk) -> Node:
    # A stable wrapper lets the page be patched around it.
    return h.div("#banners")[keeping(desk), fright(desk)]


def tools(desk: Desk) -> Node:
    panels = [card.panel(desk) for card in cards(desk.play.rules)] if desk.here else []
    on_the_road = desk.group.activity != "fight" and desk.group.scene.place != "dungeon"
    on_the_road = on_the_road and not desk.uses("one-ring")
    return [
        _dungeon(desk),
        route_panel(desk) if on_the_road and desk.campaign.route else None,
        panels,
        h.nav("#tools.taps.even", aria_label="Tools")[
            tap("Add", show("member", kind="character"), data_key="a"),
            None if desk.wide else tap("Journal", show("journal"), data_key="j"),
            tap(_stores(desk), show("stores")),
            tap("Route", "route"),
        ],
    ]


def _stores(desk: Desk) -> str:
    days = desk.figures.days_in_store.values()
    return f"Stores: {counted(min(days), 'day')}" if days else "Stores"


def _dungeon(desk: Desk) -> Node:
    timers = desk.campaign.timers
    if desk.group.scene.place != "dungeon" and not timers:
        return None
    running = [
        tap(
            f"{timer.name}: {desk.span(timer.left) if timer.running else 'stopped'}", show("timers")
        )
        for timer in timers[:4]
    ]
    resting = rest_is_due(desk)
    return h.section(".panel", aria_label="Lights and timers")[
        h.div(".taps.even")[
            tap("Rest this turn", "Breather", "primary") if resting else None,
            running,
            tap("Light a torch", do("light", name="Torch")) if desk.turns else None,
            tap("Timers", show("timers")),
        ]
    ]
