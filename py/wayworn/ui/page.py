"""Puts the regions of the page together."""

import htpy as h
from htpy import Node

from wayworn.ui import dock, history, navigation, rows, sheets, tools, top, welcome  # noqa: F401
from wayworn.ui.desk import Desk
from wayworn.ui.detail import detail
from wayworn.ui.news import notice
from wayworn.ui.routes import SHEETS
from wayworn.ui.sheets import journal
from wayworn.ui.widgets import icon_tap, tap, taps


def _html(*nodes: Node) -> str:
    return str(h.fragment[nodes])


def regions(desk: Desk) -> dict[str, str]:
    if not desk.in_play:
        main = _html(welcome.welcome(desk))
        return {"top": "", "main": main, "side": "", "dock": "", "sheet": _html(_dialog(desk))}
    glances = rows.glances(desk)
    return {
        "top": _html(top.top(desk, glances)),
        "main": _html(tools.banners(desk), rows.party(desk, glances), tools.tools(desk)),
        "side": _html(_side(desk) if desk.wide else None),
        "dock": _html(dock.dock(desk)),
        "sheet": _html(_dialog(desk)),
    }


def _side(desk: Desk) -> Node:
    opened = desk.screen.opened
    member = desk.play.members.get(opened) if opened is not None else None
    return [
        member
        and h.section(".beside")[h.h2[member.name], detail(desk, desk.play.moment(member.id))],
        h.section(".beside")[h.h2["Journal"], journal.latest(desk)],
    ]


def _dialog(desk: Desk) -> Node:
    if not (sheet := desk.sheet):
        return None
    sheet.initial.clear()
    dialog = SHEETS[sheet.name](desk, sheet)
    body = h.fragment[dialog.body].__html__()
    return h.dialog(
        id=f"sheet-{sheet.name}",
        data_serial=sheet.serial,
        aria_labelledby="sheet-title",
        # A stray tap outside must not throw away what was typed.
        data_light="<form" not in body,
    )[
        h.article[
            h.div(".title")[
                h.h2("#sheet-title", tabindex=-1, autofocus="autofocus" not in body)[dialog.title],
                icon_tap("close", "Close", "close"),
            ],
            notice(desk),
            body,
        ]
    ]


def rescue(desk: Desk) -> dict[str, str]:
    """When the campaign itself cannot be drawn, there is still a way back and a way out."""
    ways = [tap("Undo", "undo"), tap("Save a backup", "export"), tap("Campaigns", "leave")]
    main = h.div(".welcome")[h.h1["Wayworn"], notice(desk), desk.in_play and taps(*ways)]
    return {"top": "", "main": _html(main), "side": "", "dock": "", "sheet": ""}
