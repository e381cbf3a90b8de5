"""The banner that says when play is not safely kept."""

import htpy as h
from htpy import Node

from wayworn.saves import upkeep
from wayworn.ui.desk import Desk
from wayworn.ui.widgets import show, tap, taps


def _banner(text: str, *buttons: Node, urgent: bool = False) -> Node:
    return h.div(
        class_=["banner", {"alert": urgent}], role=urgent and "alert", data_transient=True
    )[h.p[text], taps(*buttons)]


def keeping(desk: Desk) -> Node:
    backup = tap("Save a backup", "export")
    if trouble := desk.save.trouble:
        return _banner(trouble, backup, urgent=True)
    if desk.nearly_full:
        return _banner("This browser's storage is nearly full.", tap("Make room", show("backups")))
    if upkeep.backup_due(desk.save):
        text = "This campaign lives only in this browser."
        return _banner(text, backup, tap("Not now", "snooze"))
    return None
