"""Checks a row's cells. Reading, editing and joining all come through here, so they agree."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from wayworn.importing.layouts import layout
from wayworn.importing.preview import LONGEST_CELL, Kind, Row, Rules
from wayworn.rules.api.importing.columns import Column, Texts, Values
from wayworn.rules.api.importing.values import LONGEST_VALUE, Reading, is_empty, plain


def _read(column: Column, text: str) -> Reading:
    if column.verbatim:
        return column.read(text)
    if len(text) > LONGEST_VALUE:
        raise ValueError("That is too long for this cell.")
    return column.read(plain(text))


def check(row: Row, rules: Rules) -> tuple[Row, Values]:
    """The row with each good cell in its usual spelling, and the value of every good cell."""
    own = layout(row.kind, rules)
    texts = {key: text.strip()[:LONGEST_CELL] for key, text in row.cells.items()}
    given = own.reconcile({key: text for key, text in texts.items() if not is_empty(text)})
    notes, defaulted = dict(row.notes), set(row.defaulted)
    cells: Texts = {}
    errors: Texts = {}
    found: Values = {}
    for key, column in own.columns.items():
        default = column.default
        text = given.get(key) or (default if isinstance(default, str) else default(found))
        shown = column.shown or key in given or key in texts
        if shown and key not in given and column.guess and text:
            defaulted.add(key)
        try:
            found[key], text, note = _read(column, text)
        except ValueError as error:
            errors[key], note = str(error), ""
        if note and note not in notes.get(key, ""):
            notes[key] = f"{notes.get(key, '')} {note}".strip()
        if shown:
            cells[key] = text
    checked = replace(
        row,
        cells=cells,
        notes={key: notes[key] for key in ("row", *cells) if key in notes},
        defaulted=tuple(key for key in cells if key in defaulted),
        errors=errors,
        unused=row.unused | {key: text for key, text in given.items() if key not in cells},
    )
    return checked, found


def edit_row(row: Row, cells: Mapping[str, str], rules: Rules, kind: Kind | None = None) -> Row:
    """The row after the referee's edits. It remembers itself as each kind that it has been."""
    changes = {key: text for key, text in cells.items() if text != row.cells.get(key)}
    versions = {
        one.kind: _changed(one, changes, rules)
        for one in (*row.as_other_kinds, replace(row, as_other_kinds=()))
    }
    kind = kind or row.kind
    shown = versions.pop(kind, None) or _as_new_kind(versions.values(), kind, row.where, rules)
    return replace(shown, as_other_kinds=tuple(versions.values()))


def _changed(row: Row, changes: Texts, rules: Rules) -> Row:
    """A changed cell is no longer a guess."""
    notes = {key: note for key, note in row.notes.items() if key not in changes}
    defaulted = tuple(key for key in row.defaulted if key not in changes)
    return check(replace(row, cells=row.cells | changes, notes=notes, defaulted=defaulted), rules)[
        0
    ]


def _as_new_kind(versions: Iterable[Row], kind: Kind, where: str, rules: Rules) -> Row:
    """From all that was read or typed, without the guesses that suited other kinds."""
    cells: Texts = {}
    notes: Texts = {}
    for row in versions:
        given = {key: text for key, text in row.cells.items() if key not in row.defaulted}
        cells |= row.unused | given
        notes |= {key: note for key, note in row.notes.items() if key in given}
    return check(Row(kind, cells, where, notes), rules)[0]
