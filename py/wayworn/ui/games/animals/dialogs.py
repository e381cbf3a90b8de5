"""Startling animals, their quirks, and a flyer's altitude."""

from typing import get_args

import htpy as h

from wayworn.rules.animals.breeds import Trigger
from wayworn.rules.animals.mood import Mood
from wayworn.rules.animals.sheet import Quirk, Temperament
from wayworn.ui.games.animals.panel import attempts, people_here
from wayworn.ui.kit.controls import Form, choose, finish, submit
from wayworn.ui.kit.forms import Fields, flatten, read
from wayworn.ui.kit.widgets import do, explained, icon_tap, tap, taps, worded, words
from wayworn.ui.party.dialogs.member import amend_list
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.lands import Terrain

TRIGGERS = worded(get_args(Trigger))


@dialog("startle")
def startle(app: App, dialog: Dialog) -> Content:
    form, who = Form(dialog), dialog.args.get("who")
    whom = app.play.member(int(who)).name if who else "them"
    animals = {m.who: app.play.name_of(m) for m in app.here if m.member.sheet.kind == "animal"}
    return Content(
        f"Something startles {whom}",
        form(
            "redraw",
            not who and form.choice("who", "Which", {None: "All of them", **animals}, "wide"),
            form.tick("mild", "It is faint or far off, so it can only excite"),
            form.tick("everyday", "It is a campfire or a familiar noise"),
            form.text("note", "What it is: your secret"),
            h.div(".wide")[
                explained([("R4", "A bonfire carries a quarter mile, a wildfire a mile.")])
            ],
            finish(
                [
                    choose(label, do("Startle", who=who, trigger=name), "primary")
                    for name, label in TRIGGERS.items()
                ]
            ),
        ),
    )


@dialog("quirks")
def quirks(app: App, dialog: Dialog) -> Content:
    m, form = app.play.moment(int(dialog.args["who"])), Form(dialog, {"shift": 0})
    places = worded(
        (
            *(land.name for land in app.play.settings.lands),
            *get_args(Terrain)[1:],
            "dungeon",
            "town",
        )
    )
    items = [
        h.li[
            h.div(".item")[h.strong[quirk.name], h.small[_effects(quirk)]],
            icon_tap("bin", f"Remove {quirk.name}", do("drop-quirk", who=m.who, index=index)),
        ]
        for index, quirk in enumerate(m.part(Temperament).quirks)
    ]
    return Content(
        f"{app.play.name_of(m)}'s quirks",
        [
            h.ul(".listing")[items] if items else None,
            form(
                do("add-quirk", who=m.who),
                form.text("name", "Quirk", placeholder="Hates wet feet"),
                form.choice("trigger", "Changes its roll for", {None: "Nothing"} | TRIGGERS),
                form.signed("shift", "By (higher is jumpier)", "half"),
                form.choice("balks_at", "Balks at", {"": "Nothing"} | places),
                finish(submit("Add the quirk")),
            ),
        ],
    )


def _effects(quirk: Quirk) -> str:
    shift = f"{quirk.shift:+} for {quirk.trigger}" if quirk.trigger and quirk.shift else ""
    balks = f"balks at {words(quirk.balks_at).lower()}" if quirk.balks_at else ""
    return ", ".join(filter(None, (shift, balks)))


@handler("add-quirk")
def add_quirk(app: App, fields: Fields) -> None:
    m = app.play.moment(int(fields.pop("who")))
    amend_list(app, m.who, "temperament.quirks", (*m.part(Temperament).quirks, read(Quirk, fields)))


@handler("drop-quirk")
def drop_quirk(app: App, fields: Fields) -> None:
    m = app.play.moment(int(fields["who"]))
    kept = [
        quirk for n, quirk in enumerate(m.part(Temperament).quirks) if n != int(fields["index"])
    ]
    amend_list(app, m.who, "temperament.quirks", kept)


@dialog("altitude")
def altitude(app: App, dialog: Dialog) -> Content:
    m = app.play.moment(int(dialog.args["who"]))
    form = Form(dialog, flatten(m.member.model_dump()))
    return Content(
        f"{app.play.name_of(m)} aloft",
        form(
            do("amend", who=m.who),
            form.number("sheet.altitude_yards", "Altitude (yards)", "half", autofocus=True),
            form.tick("sheet.kept_aloft", "Forced to stay up when it tires"),
            finish(submit("Save")),
        ),
    )


@dialog("fright")
def fright(app: App, dialog: Dialog) -> Content:
    m = app.play.moment(int(dialog.args["who"]))
    mood = m.track(Mood)
    hold = do("HoldPanic", who=m.who, cornered=not mood.cornered)
    clear = "It is clear" if mood.cornered else "Not yet clear"
    return Content(
        f"{app.play.name_of(m)} is {mood.temper}",
        [
            explained([("R5", "Calming takes a character's round.")]),
            taps(
                attempts(app, m, mood, people_here(app)),
                mood.temper == "panicked" and tap(clear, hold),
            ),
        ],
    )
