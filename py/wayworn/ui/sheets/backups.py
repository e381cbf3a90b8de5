"""Backups, restore points, deleting a campaign, and making room."""

import htpy as h
from htpy import Node

from wayworn.clock import DAY, HOUR, MINUTE, counted
from wayworn.journal import when
from wayworn.saves import upkeep
from wayworn.saves.packing import MOST_BYTES
from wayworn.ui.controls import file_picker, finish
from wayworn.ui.desk import Desk, Sheet
from wayworn.ui.forms import Fields, Wrong
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.widgets import do, hint, icon_tap, show, tap, taps


def ago(seconds: float) -> str:
    for length, unit in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute")):
        if seconds >= length:
            return f"{counted(seconds // length, unit)} ago"
    return "just now"


def backup_picker() -> Node:
    return file_picker("Open a backup", "open-backup", MOST_BYTES)


@sheet("backups")
def backups(desk: Desk, sheet: Sheet) -> Dialog:
    age, usage = upkeep.backup_age(desk.save), desk.shelf.usage()
    room: Node = None
    if usage.nearly_full and upkeep.archivable(desk.save):
        room = taps(tap("Archive the old journal that your backup holds", "archive", "primary"))
    elif usage.nearly_full:
        room = hint("Save a backup, and old journal can then be archived. Or delete old campaigns.")
    return Dialog(
        "Backups",
        [
            h.p["No backup has been made." if age is None else f"Last backup: {ago(age)}."],
            taps(
                tap("Save a backup", "export", "primary"),
                backup_picker(),
                tap("Restore points", show("restore")),
            ),
            hint(f"Wayworn uses {usage.used / usage.budget:.0%} of its room in this browser."),
            room,
        ],
    )


@action("export")
def export(desk: Desk, fields: Fields) -> None:
    from wayworn.saves import backup

    name = backup.file_name(desk.save)
    desk.device.download(name, "application/json", backup.write_backup(desk.save))
    upkeep.mark_backed_up(desk.save)
    desk.tell(f"Your browser is saving {name}.")


@action("download-raw")
def download_raw(desk: Desk, fields: Fields) -> None:
    name = f"wayworn-{fields['id']}.json"
    desk.device.download(name, "application/json", desk.shelf.raw(fields["id"]))


@action("snooze")
def snooze(desk: Desk, fields: Fields) -> None:
    upkeep.snooze(desk.save)


@action("archive")
def archive(desk: Desk, fields: Fields) -> None:
    entries = upkeep.archive(desk.save)
    desk.weigh_storage()
    desk.tell(f"Archived {counted(entries, 'line')} of the journal. Keep that backup.")


@sheet("restore")
def restore_points(desk: Desk, sheet: Sheet) -> Dialog:
    items = []
    for point in desk.shelf.restore_points():
        about = f"{point.reason}, {ago(desk.shelf.clock() - point.kept)}. {when(point.now)}."
        items.append(
            h.li[
                h.div(".item")[h.strong[point.name, " (deleted)" * point.deleted], h.small[about]],
                tap("Restore", do("restore", campaign=point.campaign_id, id=point.id)),
                point.deleted
                and icon_tap("bin", f"Erase {point.name}", show("erase", id=point.campaign_id)),
            ]
        )
    kept = "One is kept before each day's play, import or deletion, and before going back to one."
    return Dialog(
        "Restore points", [hint(kept), h.ul(".listing")[items] if items else h.p["None yet."]]
    )


@action("restore")
def restore(desk: Desk, fields: Fields) -> None:
    points = desk.shelf.restore_points(fields["campaign"])
    if not (point := next((each for each in points if each.id == fields["id"]), None)):
        raise Wrong({"": "That restore point is no longer kept."})
    desk.take_up(desk.shelf.restore(point))
    desk.tell(f"Restored to {when(point.now)}.")


@sheet("delete")
def confirm_delete(desk: Desk, sheet: Sheet) -> Dialog:
    entry, campaign = desk.shelf.entry(sheet.args["id"]), sheet.args["id"]
    if not entry or entry.problem:
        return confirm_erase(desk, sheet)
    return Dialog(
        f"Delete {entry.name}?",
        [
            h.p["A restore point is kept, in case you change your mind."],
            finish(
                tap("Delete", do("delete", id=campaign), "danger"),
                tap("Erase for good…", show("erase", id=campaign)),
                tap("Keep", "close"),
            ),
        ],
    )


@sheet("erase")
def confirm_erase(desk: Desk, sheet: Sheet) -> Dialog:
    erase = tap("Erase", do("erase", id=sheet.args["id"]), "danger")
    text = "The campaign and its restore points will be gone, and the room free."
    return Dialog("Erase it for good?", [h.p[text], finish(erase, tap("Keep", "close"))])


@action("delete")
def delete(desk: Desk, fields: Fields) -> None:
    desk.shelf.delete(fields["id"])
    desk.screen.sheets.clear()


@action("erase")
def erase(desk: Desk, fields: Fields) -> None:
    desk.shelf.erase(fields["id"])
    desk.weigh_storage()
    desk.screen.sheets.clear()
