"""Opening a campaign, and keeping up with other tabs that have it open."""

from contextlib import suppress

from wayworn.saves import Unreadable
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields
from wayworn.ui.routes import action
from wayworn.ui.screen import Notice

# Dialogs that hold what was typed or opened. Any other may hold something worked out from secrets.
HOLDS_NO_SECRET = ("incoming", "journal", "member", "preview", "send")


@action("resume")
def resume(desk: Desk, fields: Fields) -> None:
    """A reloaded tab goes back to its own campaign, and a new one to the last opened."""
    _follow_secrets(desk)
    wanted = desk.device.tabCampaign() or desk.shelf.current_id
    if wanted and desk.shelf.entry(wanted):
        desk.take_up(desk.shelf.open(wanted))


@action("open")
def open_campaign(desk: Desk, fields: Fields) -> None:
    desk.take_up(desk.shelf.open(fields["id"]))


@action("leave")
def leave(desk: Desk, fields: Fields) -> None:
    desk.take_up(None)


@action("follow")
def follow(desk: Desk, fields: Fields) -> None:
    """Storage may have changed. `before` names a tap that was waiting for another tab's to end."""
    _follow_secrets(desk)
    if desk.shelf.unsaved():
        desk.shelf.retry()
        desk.weigh_storage()
    if not desk.in_play or not desk.save.is_stale():
        return
    if "before" not in fields:
        catch_up(desk)
    elif fields["before"] not in ("undo", "redo") and not desk.campaign.halt:
        # Those, and an answer, would now mean something else. Left behind, they are refused.
        with suppress(Unreadable):
            desk.follow(desk.shelf.latest(desk.save.id))


def catch_up(desk: Desk) -> None:
    desk.shelf.retry()  # unsaved play becomes a copy, and stays on the screen
    try:
        desk.follow(desk.shelf.latest(desk.save.id))
    except Unreadable as error:
        desk.take_up(None)
        desk.screen.notice = Notice(str(error), problem=True)


def _follow_secrets(desk: Desk) -> None:
    shown = "hidden" if desk.hides_secrets else "shown"  # stands if storage cannot be read
    hidden = desk.shelf.prefs.get("secrets", shown) == "hidden"
    if hidden and not desk.hides_secrets:
        desk.screen.notice = None
        desk.screen.sheets[:] = [
            sheet
            for sheet in desk.screen.sheets
            if sheet.name in HOLDS_NO_SECRET or not (sheet.held or sheet.job)
        ]
    desk.hides_secrets = hidden
