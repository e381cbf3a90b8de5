"""Puts the regions of the page together."""

import htpy as h
from htpy import Node

from wayworn.ui.journey import (
    dock,
    tools,
    top,
)
from wayworn.ui.journey.news import notice
from wayworn.ui.journey.picture import picture
from wayworn.ui.kit.widgets import icon_tap, tap, taps
from wayworn.ui.party import rows
from wayworn.ui.party.detail import detail
from wayworn.ui.runtime import (
    history,  # noqa: F401
    loading,
    navigation,  # noqa: F401
)
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import DIALOGS


def _html(*nodes: Node) -> str:
    return str(h.fragment[nodes])


def regions(app: App) -> dict[str, str]:
    return beneath_the_dialog(app) | {"dialog": _html(_dialog(app))}


def beneath_the_dialog(app: App) -> dict[str, str]:
    if not app.in_play:
        from wayworn.ui.campaigns.welcome import welcome

        return {"top": "", "main": _html(welcome(app)), "side": "", "dock": ""}
    glances = rows.glances(app)
    return {
        "top": _html(top.top(app, glances)),
        "main": _html(
            tools.banners(app),
            rows.party(app, glances),
            None if app.wide else picture(app),
            tools.tools(app),
        ),
        "side": _html(_side(app) if app.wide else None),
        "dock": _html(dock.dock(app, glances)),
    }


def _side(app: App) -> Node:
    from wayworn.ui.journey.days import latest_days

    opened = app.screen.opened
    member = app.play.members.get(opened) if opened is not None else None
    return [
        member and h.section(".beside")[h.h2[member.name], detail(app, app.play.moment(member.id))],
        picture(app),
        h.section(".beside")[h.h2["Journal"], latest_days(app)],
    ]


def _dialog(app: App) -> Node:
    if not (dialog := app.dialog):
        return None
    dialog.initial.clear()
    loading.load_until(app, dialog.name, DIALOGS)
    content = DIALOGS[dialog.name](app, dialog)
    body = h.fragment[content.body].__html__()
    return h.dialog(
        id=f"dialog-{dialog.name}",
        data_serial=dialog.serial,
        aria_labelledby="dialog-title",
        # A stray tap outside must not throw away what was typed.
        data_light="<form" not in body,
    )[
        h.article[
            h.div(".title")[
                h.h2("#dialog-title", tabindex=-1, autofocus="autofocus" not in body)[
                    content.title
                ],
                icon_tap("close", "Close", "close"),
            ],
            notice(app),
            body,
        ]
    ]


def rescue(app: App) -> dict[str, str]:
    """When the campaign itself cannot be drawn, there is still a way back and a way out."""
    ways = [tap("Undo", "undo"), tap("Save a backup", "export"), tap("Campaigns", "leave")]
    main = h.div(".welcome")[h.h1["Wayworn"], notice(app), app.in_play and taps(*ways)]
    return {"top": "", "main": _html(main), "side": "", "dock": "", "dialog": ""}
