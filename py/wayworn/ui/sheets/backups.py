"""Backups, restore points, and making room."""

import htpy as h
from htpy import Node

from wayworn.clock import DAY, HOUR, MINUTE, counted
from wayworn.journal import when
from wayworn.saves import Save, upkeep
from wayworn.text import MOST_BYTES
from wayworn.ui import tabs
from wayworn.ui.controls import file_picker
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields, Wrong
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.screen import Sheet
from wayworn.ui.widgets import do, hint, icon_tap, show, tap, taps


def ago(seconds: float) -> str:
    for length, unit in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute")):
        if seconds >= length:
            return f"{counted(seconds // length, unit)} ago"
    return "just now"


def backup_picker() -> Node:
    return file_picker("Open a backup", "open-backup", MOST_BYTES)


def check_picker() -> Node:
    return file_picker("Check the file", "check-backup", MOST_BYTES)


def backup_status(save: Save) -> str:
    age, began = upkeep.backup_age(save), upkeep.download_age(save)
    said = [] if age is None else [f"Last backup: {ago(age)}."]
    if began is not None:
        said.append(f"A download began {ago(began)}, but the file has not been checked.")
    return " ".join(said) or "No backup has been made."


@sheet("backups")
def backups(desk: Desk, sheet: Sheet) -> Dialog:
    usage = desk.shelf.usage()
    return Dialog(
        "Backups",
        [
            h.p[backup_status(desk.save)],
            taps(
                tap("Save a backup", "export", "primary"),
                None if upkeep.download_age(desk.save) is None else check_picker(),
                backup_picker(),
                tap("Restore points", show("restore")),
            ),
            hint(f"Wayworn uses {usage.used / usage.budget:.0%} of its room in this browser."),
            _making_room(desk) if usage.nearly_full or desk.shelf.unsaved() else None,
        ],
    )


def _making_room(desk: Desk) -> Node:
    erase = (
        "To make room, erase an old campaign for good, under Campaigns or Restore points. "
        "Delete keeps a restore point, and so frees almost nothing."
    )
    if not upkeep.archivable(desk.save):
        return hint(erase)
    return [
        hint(erase),
        hint("Or save a backup and choose that file here. Old journal that it holds is let go."),
        taps(file_picker("Archive the old journal", "archive", MOST_BYTES)),
    ]


@action("export")
def export(desk: Desk, fields: Fields) -> None:
    from wayworn.saves import backup

    tabs.follow(desk, {})  # the file must not lack what another tab has played
    if not desk.in_play:
        return
    name, began = backup.file_name(desk.save), desk.shelf.clock()
    desk.device.download(name, "application/json", backup.write_backup(desk.save))
    upkeep.mark_downloaded(desk.save, began)
    desk.tell(f"Your browser was asked to save {name}.")


@action("check-backup")
def check_backup(desk: Desk, fields: Fields) -> None:
    from wayworn.saves.backup import read_backup

    found = read_backup(fields.get("file", b""))
    if upkeep.verify(desk.save, found):
        desk.tell("The backup is whole and up to date.")
    else:
        desk.tell(f"The backup is whole, but not up to date: it is at {when(found.campaign.now)}.")


@action("download-raw")
def download_raw(desk: Desk, fields: Fields) -> None:
    name = f"wayworn-{fields['id']}.json"
    desk.device.download(name, "application/json", desk.shelf.raw(fields["id"]))


@action("snooze")
def snooze(desk: Desk, fields: Fields) -> None:
    upkeep.snooze(desk.save)


@action("archive")
def archive(desk: Desk, fields: Fields) -> None:
    from wayworn.saves.backup import read_backup

    if not (entries := upkeep.archive(desk.save, read_backup(fields.get("file", b"")))):
        raise Wrong({"": "That file does not hold the old journal. Save a new backup to use."})
    desk.shelf.retry()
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
