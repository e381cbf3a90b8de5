"""Long sums run in slices between paints, so that they show progress and can be dropped."""

from collections.abc import Generator
from time import monotonic
from typing import Any

import htpy as h
from htpy import Node

from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields
from wayworn.ui.routes import action
from wayworn.ui.screen import Sheet
from wayworn.ui.widgets import tap

SLICE_SECONDS = 0.15


def begin(desk: Desk, job: Generator[float, None, Any]) -> None:
    assert desk.sheet
    desk.sheet.held, desk.sheet.job, desk.sheet.progress = None, job, 0
    work(desk, {})


@action("work")
def work(desk: Desk, fields: Fields) -> None:
    sheet = next((each for each in desk.screen.sheets if each.job), None)
    if not sheet or not sheet.job:
        return
    job, sheet.job, until = sheet.job, None, monotonic() + SLICE_SECONDS
    try:
        while monotonic() < until:
            sheet.progress = next(job)
    except StopIteration as done:
        sheet.held = done.value
    else:
        sheet.job = job
        desk.device.later("work")


@action("cancel")
def cancel(desk: Desk, fields: Fields) -> None:
    for sheet in desk.screen.sheets:
        sheet.job = None


def progress(sheet: Sheet) -> Node:
    bar = h.progress(value=round(100 * sheet.progress), max=100, aria_label="Working it out")
    return h.div(".working")[bar, tap("Cancel", "cancel")] if sheet.job else None
