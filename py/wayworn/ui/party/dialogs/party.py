"""Splitting the party, the watch rota, and the sheet to print."""

import htpy as h
from htpy import Node

from wayworn.commands import SetRota
from wayworn.journal import when
from wayworn.party.camp import MOST_WATCHES
from wayworn.ui.games import cards_for
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.widgets import do, hint, tap, taps
from wayworn.ui.party import rows
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog

STORES_GO = {
    "follow": "With the animals that bear most of them",
    "stay": "With those who stay",
    "go": "With the new group",
}


def _who_has_the_stores(app: App, form: Form) -> Node:
    laden = [app.play.member(m.who) for m in app.here if m.member.stowed]
    if not laden:
        return None
    whole, beasts = sum(one.stowed for one in laden), [one for one in laden if one.is_beast]
    shares = "".join(f" {one.name} bears {one.stowed / whole:.0%}." for one in beasts[:3])
    choices = {name: said for name, said in STORES_GO.items() if beasts or name != "follow"}
    return [
        form.choice("carriage", "The stores go", choices, "wide"),
        hint(f"One group carries them all, and both are fed from them.{shares}"),
    ]


@dialog("split")
def split(app: App, dialog: Dialog) -> Content:
    groups = app.campaign.groups
    name = "Scouts" if len(groups) == 1 else f"Group {len(groups) + 1}"
    on_beasts = any(m.member.stowed and m.member.is_beast for m in app.here)
    form = Form(dialog, {"name": name, "carriage": "follow" if on_beasts else "stay"})
    return Content(
        "Split the party",
        [
            taps([tap(f"Bring back {one.name}", do("Rejoin", group=one.id)) for one in groups[1:]]),
            form(
                "Split",
                hint("Each group has its own activity, place and pace, on the one clock."),
                form.text("name", "The new group's name"),
                form.ticks("members[]", "Who goes", {m.who: app.play.name_of(m) for m in app.here}),
                any(m.mount for m in app.here) and hint("A mount goes with whoever is riding it."),
                _who_has_the_stores(app, form),
                finish(submit("Split")),
            ),
        ],
    )


@dialog("rota")
def rota(app: App, dialog: Dialog) -> Content:
    saved = app.group.rota
    values: Fields = {f"watch{n}": watch for n, watch in enumerate(saved)}
    form = Form(dialog, values | {"watches": len(saved) or 3})
    named = {who for watch in saved for who in watch}
    people = {
        one.id: one.name
        for one in app.campaign.members
        if one.id in named
        or (one.sheet.kind, one.dead, one.group) == ("character", False, app.group.id)
    }
    counts = {n: str(n or "None") for n in range(MOST_WATCHES + 1)}
    return Content(
        "Watches",
        form(
            "set-rota",
            hint("The night is shared evenly between the watches. A sentry is not resting."),
            form.choice("watches", "Watches a night", counts, data_change="redraw"),
            [
                form.ticks(f"watch{n}[]", f"Watch {n + 1}", people)
                for n in range(int(form.value("watches")))
            ],
            finish(submit("Save the rota")),
        ),
    )


@handler("set-rota")
def set_rota(app: App, fields: Fields) -> None:
    watches = [fields.get(f"watch{n}[]", []) for n in range(int(fields["watches"]))]
    if not any(watches) and not app.group.rota:
        watches = []  # The form offers empty watches, which are no rota until one is filled.
    app.send(SetRota.model_validate({"rota": watches, "group": app.group.id}))


@dialog("party-sheet")
def party_sheet(app: App, dialog: Dialog) -> Content:
    lines = []
    for who, glance in rows.glances(app).items():
        m = app.play.moment(who)
        cards = cards_for(app, m)
        figures = dict(figure for card in cards for figure in card.figures(app, m, m.standing))
        lines.append(
            h.tr[
                h.th(scope="row")[app.play.name_of(m)],
                h.td["{}/{} {}".format(*glance.points)],
                h.td[
                    h.p[" · ".join([*(tag.text for tag in glance.tags), *glance.numbers])],
                    h.p[", ".join(f"{name} {value}" for name, value in figures.items())],
                    h.p[notes] if (notes := app.notes_on(app.play.member(m.who))) else None,
                ],
            ]
        )
    stores = app.campaign.stores
    held = f" Stores: {stores.food:g} food, {stores.water:g} water, {stores.fodder:g} fodder."
    return Content(
        app.campaign.name,
        [
            h.p[f"{when(app.campaign.now)}.{held * stores.counted}"],
            h.table(".party-sheet")[h.tbody[lines]],
            finish(tap("Print", "print", "primary")),
        ],
    )


@handler("print")
def print_sheet(app: App, fields: Fields) -> None:
    app.device.print()
