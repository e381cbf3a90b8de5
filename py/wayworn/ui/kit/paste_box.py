"""A box that takes a paste or opens a file, for whatever goes through the one reader."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from htpy import Node

from wayworn.core.text import MOST_BYTES
from wayworn.rules.api.importing.found import ReadError
from wayworn.ui.kit.controls import Form, file_picker, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong
from wayworn.ui.runtime.app import App

BOX = "text"


def paste_box(
    form: Form, does: str, label: str, *more: Node, several: bool = False, **box: Any
) -> Node:
    """A whole form, with `more` under the box. The text and each file go to the same handler."""
    picker = file_picker(
        "Open files" if several else "Open a file", does, MOST_BYTES, multiple=several
    )
    return form(
        does,
        form.lines(BOX, label, **{"rows": 7, "spellcheck": "false"} | box),
        more,
        finish(submit("Preview"), picker),
    )


@contextmanager
def reading(app: App, fields: Fields, *dialogs: str) -> Iterator[str | bytes]:
    """What was pasted or opened, if one of these dialogs is still on show.

    A `ReadError` raised within is put beside the box, or under the file's name.
    """
    name = fields.get("filename")
    if not app.dialog or app.dialog.name not in dialogs:
        raise Wrong({"": f"{name} was not opened, because its dialog had closed."})
    try:
        yield fields.get("file", b"") if name else fields[BOX]
    except ReadError as error:
        raise Wrong({"": f"{name}: {error}"} if name else {BOX: str(error)}) from error


def close_paste(app: App, saved: str, dialogs: int = 2) -> None:
    """After `send(stay=True)`: back to what lay under the preview and its box.

    The box stays if it holds other text than was previewed.
    """
    if not app.screen.notice:
        app.tell(saved)
    boxes = app.screen.dialogs[-dialogs:-1]
    app.screen.dialogs[-dialogs:] = [box for box in boxes if box.has_unsaved_text]
