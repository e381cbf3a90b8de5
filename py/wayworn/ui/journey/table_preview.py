"""Tables as they were understood, each with its chances and a way to correct it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from wayworn.rules.api.importing.found import ReadError
from wayworn.ui.kit.controls import Form, choose
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.widgets import hint
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import handler
from wayworn.world.encounters import Entry
from wayworn.world.tables import Rolls

if TYPE_CHECKING:
    from wayworn.importing.tables import FoundTable, Tables

FOLDED_PAST = 3  # tables, so that the choices for them all stay within reach
Cell = Callable[[Entry], Node]


@dataclass
class TablePreview:
    found: "Tables"
    tables: list["FoundTable"]  # as corrected
    choices: Fields  # where each is for, until the referee says
    editing: bool = False

    @property
    def values(self) -> Fields:
        return self.choices | {f"{n}.text": one.text for n, one in enumerate(self.found.tables)}


def _chance(chance: Fraction) -> str:
    return f"{float(chance * 100):.{3 if chance >= Fraction(1, 10) else 2}g}%"


def chances(rolls: Rolls, cells: Sequence[Node]) -> Node:
    rows = [
        h.tr[h.td[f"{low}–{high}" if high > low else low], h.td[cell], h.td[_chance(chance)]]
        for (low, high), cell, chance in zip(rolls.spans(), cells, rolls.chances(), strict=True)
    ]
    head = h.tr[[h.th(scope="col")[name] for name in (str(rolls.dice), "Entry", "Chance")]]
    return h.table(".chances")[h.thead[head], h.tbody[rows]]


def summary(rolls: Rolls) -> str:
    count = len(rolls.tops)
    return f"{count} {'entry' if count == 1 else 'entries'} on {rolls.dice}"


def found_tables(form: Form, held: TablePreview, where: Callable[[int], Node], cell: Cell) -> Node:
    from wayworn.importing.tables.places import own_name

    def found(n: int, table: "FoundTable") -> Node:
        name = own_name(table) or (f"Table {n + 1}" if held.tables[1:] else "")
        said = summary(table.rolls) if table.rolls else "not understood"
        listed = table.rolls and chances(table.rolls, [cell(entry) for entry in table.entries])
        if listed and held.tables[FOLDED_PAST:]:
            listed = h.details[h.summary["Its entries"], listed]
        return h.div(".found.wide")[
            h.h3[f"{name}: {said}" if name else said],
            table.problem and h.p(".skipped", role="alert")[table.problem],
            [hint(note) for note in table.notes],
            h.div(".fields")[where(n)],
            listed,
            form.fold(
                form.mark(),
                "Correct it",
                form.lines(
                    f"{n}.text", "The dice, then each roll and entry", rows=8, spellcheck="false"
                ),
                choose("Read it again", "reread-tables"),
                opened=held.editing or bool(table.problem),
            ),
        ]

    return [left_out(held.found.left_out), [found(n, one) for n, one in enumerate(held.tables)]]


def left_out(lines: Sequence[str]) -> Node:
    items = h.ul[[h.li[line] for line in lines]]
    if lines[5:]:
        return h.details(".skipped.wide")[h.summary[f"Left out: {len(lines)} lines"], items]
    return h.div(".skipped.wide")[h.strong["Left out"], items] if lines else None


@handler("reread-tables")
def reread(app: App, fields: Fields) -> None:
    is_as_shown(app, fields)


def is_as_shown(app: App, fields: Fields) -> bool:
    """Otherwise what was corrected is read again, to be seen before it is kept."""
    assert app.dialog
    held = app.dialog.holds(TablePreview)
    typed = [fields[f"{n}.text"].replace("\r\n", "\n") for n in range(len(held.tables))]
    changed = [n for n, table in enumerate(held.tables) if typed[n] != table.text]
    for n in changed:
        held.tables[n] = _corrected(held.tables[n], typed[n])
    if changed:
        app.tell("Read again, and not saved yet.")
    return not changed


def _corrected(table: "FoundTable", text: str) -> "FoundTable":
    from wayworn.importing.tables import read_tables

    try:
        (new, *others), unused = read_tables(text)
        if others:
            raise ReadError("That is now more than one table. Keep to one column of entries.")
    except ReadError as error:
        return replace(table, text=text, rolls=None, entries=(), notes=(), problem=str(error))
    notes = (*new.notes, *(f"Left out. {line}" for line in (*unused, new.title) if line))
    return replace(new, title=table.title, column=table.column, text=text, notes=notes)
