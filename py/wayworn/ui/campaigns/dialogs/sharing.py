"""Handing a campaign to another device, and taking one in. Nothing comes in without a preview."""

import htpy as h

from wayworn.core.clock import counted
from wayworn.journal import when
from wayworn.registry import rule_sets
from wayworn.ui.campaigns.dialogs.backups import ago
from wayworn.ui.campaigns.dialogs.setting_files import open_setting
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong
from wayworn.ui.kit.widgets import do, hint, tap
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog


@dialog("send")
def send(app: App, dialog: Dialog) -> Content:
    from wayworn.saves.link import CHAT_LENGTH, TooLong, write_link

    form, file = Form(dialog), tap("Save a file instead", "export")
    journal = form.value("journal") == "yes"
    try:
        link = write_link(app.save, journal=journal)
    except TooLong as error:
        return Content("Send to a device", [h.p[str(error)], finish(file)])
    address = dialog.held = f"{app.device.address()}#{link.fragment}"
    left_out = f" It has no room for {counted(link.left_out, 'older journal line')}; a file has."
    too_long = (
        f"At {len(address):,} characters it is too long for a chat message of {CHAT_LENGTH:,}. "
        "Send it by email, or send a file."
    )
    return Content(
        "Send to a device",
        [
            hint(
                "The link holds the campaign itself, secrets included.",
                left_out if journal and link.left_out else None,
                " It leaves out the map's key; a file has it." if link.lacks_key else None,
            ),
            form("redraw", form.tick("journal", "Include the journal", data_change="redraw")),
            h.p(role="status")[too_long] if len(address) > CHAT_LENGTH else None,
            h.label["Link", h.textarea(readonly=True, rows=3, data_copy=True)[address]],
            finish(
                tap("Share", "share-link", "primary") if app.device.canShare() else None,
                tap("Copy the link", "copy-link"),
                file,
            ),
        ],
    )


@handler("share-link")
def share_link(app: App, fields: Fields) -> None:
    assert app.dialog
    app.device.share(app.campaign.name, app.dialog.holds(str))


@handler("copy-link")
def copy_link(app: App, fields: Fields) -> None:
    app.tell("Copied." if app.device.copy() else "The link is selected: copy it from there.")


@dialog("paste-link")
def paste_link(app: App, dialog: Dialog) -> Content:
    """A Home Screen app has no address bar, and links open outside it."""
    form = Form(dialog)
    field = form.lines("link", "Paste the link here", autofocus=True)
    return Content("Open a link", form("open-link", field, finish(submit("Preview"))))


@handler("open-link")
def open_link(app: App, fields: Fields) -> None:
    from wayworn.saves.link import read_link

    if incoming := read_link(fields.get("link") or fields.get("fragment", "")):
        app.open("incoming", incoming)
    elif "link" in fields:
        raise Wrong({"link": "That is not a link to a Wayworn campaign."})


@handler("open-backup")
def open_backup(app: App, fields: Fields) -> None:
    from wayworn.saves.backup import IsASetting, read_backup

    try:
        app.open("incoming", read_backup(fields.get("file", b"")))
    except IsASetting:
        open_setting(app, fields)


@dialog("incoming")
def incoming(app: App, dialog: Dialog) -> Content:
    from wayworn.saves.incoming import Incoming

    found = dialog.holds(Incoming)
    campaign, twin = found.campaign, found.twin_on(app.repository)
    rules = "; ".join(each.title for each in rule_sets(campaign.settings.rules))
    body = [
        h.p[f"{when(campaign.now)}. {counted(found.entries, 'journal line')}. {rules}."],
        h.p[", ".join(member.name for member in campaign.members) or "Nobody is in it."],
    ]
    buttons = [tap("Add as a copy" if twin else "Add it", do("take-in", how="add"), "primary")]
    if twin and not twin.problem:
        played = ago(app.repository.clock() - twin.played)
        body.append(hint(f"You have it already, at {when(twin.now)}, played {played}."))
        buttons.append(tap("Replace mine", do("take-in", how="replace"), "danger"))
    return Content(f"Open {campaign.name}?", [body, finish(buttons, tap("Cancel", "close"))])


@handler("take-in")
def take_in(app: App, fields: Fields) -> None:
    from wayworn.saves.incoming import Incoming

    assert app.dialog
    found = app.dialog.holds(Incoming)
    app.take_up((found.replace_on if fields["how"] == "replace" else found.add_to)(app.repository))
    app.tell(f"{app.campaign.name} is open.")
