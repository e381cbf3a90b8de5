"""Opening a campaign, and keeping up with other tabs that have it open."""

from wayworn.saves import Unreadable
from wayworn.ui.desk import Desk, Notice
from wayworn.ui.forms import Fields
from wayworn.ui.routes import action


@action("resume")
def resume(desk: Desk, fields: Fields) -> None:
    desk.hides_secrets = desk.shelf.prefs.get("secrets") == "hidden"
    if current := desk.shelf.current_id:
        desk.take_up(desk.shelf.open(current))


@action("open")
def open_campaign(desk: Desk, fields: Fields) -> None:
    desk.take_up(desk.shelf.open(fields["id"]))


@action("leave")
def leave(desk: Desk, fields: Fields) -> None:
    desk.take_up(None)


@action("follow")
def follow(desk: Desk, fields: Fields) -> None:
    if desk.in_play and desk.save.is_stale():
        catch_up(desk)


def catch_up(desk: Desk) -> None:
    try:
        desk.follow(desk.shelf.open(desk.save.id))
    except Unreadable as error:
        desk.take_up(None)
        desk.screen.notice = Notice(str(error), problem=True)
