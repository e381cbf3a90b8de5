"""Bringing in a party, through a preview that can be corrected. The readers load on first use."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from wayworn.core.clock import counted
from wayworn.ui.games import screens
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong
from wayworn.ui.kit.paste_box import paste_box, reading
from wayworn.ui.kit.widgets import hint, worded
from wayworn.ui.map.dialogs import keys
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog

if TYPE_CHECKING:
    from wayworn.importing import Row

SIZES = {"name": "half", "class": "half", "species": "half", "gear": "wide"}


@dialog("paste")
def paste(app: App, dialog: Dialog) -> Content:
    form = Form(dialog)
    extra = next((one.pastes for one in screens(app.play.rules) if one.pastes), "stat lines")
    label = f"A spreadsheet, a list of names, or {extra}"
    return Content("Paste or open a party", paste_box(form, "read-party", label, several=True))


@handler("read-party")
def read(app: App, fields: Fields) -> None:
    from wayworn.importing import PartyError, Preview, read_party
    from wayworn.importing.keys.reading import looks_like_a_key

    name, top = fields.get("filename"), app.dialog
    with reading(app, fields, "paste", "preview") as source:
        assert top
        # Files arrive one by one. Until one opens the preview, this dialog holds those that failed.
        so_far = top.holding(Preview) or Preview()
        if not so_far.rows and looks_like_a_key(source, app.play.settings.lands):
            keys.preview_key(app, source, name or "", party="offered")
            return
        try:
            found = read_party(source, app.play.rules)
        except PartyError as error:
            if not name:
                raise
            top.held = failed = so_far + Preview(skipped=(f"{name}: {error}",))
            if not so_far.rows:
                raise Wrong({"": " ".join(dict.fromkeys(failed.skipped[-3:]))}) from error
            return
    if so_far.rows:
        top.held = so_far + found
    else:
        top.held = None
        app.open("preview", so_far + found if name else found)


@handler("read-as-party")
def read_as_party(app: App, fields: Fields) -> None:
    """What was taken for a map's key."""
    from wayworn.importing import PartyError, read_party

    source = app.screen.dialogs.pop().holds(keys.Preview).source
    try:
        app.open("preview", read_party(source, app.play.rules))
    except PartyError as error:
        raise Wrong({"": str(error)}) from error


@dialog("preview")
def preview(app: App, dialog: Dialog) -> Content:
    from wayworn.importing import Preview

    rows = dialog.holds(Preview).rows
    values = {f"{n}.{key}": text for n, row in enumerate(rows) for key, text in row.cells.items()}
    values |= {f"{n}.kind": row.kind for n, row in enumerate(rows)}
    wrong = {f"{n}.{key}": text for n, row in enumerate(rows) for key, text in row.errors.items()}
    dialog.errors = dialog.errors or wrong
    form = Form(dialog, values | {f"{n}.take": True for n in range(len(rows))})
    return Content(
        f"Found {counted(sum(row.count for row in rows), 'member')}",
        form(
            "add-party",
            [
                h.p(".skipped.wide")[h.strong["Skipped. "], why]
                for why in dialog.holds(Preview).skipped
            ],
            [_row(app, form, n, row) for n, row in enumerate(rows)],
            finish(submit("Add them")),
        ),
    )


def _row(app: App, form: Form, n: int, row: "Row") -> Node:
    from wayworn.importing import kinds, layout

    columns = layout(row.kind, app.play.rules).columns

    def box(key: str) -> Node:
        name, label = f"{n}.{key}", columns[key].label
        if key == "notes":  # A one-line box would drop their line breaks.
            return form.lines(name, label, rows=2)
        return form.text(name, label, SIZES.get(key, "narrow"))

    guesses = [f"{columns[key].label} {row.cells[key]}" for key in row.defaulted]
    allowed = kinds(app.play.rules)
    return h.div(".found.wide")[
        form.tick(f"{n}.take", f"{row.cells['name'] or row.where}"),
        [hint(note) for note in row.notes.values()],
        hint(f"Not given, so guessed: {', '.join(guesses)}.") if guesses else None,
        h.div(".fields")[
            [box(key) for key in row.cells],
            len(allowed) > 1
            and form.choice(f"{n}.kind", "Kind", worded(allowed), data_change="recheck-party"),
        ],
    ]


@handler("recheck-party")
def recheck(app: App, fields: Fields) -> None:
    from wayworn.importing import Preview, edit_row

    assert app.dialog
    rows = []
    for n, row in enumerate(app.dialog.holds(Preview).rows):
        cells = {key: fields.get(f"{n}.{key}", text) for key, text in row.cells.items()}
        rows.append(edit_row(row, cells, app.play.rules, fields.get(f"{n}.kind")))
    app.dialog.held = Preview(tuple(rows), app.dialog.holds(Preview).skipped)
    app.dialog.draft = {name: typed for name, typed in fields.items() if name.endswith(".take")}


@handler("add-party")
def add_party(app: App, fields: Fields) -> None:
    from wayworn.importing import PartyError, Preview, plan

    assert app.dialog
    recheck(app, fields)
    rows = [
        row
        for n, row in enumerate(app.dialog.holds(Preview).rows)
        if fields.get(f"{n}.take") == "yes"
    ]
    try:
        commands = plan(rows, app.campaign, app.group.id).commands
    except PartyError as error:
        raise Wrong({"": str(error)}) from error
    if not commands:
        raise Wrong({"": "Correct the marked boxes, or untick those members."})
    app.save.ensure_fresh()
    if app.campaign.members:
        app.save.keep_restore_point("Before an import")
    app.send(*commands)
