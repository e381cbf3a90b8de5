"""Backups, restore points, and making room."""

import htpy as h
from htpy import Node

from wayworn.core.clock import DAY, HOUR, MINUTE, counted
from wayworn.core.text import MOST_BYTES
from wayworn.journal import when
from wayworn.saves import Save, upkeep
from wayworn.ui.kit.controls import file_picker
from wayworn.ui.kit.forms import Fields, Wrong
from wayworn.ui.kit.widgets import do, hint, icon_tap, show, tap, taps
from wayworn.ui.runtime import tabs
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.saving import check_picker, share_button
from wayworn.ui.runtime.screen import Dialog


def ago(seconds: float) -> str:
    for length, unit in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute")):
        if seconds >= length:
            return f"{counted(seconds // length, unit)} ago"
    return "just now"


def backup_picker() -> Node:
    return file_picker("Open a backup", "open-backup", MOST_BYTES)


def backup_status(save: Save) -> str:
    age, began = upkeep.backup_age(save), upkeep.download_age(save)
    said = [] if age is None else [f"Last backup: {ago(age)}."]
    if began is not None:
        said.append(f"A download began {ago(began)}, but the file has not been checked.")
    return " ".join(said) or "No backup has been made."


@dialog("backups")
def backups(app: App, dialog: Dialog) -> Content:
    usage = app.repository.usage()
    return Content(
        "Backups",
        [
            h.p[backup_status(app.save)],
            taps(
                tap("Save a backup", "export", "primary"),
                share_button(app),
                None if upkeep.download_age(app.save) is None else check_picker(),
                backup_picker(),
                tap("Restore points", show("restore")),
            ),
            hint(f"Wayworn uses {usage.used / usage.budget:.0%} of its room in this browser."),
            _making_room(app) if usage.nearly_full or app.repository.unsaved() else None,
        ],
    )


def _making_room(app: App) -> Node:
    erase = (
        "To make room, erase an old campaign for good, under Campaigns or Restore points. "
        "Delete keeps a restore point, and so frees almost nothing."
    )
    if not upkeep.archivable(app.save):
        return hint(erase)
    return [
        hint(erase),
        hint("Or save a backup and choose that file here. Old journal that it holds is let go."),
        taps(file_picker("Archive the old journal", "archive", MOST_BYTES)),
    ]


@handler("export")
def export(app: App, fields: Fields) -> None:
    from wayworn.saves import backup

    tabs.follow(app, {})  # the file must not lack what another tab has played
    if not app.in_play:
        return
    name, began = backup.file_name(app.save), app.repository.clock()
    verb = "share" if "share" in fields else "save"
    hand_over = app.device.shareFile if "share" in fields else app.device.download
    hand_over(name, "application/json", backup.write_backup(app.save))
    # The file must leave inside the tap, and a write may have to wait for another tab.
    app.device.later(do("exported", id=app.save.id, began=began))
    app.tell(f"Your browser was asked to {verb} {name}.")


@handler("exported")
def exported(app: App, fields: Fields) -> None:
    if app.in_play and app.save.id == fields["id"] and not app.save.is_stale():
        upkeep.mark_downloaded(app.save, float(fields["began"]))


@handler("check-backup")
def check_backup(app: App, fields: Fields) -> None:
    from wayworn.saves.backup import read_backup

    found = read_backup(fields.get("file", b""))
    if upkeep.verify(app.save, found):
        app.tell("The backup is whole and up to date.")
    else:
        app.tell(f"The backup is whole, but not up to date: it is at {when(found.campaign.now)}.")


@handler("download-raw")
def download_raw(app: App, fields: Fields) -> None:
    name = f"wayworn-{fields['id']}.json"
    app.device.download(name, "application/json", app.repository.raw(fields["id"]))


@handler("snooze")
def snooze(app: App, fields: Fields) -> None:
    upkeep.snooze(app.save)


@handler("archive")
def archive(app: App, fields: Fields) -> None:
    from wayworn.saves.backup import read_backup

    if not (entries := upkeep.archive(app.save, read_backup(fields.get("file", b"")))):
        raise Wrong({"": "That file does not hold the old journal. Save a new backup to use."})
    app.repository.retry()
    app.weigh_storage()
    app.tell(f"Archived {counted(entries, 'line')} of the journal. Keep that backup.")


@dialog("restore")
def restore_points(app: App, dialog: Dialog) -> Content:
    items = []
    for point in app.repository.restore_points():
        about = f"{point.reason}, {ago(app.repository.clock() - point.kept)}. {when(point.now)}."
        items.append(
            h.li[
                h.div(".item")[h.strong[point.name, " (deleted)" * point.deleted], h.small[about]],
                tap("Restore", do("restore", campaign=point.campaign_id, id=point.id)),
                point.deleted
                and icon_tap("bin", f"Erase {point.name}", show("erase", id=point.campaign_id)),
            ]
        )
    kept = "One is kept before each day's play, import or deletion, and before going back to one."
    return Content(
        "Restore points", [hint(kept), h.ul(".listing")[items] if items else h.p["None yet."]]
    )


@handler("restore")
def restore(app: App, fields: Fields) -> None:
    points = app.repository.restore_points(fields["campaign"])
    if not (point := next((each for each in points if each.id == fields["id"]), None)):
        raise Wrong({"": "That restore point is no longer kept."})
    app.take_up(app.repository.restore(point))
    app.tell(f"Restored to {when(point.now)}.")
