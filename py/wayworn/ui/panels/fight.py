"""The fight view of Die Hard and "ten rounds"."""

import htpy as h
from htpy import Node

from wayworn.ui.desk import Desk
from wayworn.ui.widgets import show, tap


def fight_panel(desk: Desk) -> Node:
    fighting = desk.group.activity == "fight"
    monsters = any(member.sheet.kind == "monster" for member in desk.campaign.members)
    return h.section(".panel", aria_label="Fight")[
        h.div(".taps.even")[
            tap("Add foes", show("foes")),
            tap("Rotate", show("rotate")) if fighting else tap("Breather", "Breather"),
            tap("Clear foes", "clear-foes") if monsters else None,
            tap("Hard going", show("charge")) if desk.uses("die-hard") and not fighting else None,
        ]
    ]
