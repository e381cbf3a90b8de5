"""The journal: who, when, the roll, the target and the rule."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice

import htpy as h
from htpy import Node

from wayworn.clock import day_of, time_of
from wayworn.commands import Note
from wayworn.journal import sentence, working
from wayworn.rulings import Ruling
from wayworn.ui.controls import Form, finish, submit
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields, read
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.screen import Sheet
from wayworn.ui.widgets import do, hint, rule_link, show, tap, taps

PAGE = 40
BESIDE = 12


def _entry(desk: Desk, ruling: Ruling) -> Node:
    return h.li(class_={"grave": ruling.grave, "note": ruling.event == "C7.note"})[
        h.time[time_of(ruling.at)],
        h.span[
            h.em["Secret: "] if ruling.secret else None,
            sentence(ruling, turns=desk.turns),
            [h.small[working(roll)] for roll in ruling.rolls],
        ],
        rule_link(ruling.rule),
    ]


def _by_day(desk: Desk, rulings: Iterable[Ruling]) -> Node:
    return [
        [h.h3[f"Day {day}"], h.ul(".journal")[[_entry(desk, ruling) for ruling in of_day]]]
        for day, of_day in groupby(rulings, key=lambda ruling: day_of(ruling.at))
    ] or hint("Nothing here yet.")


def latest(desk: Desk) -> Node:
    shown = desk.shown(desk.save.rulings())
    return [
        taps(tap("Search, note, export", show("journal"), data_key="j")),
        _by_day(desk, islice(shown, BESIDE)),
    ]


def _found(desk: Desk, form: Form) -> Iterator[Ruling]:
    found: Iterable[Ruling] = desk.save.rulings()
    if query := form.value("query"):
        from wayworn.saves.reports import search

        found = search(desk.save, query, secrets=not desk.hides_secrets)
    only_travel = form.value("log") == "yes"
    return (one for one in desk.shown(found) if one.kind.travel or not only_travel)


@sheet("journal")
def journal(desk: Desk, sheet: Sheet) -> Dialog:
    form, most = Form(sheet), sheet.held or PAGE
    found = list(islice(_found(desk, form), most + 1))
    return Dialog(
        "Journal",
        [
            taps(
                tap("Add a note", show("note"), "primary"),
                tap("Markdown", do("export-journal", kind="md")),
                tap("CSV", do("export-journal", kind="csv")),
            ),
            form(
                "redraw",
                form.text("query", "Search", type="search", data_change="redraw"),
                desk.uses("travel-points", "one-ring")
                and form.tick("log", "Only the travel log", data_change="redraw"),
            ),
            _by_day(desk, found[:most]),
            taps(tap("Earlier entries", "earlier")) if len(found) > most else None,
        ],
    )


@action("earlier")
def earlier(desk: Desk, fields: Fields) -> None:
    assert desk.sheet
    desk.sheet.held = (desk.sheet.held or PAGE) + 2 * PAGE


@sheet("note")
def note(desk: Desk, sheet: Sheet) -> Dialog:
    form = Form(sheet)
    return Dialog(
        "A note",
        form(
            "add-note",
            form.lines("text", "For the journal", autofocus=True),
            form.tick("secret", "Keep it from the players"),
            finish(submit("Add the note")),
        ),
    )


@action("add-note")
def add_note(desk: Desk, fields: Fields) -> None:
    desk.send(read(Note, fields))


@action("export-journal")
def export_journal(desk: Desk, fields: Fields) -> None:
    from wayworn.saves import backup, reports

    write, mime = {"md": (reports.as_markdown, "markdown"), "csv": (reports.as_csv, "csv")}[
        fields["kind"]
    ]
    text = write(desk.save, secrets=not desk.hides_secrets)
    desk.device.download(backup.file_name(desk.save, fields["kind"]), f"text/{mime}", text)
