"""Critical hits and hard going."""

import htpy as h

from wayworn.rules.die_hard.actions import CriticalHit
from wayworn.rules.die_hard.endurance import Endurance
from wayworn.ui.app import App
from wayworn.ui.controls import Form, choose, finish, submit
from wayworn.ui.dialogs.fights import fighters
from wayworn.ui.forms import Fields, whole_number
from wayworn.ui.routes import Content, dialog, handler
from wayworn.ui.screen import Dialog
from wayworn.ui.widgets import do, hint


@dialog("critical")
def critical(app: App, dialog: Dialog) -> Content:
    member, form = app.play.member(int(dialog.args["who"])), Form(dialog)
    does = do("CriticalHit", who=member.id)
    hits = [choose(f"−{n}", f"{does}&hit_points={n}", "loss") for n in range(1, 19)]
    return Content(
        f"Critical hit on {member.name}",
        form(
            does,
            hint("It costs as much Endurance as hit points."),
            form.tick("already_taken", "The hit points are off already"),
            h.div(".grid.six")[hits],
            form.number("hit_points", "Another amount", "half"),
            h.div(".taps.even.half")[submit("Lose", style="")],
        ),
    )


@handler("was-critical")
def was_critical(app: App, fields: Fields) -> None:
    """The amount in the box, or else the blow just entered, which must not be taken twice."""
    m = app.play.moment(int(fields["who"]))
    if fields["amount"].strip():
        app.send(CriticalHit(who=m.who, hit_points=whole_number(fields, "amount", 1, 999)))
    elif blow := m.track(Endurance).last_blow:
        app.send(CriticalHit(who=m.who, hit_points=min(blow, 999), already_taken=True))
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
