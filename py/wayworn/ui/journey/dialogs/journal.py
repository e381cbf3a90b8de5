"""The journal: who, when, the roll, the target and the rule."""

from collections.abc import Iterator
from itertools import groupby, islice

import htpy as h
from htpy import Node

from wayworn.commands import Note
from wayworn.core.rulings import Ruling
from wayworn.saves.reading import log
from wayworn.ui.journey import recap
from wayworn.ui.journey.days import day_button, entries, recent
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, read
from wayworn.ui.kit.widgets import do, hint, pressed, show, tap, taps
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog

PAGE = 40  # of rulings
DAYS_A_PAGE = 8


def _found(app: App, form: Form) -> Iterator[tuple[int, Ruling]]:
    found = log(app.save, secrets=not app.hides_secrets)
    if query := form.value("query"):
        from wayworn.saves.reports import search

        found = search(app.save, query, secrets=not app.hides_secrets)
    only_travel = form.value("log") == "yes"
    return ((day, one) for day, one in found if one.kind.travel or not only_travel)


def _matches(app: App, form: Form, pages: int) -> Node:
    found = list(islice(_found(app, form), pages * PAGE + 1))
    days = groupby(found[: pages * PAGE], key=lambda entry: entry[0])
    return [
        [[h.h3[f"Day {day}"], entries(app, (one for _, one in own))] for day, own in days]
        or hint("Nothing here yet."),
        taps(tap("Earlier entries", do("turn-to", pages=pages + 2)))
        if len(found) > pages * PAGE
        else None,
    ]


def _days(app: App, args: dict[str, str], pages: int) -> Node:
    opened, shown = int(args.get("open", 0)), int(args.get("shown", PAGE))
    days, listed = recent(app, pages * DAYS_A_PAGE + 1), list[Node]()
    for n, one in enumerate(days[: pages * DAYS_A_PAGE]):
        does = do("turn-to", open=-1 if n == opened else n, shown=PAGE)
        listed.append(day_button(app, one, does, aria_expanded=pressed(n == opened)))
        if n == opened:
            listed.append(entries(app, one.rulings[: -shown - 1 : -1]))
            more = do("turn-to", shown=shown + 2 * PAGE)
            listed.append(taps(tap("Earlier that day", more)) if len(one.rulings) > shown else None)
    earlier = taps(tap("Earlier entries", do("turn-to", pages=pages + 1)))
    return [
        listed or hint("Nothing here yet."),
        earlier if len(days) > pages * DAYS_A_PAGE else None,
    ]


@dialog("journal")
def journal(app: App, dialog: Dialog) -> Content:
    form, pages = Form(dialog), int(dialog.args.get("pages", 1))
    searching = form.value("query") or form.value("log") == "yes"
    return Content(
        "Journal",
        [
            taps(
                tap("Add a note", show("note"), "primary"),
                tap("Recap", show("recap")),
                tap("Markdown", do("export-journal", kind="md")),
                tap("CSV", do("export-journal", kind="csv")),
            ),
            form(
                "redraw",
                form.text("query", "Search", "half", type="search", data_change="redraw"),
                h.div(".half.taps")[form.tick("log", "Only the travel log", data_change="redraw")],
            ),
            _matches(app, form, pages) if searching else _days(app, dialog.args, pages),
        ],
    )


@handler("turn-to")
def turn_to(app: App, fields: Fields) -> None:
    assert app.dialog
    app.dialog.args |= fields


@dialog("recap")
def recap_dialog(app: App, dialog: Dialog) -> Content:
    return Content("Last time", [recap.paragraphs(app), finish(recap.copy_button())])


@dialog("note")
def note(app: App, dialog: Dialog) -> Content:
    form = Form(dialog, {"secret": True})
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
