"""Taps that change only what is on show."""

from wayworn.ui.desk import Desk, Sheet
from wayworn.ui.forms import Fields
from wayworn.ui.routes import action


@action("show")
def show(desk: Desk, fields: Fields) -> None:
    if fields.pop("instead", None):
        desk.screen.sheets.pop()
    desk.screen.sheets.append(Sheet(fields.pop("sheet"), fields))


@action("close")
def close(desk: Desk, fields: Fields) -> None:
    if desk.screen.sheets:
        desk.screen.sheets.pop()
    elif desk.in_play and desk.campaign.halt and desk.campaign.halt.kind != "dice":
        desk.screen.halt = None


@action("reopen-halt")
def reopen_halt(desk: Desk, fields: Fields) -> None:
    desk.screen.halt = Sheet("halt")


@action("redraw")
def redraw(desk: Desk, fields: Fields) -> None:
    """The dialog's draft now holds the fields, which is all that a view needs."""


@action("toggle")
def toggle(desk: Desk, fields: Fields) -> None:
    who = int(fields["who"])
    desk.screen.opened = None if desk.screen.opened == who else who


@action("group")
def choose_group(desk: Desk, fields: Fields) -> None:
    desk.screen.group = int(fields["id"])


@action("linger")
def linger(desk: Desk, fields: Fields) -> None:
    desk.linger()


@action("resize")
def resize(desk: Desk, fields: Fields) -> None:
    desk.wide = desk.device.isWide()
