"""Taps that change only what is on show."""

from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields
from wayworn.ui.routes import action
from wayworn.ui.screen import Sheet


@action("show")
def show(desk: Desk, fields: Fields) -> None:
    top = desk.screen.sheets[-1:]
    if fields.pop("instead", None) and top and not top[0].has_unsaved_text:
        desk.screen.sheets.pop()
    desk.screen.sheets.append(Sheet(fields.pop("sheet"), fields))


@action("close")
def close(desk: Desk, fields: Fields) -> None:
    if desk.sheet is desk.screen.halt:
        desk.screen.halt_put_aside = True
    elif desk.screen.sheets:
        desk.screen.sheets.pop()


@action("reopen-halt")
def reopen_halt(desk: Desk, fields: Fields) -> None:
    desk.screen.halt_put_aside = False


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
