"""The referee's encounter tables: the list, one place's table, and the preview of a paste (J6)."""

from textwrap import shorten
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from wayworn.commands import SetEncounterTables
from wayworn.core.clock import counted
from wayworn.rules.api.importing.found import ReadError
from wayworn.ui.journey.table_preview import (
    TablePreview,
    chances,
    found_tables,
    is_as_shown,
    summary,
)
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong
from wayworn.ui.kit.paste_box import close_paste, paste_box, reading
from wayworn.ui.kit.widgets import do, hint, show, tap, taps
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.encounters import DUNGEON, EncounterTable, Entry
from wayworn.world.tables import MOST_ENTRIES

if TYPE_CHECKING:
    from wayworn.importing.tables import Tables

NAMED = "\N{HORIZONTAL ELLIPSIS}"  # the choice of a place that is not in the list
TIMES = {False: "Day and night", True: "Night only"}


def _places(app: App) -> list[str]:
    scene, lands = app.group.scene, (land.name for land in app.play.settings.lands)
    named = [scene.name] * (scene.place == "dungeon" and bool(scene.name))
    places = (*lands, DUNGEON, *(table.where for table in app.campaign.encounter_tables), *named)
    return [*{where.casefold(): where for where in places}.values()]


def _title(where: str, night: bool = False) -> str:
    return where[:1].upper() + where[1:] + " by night" * night


def _kept(app: App, where: str, night: bool) -> EncounterTable | None:
    tables = app.campaign.encounter_tables
    return next((one for one in tables if one.key == (where.casefold(), night)), None)


def _asked(dialog: Dialog) -> tuple[str, bool]:
    return dialog.args.get("where", ""), "night" in dialog.args


@dialog("encounters")
def encounters(app: App, dialog: Dialog) -> Content:
    def item(where: str, night: bool) -> Node:
        table = _kept(app, where, night)
        if not table and night:
            return None
        said = (
            table and f"{summary(table.rolls)}: {', '.join(one.text for one in table.entries[:5])}"
        )
        label = [
            h.strong[_title(where, night)],
            h.small[shorten(said, 56, placeholder="…") if said else "None yet"],
        ]
        return h.li[tap(label, show("encounter-table", where=where, night=night or None), "item")]

    return Content(
        "Encounter tables",
        [
            taps(tap("Paste or open several at once", show("encounter-table"))),
            h.ul(".listing")[[item(where, night) for where in _places(app) for night in TIMES]],
            hint("An entry that is another table's name rolls on that."),
        ],
    )


def _cell(entry: Entry) -> Node:
    return [str(entry), entry.note and [" ", h.small[entry.note]]]


@dialog("encounter-table")
def encounter_table(app: App, dialog: Dialog) -> Content:
    where, night = _asked(dialog)
    table = _kept(app, where, night)
    label = (
        "Paste another in its place" if table else "Paste a table, from a book, a sheet or notes"
    )
    by_night = show("encounter-table", where=where, night=True, instead=1)
    return Content(
        f"Encounters: {where}{' by night' * night}" if where else "Encounter tables to bring in",
        [
            table and chances(table.rolls, [_cell(entry) for entry in table.entries]),
            table
            and taps(
                tap("Edit it", "edit-encounters"),
                tap("Remove it", "remove-encounters"),
                not night and tap("The night's table", by_night),
            ),
            paste_box(
                Form(dialog),
                "read-encounters",
                label,
                hint(
                    f"Any dice, or none, and up to {MOST_ENTRIES} entries. "
                    "A column for each land, or for day and night, fills them all."
                ),
                rows=3 if table else 8,
                autofocus=not table,
                placeholder="d6\n1-3 2d4 wolves\n4-6 A pedlar",
            ),
        ],
    )


def _open_preview(app: App, found: "Tables", *, editing: bool = False) -> None:
    from wayworn.importing.tables.places import Place, own_name, places_for

    assert app.dialog
    known, choices = _places(app), Fields()
    places = places_for(
        found.tables, known, Place(*_asked(app.dialog)), app.campaign.encounter_tables
    )
    for n, (table, (where, night)) in enumerate(zip(found.tables, places, strict=True)):
        choices[f"{n}.where"] = where if where in ("", *known) else NAMED
        choices |= {f"{n}.night": night, f"{n}.name": own_name(table)}
    app.open("encounter-preview", TablePreview(found, [*found.tables], choices, editing))


@handler("read-encounters")
def read(app: App, fields: Fields) -> None:
    from wayworn.importing.tables import read_tables

    with reading(app, fields, "encounter-table") as source:
        _open_preview(app, read_tables(source))


@handler("edit-encounters")
def edit(app: App, fields: Fields) -> None:
    from wayworn.importing.tables import as_found

    if app.dialog and (table := _kept(app, *_asked(app.dialog))):
        _open_preview(app, as_found(table.rolls, table.entries), editing=True)


@handler("remove-encounters")
def remove(app: App, fields: Fields) -> None:
    assert app.dialog
    gone = _kept(app, *_asked(app.dialog))
    others = tuple(table for table in app.campaign.encounter_tables if table is not gone)
    app.send(SetEncounterTables(tables=others), stay=True)
    app.tell("Removed. Undo brings it back.")


@dialog("encounter-preview")
def preview(app: App, dialog: Dialog) -> Content:
    held = dialog.holds(TablePreview)
    form = Form(dialog, held.values)
    places = {where: _title(where) for where in _places(app)}
    places = {"": "Leave it out"} | places | {NAMED: "Another name…"}

    def where(n: int) -> Node:
        chosen, night = form.value(f"{n}.where"), form.value(f"{n}.night") in (True, "yes")
        old = _kept(app, form.value(f"{n}.name") if chosen == NAMED else chosen, night)
        times = TIMES | ({False: "Day"} if _has_a_night(app, form, held, chosen) else {})
        return [
            form.choice(f"{n}.where", "For", places, data_change="redraw"),
            form.choice(f"{n}.night", "When", times, data_change="redraw"),
            chosen == NAMED
            and form.text(f"{n}.name", "Its name, for a dungeon or for other tables to give"),
            old and not held.editing and hint(f"It replaces the table of {summary(old.rolls)}."),
        ]

    return Content(
        "Check the tables" if held.tables[1:] else "Check the table",
        form(do("save-encounters"), found_tables(form, held, where, _cell), finish(submit("Save"))),
    )


def _has_a_night(app: App, form: Form, held: TablePreview, where: str) -> bool:
    chosen = ((form.value(f"{n}.where"), form.value(f"{n}.night")) for n in range(len(held.tables)))
    pasted = any(place == where and night in (True, "yes") for place, night in chosen)
    return bool(where and (pasted or _kept(app, where, True)))


@handler("save-encounters")
def save(app: App, fields: Fields) -> None:
    from wayworn.importing.tables.places import Place, with_encounters

    assert app.dialog
    if not is_as_shown(app, fields):
        return
    tables, places = app.dialog.holds(TablePreview).tables, []
    for n in range(len(tables)):
        where = fields[f"{n}.where"]
        if where == NAMED and not 1 <= len(where := fields[f"{n}.name"].strip()) <= 60:
            raise Wrong({f"{n}.name": "Give a name of up to 60 characters."})
        places.append(Place(where, fields[f"{n}.night"] == "yes"))
    try:
        every = with_encounters(app.campaign.encounter_tables, tables, places)
    except ReadError as error:
        raise Wrong({"": str(error)}) from error
    app.send(SetEncounterTables(tables=every), stay=True)
    saved = [_title(*place) for place in places if place.where]
    unsaved = len(places) - len(saved)
    left_out = f" Left out: {counted(unsaved, 'table')}." * bool(unsaved)
    close_paste(app, f"Saved: {', '.join(saved)}.{left_out}")
