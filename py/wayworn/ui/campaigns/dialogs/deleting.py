"""Deleting a campaign, which keeps a restore point, and erasing it, which does not."""

import htpy as h
from htpy import Node

from wayworn.journal import when
from wayworn.saves import Summary
from wayworn.ui.kit.controls import finish
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.widgets import do, icon_tap, show, tap
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog


def delete_button(entry: Summary) -> Node:
    return icon_tap("bin", f"Delete {entry.name}", show("delete", id=entry.id))


@dialog("delete")
def confirm_delete(app: App, dialog: Dialog) -> Content:
    entry, campaign = app.repository.summary(dialog.args["id"]), dialog.args["id"]
    if not entry or entry.problem:
        return confirm_erase(app, dialog)
    return Content(
        f"Delete {entry.name}?",
        [
            h.p["A restore point is kept, in case you change your mind. Only erasing makes room."],
            finish(
                tap("Delete", do("delete", id=campaign), "danger"),
                tap("Erase for good…", show("erase", id=campaign)),
                tap("Keep", "close"),
            ),
        ],
    )


@dialog("erase")
def confirm_erase(app: App, dialog: Dialog) -> Content:
    campaign = dialog.args["id"]
    entry, points = app.repository.summary(campaign), app.repository.restore_points(campaign)
    known = entry if entry and not entry.problem else next(iter(points), None)
    name = known.name if known else "the campaign that cannot be read"
    at = f", at {when(known.now)}," if known else ""
    return Content(
        f"Erase {name} for good?",
        [
            h.p[f"The campaign{at} and its restore points will be gone, and the room free."],
            finish(tap("Erase", do("erase", id=campaign), "danger"), tap("Keep", "close")),
        ],
    )


@handler("delete")
def delete(app: App, fields: Fields) -> None:
    app.repository.delete(fields["id"])
    app.screen.dialogs.clear()


@handler("erase")
def erase(app: App, fields: Fields) -> None:
    app.repository.erase(fields["id"])
    if app.in_play and app.save.id == fields["id"]:
        app.take_up(None)
    app.weigh_storage()
    app.screen.dialogs.clear()
