"""A tap of many days is played in slices, so that the page answers and it can be cancelled."""

import htpy as h

from wayworn.saves import Stale
from wayworn.ui.kit.controls import submit
from wayworn.ui.kit.forms import Fields
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.ui.runtime.taps import LongTap


@dialog("long-tap")
def long_tap(app: App, dialog: Dialog) -> Content:
    bar = h.progress(aria_label="Playing it out")
    return Content(
        "The days pass…",
        h.form(data_do="close")[h.div(".working")[bar, submit("Cancel", style="")]],
    )


@handler("long-tap")
def play_on(app: App, fields: Fields) -> None:
    dialogs = app.screen.dialogs
    if dialogs and (tap := dialogs[-1].holding(LongTap)):
        # The tap must end, or fail, on the screen from which it was made.
        waiting = dialogs.pop()
        if app.campaign is not tap.before:
            raise Stale
        if not tap.advance():
            dialogs.append(waiting)
            app.device.later("long-tap")
