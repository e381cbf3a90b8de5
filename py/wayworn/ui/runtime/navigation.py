"""Taps that change only what is on show."""

from wayworn.ui.kit.forms import Fields
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.ui.runtime.taps import LongTap


@handler("show")
def show(app: App, fields: Fields) -> None:
    top = app.screen.dialogs[-1:]
    if fields.pop("instead", None) and top and not top[0].has_unsaved_text:
        app.screen.dialogs.pop()
    app.screen.dialogs.append(Dialog(fields.pop("dialog"), fields))


@handler("close")
def close(app: App, fields: Fields) -> None:
    if app.dialog is app.screen.halt:
        app.screen.halt_put_aside = True
    elif app.screen.dialogs and isinstance(app.screen.dialogs.pop().held, LongTap):
        app.tell("Cancelled. No time has passed.")


@handler("reopen-halt")
def reopen_halt(app: App, fields: Fields) -> None:
    app.screen.halt_put_aside = False


@handler("redraw")
def redraw(app: App, fields: Fields) -> None:
    """The dialog's draft now holds the fields, which is all that a view needs."""


@handler("toggle")
def toggle(app: App, fields: Fields) -> None:
    who = int(fields["who"])
    app.screen.opened = None if app.screen.opened == who else who


@handler("group")
def choose_group(app: App, fields: Fields) -> None:
    app.screen.group = int(fields["id"])


@handler("resize")
def resize(app: App, fields: Fields) -> None:
    app.wide = app.device.isWide()
