"""Hit points, the referee's overrule, and moving, copying or removing a member."""

import htpy as h
from htpy import Node

from wayworn.commands import ChangeHitPoints, Remove
from wayworn.ui.games import cards_for
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong, read, whole_number
from wayworn.ui.kit.widgets import do, hint, show, signed, tap, taps
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog


def amounts(numbers: range, does: str, field: str, style: str = "", **args: object) -> Node:
    return [tap(signed(n), do(does, **{field: n}, **args), style) for n in numbers]


@dialog("points")
def points(app: App, dialog: Dialog) -> Content:
    m, form = app.play.moment(int(dialog.args["who"])), Form(dialog)
    standing = m.standing
    return Content(
        f"{m.member.name}: {standing.hp} of {standing.max_hp} {standing.unit}",
        [
            h.div(".grid.six")[
                amounts(range(-1, -19, -1), "change-points", "by", "loss", who=m.who),
                amounts(range(1, 13), "change-points", "by", "gain", who=m.who),
            ],
            form(
                do("change-points", who=m.who, sign=-1),
                form.number("amount", "Another amount", "half"),
                h.div(".taps.even.half")[
                    submit("Lose", style=""),
                    submit("Regain", do("change-points", who=m.who, sign=1), ""),
                ],
                [card.damage_buttons(m) for card in cards_for(app, m)],
            ),
        ],
    )


@handler("change-points")
def change_points(app: App, fields: Fields) -> None:
    m = app.play.moment(int(fields["who"]))
    by = int(fields.get("by") or int(fields["sign"]) * whole_number(fields, "amount", 1, 999))
    own = (card.change_points(m, by) for card in cards_for(app, m))
    app.send(next(filter(None, own), ChangeHitPoints(who=m.who, by=by)))


@dialog("overrule")
def overrule(app: App, dialog: Dialog) -> Content:
    m, forms = app.play.moment(int(dialog.args["who"])), []
    member, life = m.member, do("amend", who=m.who, dead=not m.member.dead)
    # A tap on "Dead" must not take away what has been typed.
    for index, card in enumerate(cards_for(app, m) if member.in_play or dialog.draft else ()):
        if card.overrule:
            form = Form(dialog, card.overrule_values(m))
            does = do("overrule", who=m.who, card=index)
            forms.append(form(does, card.overrule_fields(app, form), finish(submit("Overrule"))))
    return Content(
        f"Overrule: {member.name}",
        [
            taps(
                tap("Restore by magic", do("Restore", who=m.who)),
                tap("Alive again", life) if member.dead else tap("Dead", life, "danger"),
                tap("Days without food", show("fasting", who=m.who)) if member.in_play else None,
            ),
            forms,
        ],
    )


@handler("overrule")
def apply_overrule(app: App, fields: Fields) -> None:
    m = app.play.moment(int(fields.pop("who")))
    card = cards_for(app, m)[int(fields.pop("card"))]
    assert card.overrule
    asked, shown = read(card.overrule, fields | {"who": m.who}), card.overrule_values(m)
    # What was left as shown is left alone: the form rounds what the track counts exactly.
    changed = {name: value for name, value in asked if value not in (None, shown.get(name, value))}
    if not changed:
        raise Wrong({"": "Change a value first."})
    card.check_overrule(m, changed)
    app.send(card.overrule(who=m.who, **changed))


@dialog("fasting")
def fasting(app: App, dialog: Dialog) -> Content:
    member = app.play.member(int(dialog.args["who"]))
    days = {"food.days_without": member.food.days_without}
    form = Form(dialog, days | {"water.days_without": member.water.days_without})
    return Content(
        f"Overrule: {member.name}",
        form(
            do("amend", who=member.id),
            form.number("food.days_without", "Days without food", "half"),
            form.number("water.days_without", "Days without water", "half"),
            finish(submit("Overrule")),
        ),
    )


@dialog("manage")
def manage(app: App, dialog: Dialog) -> Content:
    member = app.play.member(int(dialog.args["who"]))
    who, place = member.id, list(app.play.members).index(member.id) + 1
    last = len(app.play.members)
    away = "Back at the table" if member.away else "Player is away"
    return Content(
        member.name,
        [
            hint(f"Number {place} of {last} in the order, which is also the order of rolls."),
            h.div(".grid.two")[
                tap(
                    "Move up",
                    do("Reorder", who=who, by=-1, stay=1),
                    data_repeats=True,
                    disabled=place == 1,
                ),
                tap(
                    "Move down",
                    do("Reorder", who=who, by=1, stay=1),
                    data_repeats=True,
                    disabled=place == last,
                ),
                tap("Duplicate", do("Duplicate", who=who)),
                tap(away, do("amend", who=who, away=not member.away)),
                tap("Remove", show("remove", who=who, instead=1), "danger"),
            ],
        ],
    )


@dialog("remove")
def confirm_removal(app: App, dialog: Dialog) -> Content:
    member = app.play.member(int(dialog.args["who"]))
    return Content(
        f"Remove {member.name}?",
        finish(tap("Remove", do("remove", who=member.id), "danger"), tap("Keep", "close")),
    )


@handler("remove")
def remove(app: App, fields: Fields) -> None:
    member = app.play.member(int(fields["who"]))
    app.save.ensure_fresh()
    app.save.keep_restore_point(f"Before removing {member.name}")
    app.send(Remove(members=(member.id,)))
