"""Deleting a campaign, which keeps a restore point, and erasing it, which does not."""

import htpy as h
from htpy import Node

from wayworn.journal import when
from wayworn.saves import Entry
from wayworn.ui.controls import finish
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.screen import Sheet
from wayworn.ui.widgets import do, icon_tap, show, tap


def delete_button(entry: Entry) -> Node:
    return icon_tap("bin", f"Delete {entry.name}", show("delete", id=entry.id))


@sheet("delete")
def confirm_delete(desk: Desk, sheet: Sheet) -> Dialog:
    entry, campaign = desk.shelf.entry(sheet.args["id"]), sheet.args["id"]
    if not entry or entry.problem:
        return confirm_erase(desk, sheet)
    return Dialog(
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


@sheet("erase")
def confirm_erase(desk: Desk, sheet: Sheet) -> Dialog:
    campaign = sheet.args["id"]
    entry, points = desk.shelf.entry(campaign), desk.shelf.restore_points(campaign)
    known = entry if entry and not entry.problem else next(iter(points), None)
    name = known.name if known else "the campaign that cannot be read"
    at = f", at {when(known.now)}," if known else ""
    return Dialog(
        f"Erase {name} for good?",
        [
            h.p[f"The campaign{at} and its restore points will be gone, and the room free."],
            finish(tap("Erase", do("erase", id=campaign), "danger"), tap("Keep", "close")),
        ],
    )


@action("delete")
def delete(desk: Desk, fields: Fields) -> None:
    desk.shelf.delete(fields["id"])
    desk.screen.sheets.clear()


@action("erase")
def erase(desk: Desk, fields: Fields) -> None:
    desk.shelf.erase(fields["id"])
    if desk.in_play and desk.save.id == fields["id"]:
        desk.take_up(None)
    desk.weigh_storage()
    desk.screen.sheets.clear()
