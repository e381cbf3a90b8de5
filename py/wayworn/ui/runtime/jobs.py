"""Long sums run in slices between paints, so that they give way to the next tap."""

from collections.abc import Callable
from time import monotonic

import htpy as h
from htpy import Node

from wayworn.core.rulings import Refusal
from wayworn.core.work import Work
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.widgets import tap
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import handler
from wayworn.ui.runtime.screen import Dialog, Notice

SLICE_SECONDS = 0.04
PRICE_SLICE_SECONDS = 0.012  # shorter, since the next tap may come at any moment


def keep_fresh(app: App, dialog: Dialog, asked: object, start: Callable[[], Work[object]]) -> None:
    """Starts a dialog's job, and again whenever the question or the campaign is another."""
    if dialog.basis != (asked, app.derived):
        dialog.basis, dialog.held, dialog.progress = (asked, app.derived), None, 0
        dialog.job = start()


def drop(dialog: Dialog) -> None:
    """There is no longer a question to answer."""
    dialog.held = dialog.job = dialog.basis = None


def is_fresh(app: App, dialog: Dialog) -> bool:
    return isinstance(dialog.basis, tuple) and dialog.basis[1] is app.derived


def _advance(app: App, dialog: Dialog, until: float) -> None:
    job, dialog.job = dialog.job, None
    try:
        while job and monotonic() < until:
            dialog.progress = next(job)
    except StopIteration as done:
        dialog.held = done.value
    except Refusal as refusal:
        app.screen.notice = Notice(refusal.reason, refusal.rule, problem=True)
    else:
        dialog.job = job


def is_busy(app: App) -> bool:
    return app.in_play and (app.derived.is_busy or bool(app.dialog and app.dialog.job))


@handler("work")
def work(app: App, fields: Fields) -> None:
    if app.dialog and app.dialog.job:
        _advance(app, app.dialog, monotonic() + SLICE_SECONDS)
    elif app.in_play:
        app.derived.work(monotonic() + PRICE_SLICE_SECONDS)


@handler("cancel")
def cancel(app: App, fields: Fields) -> None:
    for dialog in app.screen.dialogs:
        dialog.job = None


def progress(dialog: Dialog) -> Node:
    bar = h.progress(value=round(100 * dialog.progress), max=100, aria_label="Working it out")
    return h.div(".working")[bar, tap("Cancel", "cancel")] if dialog.job else None
