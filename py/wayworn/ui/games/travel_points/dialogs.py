"""What the next hex is called, and today's points."""

import htpy as h

from wayworn.rules.travel_points.points import budget
from wayworn.rules.travel_points.travel import NextHex, Prepare
from wayworn.ui.games.travel_points.panel import next_hex
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong, read
from wayworn.ui.kit.widgets import do, hint, tap, taps
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.hexes import labels_in


@dialog("outing")
def outing(app: App, dialog: Dialog) -> Content:
    form, day = Form(dialog, next_hex(app).model_dump()), budget(app.play, app.group.id)
    bonuses = {n: f"{n:+}" if n else "None" for n in range(-2, 6)}
    return Content(
        "The next hex",
        [
            form(
                "choose-outing",
                form.text("label", "Its label, for the log", "half", autofocus=True),
                form.choice("bonus", "Skill at finding things", bonuses),
                len(app.campaign.groups) > 1
                and form.tick("meanwhile", "In hours that another group has already spent"),
                finish(submit("Done")),
            ),
            h.h3[f"Today's points: {day.total}"],
            hint("Adjust them for a late start, or for any other reason."),
            taps(
                tap("One fewer", do("AdjustPoints", by=-1, stay=1), data_repeats=True),
                tap("One more", do("AdjustPoints", by=1, stay=1), data_repeats=True),
            ),
        ],
    )


@handler("choose-outing")
def choose_outing(app: App, fields: Fields) -> None:
    choices = read(NextHex, fields)
    try:
        several = bool(labels_in(choices.label)[1:])
    except ValueError:
        several = True
    if several:
        raise Wrong({"label": "Name one hex here. For several, plan a route."})
    app.send(Prepare(group=app.group.id, choices=choices))
    app.tell("Now tap the land to cross. A search is of the hex that they are in.")


@handler("name-hex")
def name_hex(app: App, fields: Fields) -> None:
    app.send(Prepare(group=app.group.id, choices=next_hex(app).but(label=fields["label"])))
    app.tell(f"Now tap the land of hex {fields['label']}.")
