"""Checks a row's cells. Reading, editing and joining all come through here, so they agree."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from wayworn.importing import classes, values
from wayworn.importing.columns import Column, columns
from wayworn.importing.preview import Kind, Row, Rules
from wayworn.importing.values import NOTHING, Reading, plain

LONGEST_VALUE = 100  # so that no pattern ever meets a long text
LONGEST_CELL = 5000


def read_cell(column: Column, text: str) -> Reading:
    if column.verbatim:
        return column.read(text)
    if len(text) > LONGEST_VALUE:
        raise ValueError("That is too long for this cell.")
    return column.read(plain(text))


def is_empty(text: str) -> bool:
    return plain(text[:LONGEST_VALUE]) in NOTHING


def check(row: Row, rules: Rules) -> tuple[Row, dict[str, Any]]:
    """The row with each good cell in its usual spelling, and the value of every good cell."""
    texts = {key: text.strip()[:LONGEST_CELL] for key, text in row.cells.items()}
    given = {key: text for key, text in texts.items() if not is_empty(text)}
    notes, defaulted = dict(row.notes), set(row.defaulted)
    class_text, level_text = (
        plain(given.get(key, "")[:LONGEST_VALUE]) for key in ("class", "level")
    )
    if level := classes.level_in(class_text, level_text):
        given["level"] = level
    cells: dict[str, str] = {}
    errors: dict[str, str] = {}
    found: dict[str, Any] = {}
    for key, column in columns(row.kind, rules).items():
        text = given.get(key) or _default(key, column, found)
        shown = column.shown or key in given or key in texts
        if shown and key not in given and column.guess and text:
            defaulted.add(key)
        try:
            found[key], text, note = read_cell(column, text)
        except ValueError as error:
            errors[key], note = str(error), ""
        if note and note not in notes.get(key, ""):
            notes[key] = f"{notes.get(key, '')} {note}".strip()
        if shown:
            cells[key] = text
    notes = {key: notes[key] for key in ("row", *cells) if key in notes}
    in_order = tuple(key for key in cells if key in defaulted)
    return Row(row.kind, cells, row.where, notes, in_order, errors), found


def _default(key: str, column: Column, found: dict[str, Any]) -> str:
    if key == "hp" and "hd" in found:
        return average_hit_points(found["hd"])
    if key == "endurance" and "strength" in found:
        return str(found["strength"] + 20)  # as most cultures have
    return column.default


def average_hit_points(hit_dice: str) -> str:
    with suppress(ValueError):
        dice, bonus = values.dice_and_bonus(values.hit_dice(plain(hit_dice[:LONGEST_VALUE])).value)
        return str(max(1, int(dice * 4.5) + bonus))
    return ""


def edit_row(row: Row, changes: Mapping[str, str], rules: Rules, kind: Kind | None = None) -> Row:
    """The row after the referee's edits. A changed cell is no longer a guess."""
    changed = {key for key, text in changes.items() if text != row.cells.get(key)}
    cells = row.cells | dict(changes)
    if kind not in (None, row.kind):
        changed |= {"row", *row.defaulted}
        cells = {
            key: text
            for key, text in cells.items()
            if key not in row.defaulted or text != row.cells[key]
        }
    notes = {key: note for key, note in row.notes.items() if key not in changed}
    defaulted = tuple(key for key in row.defaulted if key not in changed)
    return check(Row(kind or row.kind, cells, row.where, notes, defaulted), rules)[0]
