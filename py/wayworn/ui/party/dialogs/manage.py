"""Hit points, the referee's overrule, and moving, copying or removing a member."""

import htpy as h
from htpy import Node

from wayworn.commands import ChangeHitPoints, LoseWithLoad, Remove
from wayworn.engine import Play, packs
from wayworn.party.member import Member
from wayworn.ui.games import overrules_for
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong, read
from wayworn.ui.kit.widgets import do, explained, hint, show, tap, taps
from wayworn.ui.party.detail import marks_dead
from wayworn.ui.party.points import change_in, points_form
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog


@dialog("points")
def points(app: App, dialog: Dialog) -> Content:
    return points_form(app, dialog, "change-points")


@handler("change-points")
def change_points(app: App, fields: Fields) -> None:
    app.send(ChangeHitPoints(who=int(fields["who"]), by=change_in(fields)))


@dialog("overrule")
def overrule(app: App, dialog: Dialog) -> Content:
    m, forms = app.play.moment(int(dialog.args["who"])), []
    member = app.play.member(m.who)
    life = do("amend", who=m.who, dead=False) if member.dead else marks_dead(app, member)
    # A tap on "Dead" must not take away what has been typed.
    for index, own in enumerate(overrules_for(app, m) if member.in_play or dialog.draft else ()):
        form, does = Form(dialog, own.values(m)), do("overrule", who=m.who, form=index)
        forms.append(form(does, own.fields(app, form), finish(submit("Overrule"))))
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
    own = overrules_for(app, m)[int(fields.pop("form"))]
    asked, shown = read(own.action, fields | {"who": m.who}), own.values(m)
    # What was left as shown is left alone: the form rounds what the track counts exactly.
    changed = {name: value for name, value in asked if value not in (None, shown.get(name, value))}
    if not changed:
        raise Wrong({"": "Change a value first."})
    own.check(m, changed)
    app.send(own.action(who=m.who, **changed))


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
    if member.is_beast:
        away = "Bring it back" if member.away else "Put it out of play"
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


def _load_at_stake(app: App, member: Member) -> Node:
    """None if they bear none of the stores."""
    if not (pack := packs.contents(Play(app.as_shown), member.id)):
        return None
    bears = "bears" if member.stowed else "bore"
    said = f"{member.name} {bears} {packs.in_words(app.play, pack)}. Is that lost too?"
    return explained([("L2", said)])


def _own_load(app: App, member: Member) -> Node:
    if not (member.is_beast and member.carries and app.play.uses_loads) or member.dead:
        return None
    weight = app.play.loads.in_words(member.carries)
    return hint(f"Its own load of {weight} goes with it. Add what is saved to another's Load.")


@dialog("dies")
def confirm_death(app: App, dialog: Dialog) -> Content:
    member = app.play.member(int(dialog.args["who"]))
    load = _load_at_stake(app, member)
    answers = finish(
        tap(
            "Dead, and save the load" if load else "Dead",
            do("amend", who=member.id, dead=True),
            "danger",
        ),
        load
        and tap("Dead, and lose the load", do("LoseWithLoad", who=member.id, dead=True), "danger"),
        tap("Not dead", "close"),
    )
    return Content(f"Is {member.name} dead?", [load, _own_load(app, member), answers])


@dialog("remove")
def confirm_removal(app: App, dialog: Dialog) -> Content:
    member = app.play.member(int(dialog.args["who"]))
    load = _load_at_stake(app, member)
    answers = finish(
        tap(
            "Remove, and save the load" if load else "Remove", do("remove", who=member.id), "danger"
        ),
        load
        and tap("Remove, and lose the load", do("remove", who=member.id, load="lost"), "danger"),
        tap("Keep", "close"),
    )
    return Content(f"Remove {member.name}?", [load, _own_load(app, member), answers])


@handler("remove")
def remove(app: App, fields: Fields) -> None:
    member = app.play.member(int(fields["who"]))
    app.save.ensure_fresh()
    app.save.keep_restore_point(f"Before removing {member.name}")
    lost = fields.get("load") == "lost"
    app.send(LoseWithLoad(who=member.id) if lost else Remove(members=(member.id,)))
