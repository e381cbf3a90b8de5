"""Long sums run in slices between paints, so that they show progress and can be dropped."""

from collections.abc import Generator
from time import monotonic
from typing import Any

import htpy as h
from htpy import Node

from wayworn.ui.app import App
from wayworn.ui.forms import Fields
from wayworn.ui.routes import handler
from wayworn.ui.screen import Dialog
from wayworn.ui.widgets import tap

SLICE_SECONDS = 0.15


def begin(app: App, job: Generator[float, None, Any]) -> None:
    assert app.dialog
    app.dialog.held, app.dialog.job, app.dialog.progress = None, job, 0
    work(app, {})


@handler("work")
def work(app: App, fields: Fields) -> None:
    dialog = next((each for each in app.screen.dialogs if each.job), None)
    if not dialog or not dialog.job:
        return
    job, dialog.job, until = dialog.job, None, monotonic() + SLICE_SECONDS
    try:
        while monotonic() < until:
            dialog.progress = next(job)
    except StopIteration as done:
        dialog.held = done.value
    else:
        dialog.job = job
        app.device.later("work")


@handler("cancel")
def cancel(app: App, fields: Fields) -> None:
    for dialog in app.screen.dialogs:
        dialog.job = None


def progress(dialog: Dialog) -> Node:
    bar = h.progress(value=round(100 * dialog.progress), max=100, aria_label="Working it out")
    return h.div(".working")[bar, tap("Cancel", "cancel")] if dialog.job else None
