"""Splitting the party, the watch rota, and the sheet to print."""

import htpy as h

from wayworn.campaign import MOST_WATCHES
from wayworn.commands import SetRota
from wayworn.journal import when
from wayworn.ui import rows
from wayworn.ui.cards import cards_for
from wayworn.ui.controls import Form, finish, submit
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.screen import Sheet
from wayworn.ui.widgets import do, hint, tap, taps


@sheet("split")
def split(desk: Desk, sheet: Sheet) -> Dialog:
    groups = desk.campaign.groups
    form = Form(sheet, {"name": "Scouts" if len(groups) == 1 else f"Group {len(groups) + 1}"})
    return Dialog(
        "Split the party",
        [
            taps([tap(f"{one.name} rejoins", do("Rejoin", group=one.id)) for one in groups[1:]]),
            form(
                "Split",
                hint("Each group has its own activity, place and pace, on the one clock."),
                form.text("name", "The new group's name"),
                form.ticks("members[]", "Who goes", {m.who: m.member.name for m in desk.here}),
                finish(submit("Split")),
            ),
        ],
    )


@sheet("rota")
def rota(desk: Desk, sheet: Sheet) -> Dialog:
    saved = desk.campaign.rota
    values: Fields = {f"watch{n}": watch for n, watch in enumerate(saved)}
    form = Form(sheet, values | {"watches": len(saved) or 3})
    members = desk.campaign.members
    people = {one.id: one.name for one in members if one.sheet.kind == "character" and not one.dead}
    counts = {n: str(n or "None") for n in range(MOST_WATCHES + 1)}
    return Dialog(
        "Watches",
        form(
            "set-rota",
            hint("Every camp is shared evenly between the watches. A sentry is not resting."),
            form.choice("watches", "Watches a night", counts, data_change="redraw"),
            [
                form.ticks(f"watch{n}[]", f"Watch {n + 1}", people)
                for n in range(int(form.value("watches")))
            ],
            finish(submit("Save the rota")),
        ),
    )


@action("set-rota")
def set_rota(desk: Desk, fields: Fields) -> None:
    watches = [fields.get(f"watch{n}[]", []) for n in range(int(fields["watches"]))]
    desk.send(SetRota.model_validate({"rota": watches}))


@sheet("party-sheet")
def party_sheet(desk: Desk, sheet: Sheet) -> Dialog:
    lines = []
    for who, glance in rows.glances(desk).items():
        m = desk.play.moment(who)
        cards = cards_for(desk, m)
        figures = dict(figure for card in cards for figure in card.figures(desk, m, m.standing))
        lines.append(
            h.tr[
                h.th(scope="row")[m.member.name],
                h.td["{}/{} {}".format(*glance.points)],
                h.td[
                    h.p[" · ".join([*(tag.text for tag in glance.tags), *glance.numbers])],
                    h.p[", ".join(f"{name} {value}" for name, value in figures.items())],
                    h.p[m.member.notes] if m.member.notes else None,
                ],
            ]
        )
    stores = desk.campaign.stores
    held = f" Stores: {stores.food:g} food, {stores.water:g} water, {stores.fodder:g} fodder."
    return Dialog(
        desk.campaign.name,
        [
            h.p[f"{when(desk.campaign.now)}.{held * stores.counted}"],
            h.table(".party-sheet")[h.tbody[lines]],
            finish(tap("Print", "print", "primary")),
        ],
    )


@action("print")
def print_sheet(desk: Desk, fields: Fields) -> None:
    desk.device.print()
