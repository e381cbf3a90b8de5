"""Handing a campaign to another device, and taking one in. Nothing comes in without a preview."""

import htpy as h

from wayworn.clock import counted
from wayworn.journal import when
from wayworn.registry import rule_sets
from wayworn.ui.controls import Form, finish, submit
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields, Wrong
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.screen import Sheet
from wayworn.ui.sheets.backups import ago
from wayworn.ui.widgets import do, hint, tap


@sheet("send")
def send(desk: Desk, sheet: Sheet) -> Dialog:
    from wayworn.saves.link import CHAT_LENGTH, TooLong, write_link

    form, file = Form(sheet), tap("Save a file instead", "export")
    journal = form.value("journal") == "yes"
    try:
        link = write_link(desk.save, journal=journal)
    except TooLong as error:
        return Dialog("Send to a device", [h.p[str(error)], finish(file)])
    sheet.held = f"{desk.device.address()}#{link.fragment}"
    left_out = f" It has no room for {counted(link.left_out, 'older journal line')}; a file has."
    too_long = (
        f"At {len(sheet.held):,} characters it is too long for a chat message of {CHAT_LENGTH:,}. "
        "Send it by email, or send a file."
    )
    return Dialog(
        "Send to a device",
        [
            hint(
                "The link holds the campaign itself, secrets included.",
                left_out if journal and link.left_out else None,
            ),
            form("redraw", form.tick("journal", "Include the journal", data_change="redraw")),
            h.p(role="status")[too_long] if len(sheet.held) > CHAT_LENGTH else None,
            h.label["Link", h.textarea(readonly=True, rows=3, data_copy=True)[sheet.held]],
            finish(
                tap("Share", "share-link", "primary") if desk.device.canShare() else None,
                tap("Copy the link", "copy-link"),
                file,
            ),
        ],
    )


@action("share-link")
def share_link(desk: Desk, fields: Fields) -> None:
    assert desk.sheet
    desk.device.share(desk.campaign.name, desk.sheet.held)


@action("copy-link")
def copy_link(desk: Desk, fields: Fields) -> None:
    desk.tell("Copied." if desk.device.copy() else "The link is selected: copy it from there.")


@sheet("paste-link")
def paste_link(desk: Desk, sheet: Sheet) -> Dialog:
    """A Home Screen app has no address bar, and links open outside it."""
    form = Form(sheet)
    field = form.lines("link", "Paste the link here", autofocus=True)
    return Dialog("Open a link", form("open-link", field, finish(submit("Preview"))))


@action("open-link")
def open_link(desk: Desk, fields: Fields) -> None:
    from wayworn.saves.link import read_link

    if incoming := read_link(fields.get("link") or fields.get("fragment", "")):
        desk.open("incoming", incoming)
    elif "link" in fields:
        raise Wrong({"link": "That is not a link to a Wayworn campaign."})


@action("open-backup")
def open_backup(desk: Desk, fields: Fields) -> None:
    from wayworn.saves.backup import read_backup

    desk.open("incoming", read_backup(fields.get("file", b"")))


@sheet("incoming")
def incoming(desk: Desk, sheet: Sheet) -> Dialog:
    campaign, twin = sheet.held.campaign, sheet.held.twin_on(desk.shelf)
    rules = "; ".join(each.title for each in rule_sets(campaign.settings.rules))
    body = [
        h.p[f"{when(campaign.now)}. {counted(sheet.held.entries, 'journal line')}. {rules}."],
        h.p[", ".join(member.name for member in campaign.members) or "Nobody is in it."],
    ]
    buttons = [tap("Add as a copy" if twin else "Add it", do("take-in", how="add"), "primary")]
    if twin and not twin.problem:
        played = ago(desk.shelf.clock() - twin.played)
        body.append(hint(f"You have it already, at {when(twin.now)}, played {played}."))
        buttons.append(tap("Replace mine", do("take-in", how="replace"), "danger"))
    return Dialog(f"Open {campaign.name}?", [body, finish(buttons, tap("Cancel", "close"))])


@action("take-in")
def take_in(desk: Desk, fields: Fields) -> None:
    assert desk.sheet
    found = desk.sheet.held
    desk.take_up((found.replace_on if fields["how"] == "replace" else found.add_to)(desk.shelf))
    desk.tell(f"{desk.campaign.name} is open.")
