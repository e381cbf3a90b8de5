"""Bringing in a map's key, through a preview that draws it. The readers load on first use."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from wayworn.core.clock import counted
from wayworn.core.rulings import Refusal
from wayworn.core.work import Work, share
from wayworn.core.work import finish as complete
from wayworn.map_commands import SetMap
from wayworn.rules.api.importing.found import ReadError
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, read
from wayworn.ui.kit.paste_box import BOX, paste_box, reading
from wayworn.ui.kit.widgets import hint, tap, taps, worded
from wayworn.ui.map.dialogs.editing import OUT_OF_SIGHT
from wayworn.ui.map.drawing import draw
from wayworn.ui.map.layouts import layout_taps
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog, Notice
from wayworn.world.atlas import Atlas
from wayworn.world.hexes import STEPS, Layout
from wayworn.world.lands import Land
from wayworn.world.map import Map
from wayworn.world.route import in_hexes

if TYPE_CHECKING:
    from wayworn.importing.keys.found import Found

MOST_LISTED = 60
FEATURES = {"road": "A road", "river": "A river", "town": "A town"}
NEW = {
    f"+{going}": f"New land: {going.replace('-', ' ')}"
    for going in ("normal", "rugged", "very-rugged")
}


@dataclass
class Preview:
    source: str | bytes
    found: "Found | None" = None
    counts: dict[str, int] = field(default_factory=dict)
    meanings: dict[str, str] = field(default_factory=dict)  # of the words that are listed
    made: SetMap | None = None
    is_stale: bool = True  # a later choice is being worked out, or was refused


@dialog("key")
def key_box(app: App, dialog: Dialog) -> Content:
    label = "A spreadsheet, a Markdown key or a Text Mapper file"
    example = "Hex, Terrain, Name, Notes\n0101, Farmland, Oakhurst (town)\n0102, Woods"
    box = paste_box(Form(dialog), "read-key", label, placeholder=example)
    return Content("Open a map key", _out_of_sight(app) or box)


def _out_of_sight(app: App) -> Node:
    return app.hides_secrets and [hint(OUT_OF_SIGHT), taps(tap("Show secrets", "secrets"))]


@handler("read-key")
def read_source(app: App, fields: Fields) -> None:
    with reading(app, fields, "key") as source:
        preview_key(app, source, fields.get("filename", ""))


def preview_key(app: App, source: str | bytes, name: str, **args: str) -> None:
    dialog = app.open("key-preview", Preview(source), **args)
    dialog.job = _reading(app, dialog, name)


def _reading(app: App, dialog: Dialog, name: str) -> Work[Preview]:
    from wayworn.importing.keys.making import counted_words, meanings_before
    from wayworn.importing.keys.reading import read_key

    preview = dialog.holds(Preview)
    try:
        found = yield from share(read_key(preview.source, app.play.settings.lands), 0, 0.8)
        preview.found, preview.counts = found, counted_words(found)
        yield 0.8
        before, meaning = meanings_before(found, app.campaign.map.key), found.vocabulary.meaning
        listed = (word for n, word in enumerate(preview.counts) if n < MOST_LISTED or meaning(word))
        preview.meanings = {word: before.get(word) or meaning(word) for word in listed}
        yield from share(_making(app, dialog), 0.8, 1)
    except (ReadError, Refusal) as error:
        why = error.reason if isinstance(error, Refusal) else str(error)
        app.screen.dialogs.pop()
        if name:
            app.screen.notice = Notice(f"{name}: {why}", problem=True)
        else:
            app.screen.dialogs[-1].errors = {BOX: why}
    return preview


def _layout(app: App, dialog: Dialog) -> Layout:
    return next((one for one in STEPS if one == dialog.args.get("layout")), app.campaign.map.layout)


def _chosen(dialog: Dialog) -> dict[str, str]:
    meanings = enumerate(dialog.holds(Preview).meanings.items())
    return {word: dialog.draft.get(f"word-{n}", meant) for n, (word, meant) in meanings}


def _asked(app: App, dialog: Dialog) -> object:
    return _chosen(dialog), _layout(app, dialog)


def _making(app: App, dialog: Dialog) -> Work[Preview]:
    from wayworn.importing.keys.making import map_of

    preview, chosen, layout = dialog.holds(Preview), _chosen(dialog), _layout(app, dialog)
    assert preview.found
    dialog.basis, preview.is_stale = _asked(app, dialog), True
    new = [
        Land.model_validate({"name": word, "going": meant[1:]})
        for word, meant in chosen.items()
        if meant in NEW
    ]
    chosen |= {land.name: land.name for land in new}
    made = yield from map_of(preview.found, (*app.play.settings.lands, *new), layout, chosen)
    preview.made, preview.is_stale = made.but(new_lands=tuple(new)), False
    return preview


@dialog("key-preview")
def key_preview(app: App, dialog: Dialog) -> Content:
    preview, old = dialog.holds(Preview), app.campaign.map
    found, made = preview.found, preview.made
    if made and dialog.basis != _asked(app, dialog):
        dialog.job, dialog.progress = _making(app, dialog), 0
    bar = h.progress(value=round(100 * dialog.progress), max=100, aria_label="Reading the key")
    if app.hides_secrets or not (found and made and made.key and made.labels):
        waiting = h.div(".working")[bar, tap("Cancel", "close")]
        return Content("Reading the key…", _out_of_sight(app) or waiting)
    values = {f"word-{n}": meant for n, meant in enumerate(preview.meanings.values())}
    form = Form(dialog, values | {"miles": old.miles, "usual_land": old.usual_land})
    lands, layout = (*app.play.settings.lands, *made.new_lands), _layout(app, dialog)
    chart = Map(
        key=made.key, labels=made.labels, layout=layout, usual_land=form.value("usual_land")
    )
    usual = worded(land.name for land in app.play.settings.lands if land.name not in FEATURES)
    meanings = {"": "Nothing"} | usual | worded(land.name for land in made.new_lands) | FEATURES
    redraws = {"data_change": "redraw"}
    return Content(
        f"Found {in_hexes(len(found.places))}",
        form(
            "use-key",
            "party" in dialog.args
            and h.div(".skipped.wide.row")[
                "This looks like a map's key.", tap("No, it is a party", "read-as-party")
            ],
            h.div(".wide")[draw(app, Atlas(chart), lands, f"preview-{layout}")],
            layout_taps(Atlas(chart), "key-layout"),
            h.h3(".wide")["Terrain words"] if values else None,
            [
                form.choice(
                    name,
                    f"{word} × {preview.counts[word]:,}",
                    meanings if word in (*usual, *FEATURES) else _or_new(meanings, word),
                    **redraws,
                )
                for name, word in zip(values, preview.meanings, strict=True)
            ],
            _left_out(preview, found.left_out),
            form.choice("usual_land", "Hexes with no land", usual, **redraws),
            form.number("miles", "Miles across a hex", "half", inputmode="decimal"),
            not old.is_blank
            and [
                hint("Visits, edits and finds are kept, by their hexes' labels."),
                form.tick("afresh", "This is another region: forget them"),
            ],
            finish(bar if dialog.job else submit("Use this map")),
        ),
    )


def _or_new(meanings: dict[str, str], word: str) -> dict[str, str]:
    return {meant: label for meant, label in meanings.items() if meant != word} | NEW


def _left_out(preview: Preview, lines: list[str]) -> Node:
    rare = [word for word in preview.counts if word not in preview.meanings]
    lines = [f"Rare terrain words: {', '.join(rare)[:500]}"] * bool(rare) + lines
    listed = [*lines[:MOST_LISTED], *["…"] * (len(lines) > MOST_LISTED)]
    title = f"Left out: {counted(len(lines), 'line')}"
    return (
        bool(lines)
        and h.details(".skipped.wide", open=len(lines) < 6)[
            h.summary[title], h.ul[[h.li[one] for one in listed]]
        ]
    )


@handler("key-layout")
def choose_layout(app: App, fields: Fields) -> None:
    assert app.dialog
    app.dialog.args["layout"] = fields["layout"]


@handler("use-key")
def use_key(app: App, fields: Fields) -> None:
    top = app.dialog
    assert top
    if app.hides_secrets:
        raise Refusal("M6", OUT_OF_SIGHT)
    # Enter may come before the drawing has caught up with a choice.
    if top.holds(Preview).is_stale or top.basis != _asked(app, top):
        complete(_making(app, top))
    made = top.holds(Preview).made
    assert made
    own = {name: fields[name] for name in fields.keys() & SetMap.model_fields}
    command = read(SetMap, own, dict(made))
    app.save.ensure_fresh()
    if not app.campaign.map.is_blank:
        app.save.keep_restore_point("Before an import")
    app.send(command, stay=True)
    dialogs = app.screen.dialogs
    dialogs[:] = [one for one in dialogs[:-1] if one.has_unsaved_text and one.name != "map"]
    app.open("map")
