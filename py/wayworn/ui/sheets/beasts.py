"""Startling animals, their quirks, and a flyer's altitude."""

from typing import get_args

import htpy as h

from wayworn.party.beasts import Quirk, Trigger
from wayworn.party.scene import Land, Terrain
from wayworn.ui.controls import Form, choose, finish, submit
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields, flatten, read
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.screen import Sheet
from wayworn.ui.sheets.member import amend_sheet
from wayworn.ui.widgets import do, explained, icon_tap, worded, words

TRIGGERS = worded(get_args(Trigger))


@sheet("startle")
def startle(desk: Desk, sheet: Sheet) -> Dialog:
    form, who = Form(sheet), sheet.args.get("who")
    whom = desk.play.member(int(who)).name if who else "them"
    return Dialog(
        f"Something startles {whom}",
        form(
            "redraw",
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


@sheet("quirks")
def quirks(desk: Desk, sheet: Sheet) -> Dialog:
    m, form = desk.play.moment(int(sheet.args["who"])), Form(sheet, {"shift": 0})
    places = worded((*get_args(Land), *get_args(Terrain)[1:], "dungeon", "town"))
    items = [
        h.li[
            h.div(".item")[h.strong[quirk.name], h.small[_effects(quirk)]],
            icon_tap("bin", f"Remove {quirk.name}", do("drop-quirk", who=m.who, index=index)),
        ]
        for index, quirk in enumerate(m.animal.quirks)
    ]
    return Dialog(
        f"{m.member.name}'s quirks",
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


@action("add-quirk")
def add_quirk(desk: Desk, fields: Fields) -> None:
    m = desk.play.moment(int(fields.pop("who")))
    amend_sheet(desk, m.who, "quirks", (*m.animal.quirks, read(Quirk, fields)))


@action("drop-quirk")
def drop_quirk(desk: Desk, fields: Fields) -> None:
    m = desk.play.moment(int(fields["who"]))
    kept = [quirk for n, quirk in enumerate(m.animal.quirks) if n != int(fields["index"])]
    amend_sheet(desk, m.who, "quirks", kept)


@sheet("altitude")
def altitude(desk: Desk, sheet: Sheet) -> Dialog:
    m = desk.play.moment(int(sheet.args["who"]))
    form = Form(sheet, flatten(m.member.model_dump()))
    return Dialog(
        f"{m.member.name} aloft",
        form(
            do("amend", who=m.who),
            form.number("sheet.altitude_yards", "Altitude (yards)", "half", autofocus=True),
            form.tick("sheet.kept_aloft", "Forced to stay up when it tires"),
            finish(submit("Save")),
        ),
    )
