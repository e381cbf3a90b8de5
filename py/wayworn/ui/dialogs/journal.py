"""The journal: who, when, the roll, the target and the rule."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice

import htpy as h
from htpy import Node

from wayworn.clock import day_of, time_of
from wayworn.commands import Note
from wayworn.journal import sentence, working
from wayworn.rulings import Ruling
from wayworn.ui.app import App
from wayworn.ui.controls import Form, finish, submit
from wayworn.ui.forms import Fields, read
from wayworn.ui.routes import Content, dialog, handler
from wayworn.ui.screen import Dialog
from wayworn.ui.widgets import do, hint, rule_link, show, tap, taps

PAGE = 40
BESIDE = 12


def _entry(app: App, ruling: Ruling) -> Node:
    return h.li(class_={"grave": ruling.grave, "note": ruling.event == "C7.note"})[
        h.time[time_of(ruling.at)],
        h.span[
            h.em["Secret: "] if ruling.secret else None,
            sentence(ruling, turns=app.turns),
            [h.small[working(roll)] for roll in ruling.rolls],
        ],
        rule_link(ruling.rule),
    ]


def _by_day(app: App, rulings: Iterable[Ruling]) -> Node:
    return [
        [h.h3[f"Day {day}"], h.ul(".journal")[[_entry(app, ruling) for ruling in of_day]]]
        for day, of_day in groupby(rulings, key=lambda ruling: day_of(ruling.at))
    ] or hint("Nothing here yet.")


def latest(app: App) -> Node:
    shown = app.shown(app.save.rulings())
    return [
        taps(tap("Search, note, export", show("journal"), data_key="j")),
        _by_day(app, islice(shown, BESIDE)),
    ]


def _found(app: App, form: Form) -> Iterator[Ruling]:
    found: Iterable[Ruling] = app.save.rulings()
    if query := form.value("query"):
        from wayworn.saves.reports import search

        found = search(app.save, query, secrets=not app.hides_secrets)
    only_travel = form.value("log") == "yes"
    return (one for one in app.shown(found) if one.kind.travel or not only_travel)


@dialog("journal")
def journal(app: App, dialog: Dialog) -> Content:
    form, most = Form(dialog), dialog.holding(int) or PAGE
    found = list(islice(_found(app, form), most + 1))
    return Content(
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
                form.tick("log", "Only the travel log", data_change="redraw"),
            ),
            _by_day(app, found[:most]),
            taps(tap("Earlier entries", "earlier")) if len(found) > most else None,
        ],
    )


@handler("earlier")
def earlier(app: App, fields: Fields) -> None:
    assert app.dialog
    app.dialog.held = (app.dialog.holding(int) or PAGE) + 2 * PAGE


@dialog("note")
def note(app: App, dialog: Dialog) -> Content:
    form = Form(dialog)
    return Content(
        "A note",
        form(
            "add-note",
            form.lines("text", "For the journal", autofocus=True),
            form.tick("secret", "Keep it from the players"),
            finish(submit("Add the note")),
        ),
    )


@handler("add-note")
def add_note(app: App, fields: Fields) -> None:
    app.send(read(Note, fields))


@handler("export-journal")
def export_journal(app: App, fields: Fields) -> None:
    from wayworn.saves import backup, reports

    write, mime = {"md": (reports.as_markdown, "markdown"), "csv": (reports.as_csv, "csv")}[
        fields["kind"]
    ]
    text = write(app.save, secrets=not app.hides_secrets)
    app.device.download(backup.file_name(app.save, fields["kind"]), f"text/{mime}", text)
