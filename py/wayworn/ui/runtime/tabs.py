"""Opening a campaign, and keeping up with other tabs that have it open."""

from contextlib import suppress

from wayworn.saves import Unreadable
from wayworn.ui.kit.forms import Fields
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import handler
from wayworn.ui.runtime.screen import Notice


@handler("resume")
def resume(app: App, fields: Fields) -> None:
    """A reloaded tab goes back to its own campaign, and a new one to the last opened."""
    _follow_secrets(app)
    app.repository.take_in_rescued()
    wanted = app.device.tabCampaign() or app.repository.current_id
    if wanted and app.repository.summary(wanted):
        app.take_up(app.repository.open(wanted))


@handler("open")
def open_campaign(app: App, fields: Fields) -> None:
    app.take_up(app.repository.open(fields["id"]))


@handler("leave")
def leave(app: App, fields: Fields) -> None:
    app.take_up(None)


@handler("follow")
def follow(app: App, fields: Fields) -> None:
    """Storage may have changed. `before` names a tap that was waiting for another tab's to end."""
    _follow_secrets(app)
    app.repository.take_in_rescued()
    if app.repository.unsaved():
        app.repository.retry()
        app.weigh_storage()
    if not app.in_play or not app.save.is_stale():
        return
    if "before" not in fields:
        catch_up(app)
    elif fields["before"] not in ("undo", "redo") and not app.campaign.halt:
        # Those, and an answer, would now mean something else. Left behind, they are refused.
        with suppress(Unreadable):
            app.follow(app.repository.latest(app.save.id))


def catch_up(app: App) -> None:
    app.repository.retry()  # unsaved play becomes a copy, and stays on the screen
    try:
        app.follow(app.repository.latest(app.save.id))
    except Unreadable as error:
        app.take_up(None)
        app.screen.notice = Notice(str(error), problem=True)


def _follow_secrets(app: App) -> None:
    shown = "hidden" if app.hides_secrets else "shown"  # stands if storage cannot be read
    hidden = app.repository.prefs.get("secrets", shown) == "hidden"
    if hidden and not app.hides_secrets:
        app.screen.notice = None
    app.hides_secrets = hidden
