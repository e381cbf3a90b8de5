"""Foes and rotation, for any rules about long fights."""

import htpy as h
from htpy import Node

from wayworn.commands import Breather
from wayworn.ui.kit.prices import priced
from wayworn.ui.kit.widgets import show, tap
from wayworn.ui.runtime.app import App


def fight_panel(app: App, out_of_a_fight: Node = None) -> Node:
    fighting = app.group.activity == "fight"
    monsters = any(member.sheet.kind == "monster" for member in app.campaign.members)
    return h.section(".panel", aria_label="Fight")[
        h.div(".taps.even")[
            tap("Add foes", show("foes")),
            tap("Rotate", show("rotate"))
            if fighting
            else priced(app, "Breather", "Breather", Breather(group=app.group.id), repeats=True),
            tap("Clear foes", "clear-foes") if monsters else None,
            None if fighting else out_of_a_fight,
        ]
    ]
