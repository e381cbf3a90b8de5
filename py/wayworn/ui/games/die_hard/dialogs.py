"""Critical hits and hard going."""

import htpy as h

from wayworn.rules.die_hard.actions import CriticalHit
from wayworn.rules.die_hard.endurance import Endurance
from wayworn.ui.kit.controls import Form, choose, finish, submit
from wayworn.ui.kit.forms import Fields, read, whole_number
from wayworn.ui.kit.widgets import do, hint, show, tap, taps
from wayworn.ui.party.dialogs.fights import fighters
from wayworn.ui.party.points import points_form
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog


@dialog("critical")
def critical(app: App, dialog: Dialog) -> Content:
    m = app.play.moment(int(dialog.args["who"]))
    form, blow = Form(dialog, {"new": "new" in dialog.args}), m.track(Endurance).last_blow
    does = do("critical-hit", who=m.who)
    hits = [choose(f"−{n}", f"{does}&hit_points={n}", "loss") for n in range(1, 19)]
    return Content(
        f"Critical hit on {app.play.name_of(m)}",
        form(
            does,
            hint("It costs as much Endurance as hit points."),
            form.tick("new", f"A new blow, even if it is for {blow} like the last")
            if blow
            else None,
            form.tick("already_taken", "The hit points are off already"),
            h.div(".grid.six")[hits],
            form.number("hit_points", "Another amount", "half"),
            h.div(".taps.even.half")[submit("Lose", style="")],
        ),
    )


def _send_critical(app: App, hit: CriticalHit, *, new: bool = False) -> None:
    """The amount of the blow just entered means that blow, which must not be taken twice."""
    same = hit.hit_points == app.play.moment(hit.who).track(Endurance).last_blow and not new
    app.send(hit.but(already_taken=hit.already_taken or same))


@handler("critical-hit")
def critical_hit(app: App, fields: Fields) -> None:
    new = fields.pop("new", "") == "yes"
    _send_critical(app, read(CriticalHit, fields), new=new)


@handler("was-critical")
def was_critical(app: App, fields: Fields) -> None:
    """The amount in the box, or else the blow just entered."""
    m = app.play.moment(int(fields["who"]))
    typed = fields["amount"].strip() and whole_number(fields, "amount", 1, 999)
    if blow := typed or min(m.track(Endurance).last_blow, 9999):
        _send_critical(app, CriticalHit(who=m.who, hit_points=blow))
    else:
        app.screen.close_dialogs()
        app.open("critical", who=str(m.who))


@dialog("charge")
def charge(app: App, dialog: Dialog) -> Content:
    form = Form(dialog, {"points": 1, "members": list(fighters(app))})
    return Content(
        "Hard going",
        form(
            "Charge",
            hint("A ford, a blocked road. A night's sleep gives the points back."),
            form.number("points", "Endurance lost", "half"),
            form.ticks("members[]", "By whom", fighters(app)),
            finish(submit("Charge it")),
        ),
    )


@dialog("blows")
def blows(app: App, dialog: Dialog) -> Content:
    """Hit points, and whether their loss was a critical hit."""
    m = app.play.moment(int(dialog.args["who"]))
    blow, label = m.track(Endurance).last_blow, "It was a critical hit"
    note = f"the {blow} hp just lost" if blow else None
    critical = taps(
        choose(label, do("was-critical", who=m.who), aria_label=label, data_note=note),
        tap("A new critical hit", show("critical", who=m.who, new=1, instead=1)) if blow else None,
    )
    return points_form(app, dialog, "change-points", critical)
