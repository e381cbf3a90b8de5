"""The form for losing and regaining hit points, or what a game has in their place."""

import htpy as h
from htpy import Node

from wayworn.ui.kit.controls import Form, submit
from wayworn.ui.kit.forms import Fields, whole_number
from wayworn.ui.kit.widgets import do, signed, tap
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content
from wayworn.ui.runtime.screen import Dialog


def points_form(app: App, dialog: Dialog, does: str, *more: Node) -> Content:
    """The handler `does` is sent `who`, and reads `change_in`. The box is called `amount`."""
    m, form = app.play.moment(int(dialog.args["who"])), Form(dialog)
    standing = m.standing

    def amounts(numbers: range, style: str) -> Node:
        return [tap(signed(n), do(does, by=n, who=m.who), style) for n in numbers]

    return Content(
        f"{app.play.name_of(m)}: {standing.hp} of {standing.max_hp} {standing.unit}",
        [
            h.div(".grid.six")[amounts(range(-1, -19, -1), "loss"), amounts(range(1, 13), "gain")],
            form(
                do(does, who=m.who, sign=-1),
                form.number("amount", "Another amount", "half"),
                h.div(".taps.even.half")[
                    submit("Lose", style=""), submit("Regain", do(does, who=m.who, sign=1), "")
                ],
                *more,
            ),
        ],
    )


def change_in(fields: Fields) -> int:
    return int(fields.get("by") or int(fields["sign"]) * whole_number(fields, "amount", 1, 999))
