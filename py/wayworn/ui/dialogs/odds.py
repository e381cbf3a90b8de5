"""What if we press on?"""

from typing import TYPE_CHECKING, NamedTuple

import htpy as h

from wayworn.clock import seconds_in
from wayworn.commands import Pass
from wayworn.forecast.work import Work
from wayworn.party.activity import ON_THE_MOVE, STRENUOUS, Activity
from wayworn.ui import jobs
from wayworn.ui.activities import activities
from wayworn.ui.app import App
from wayworn.ui.controls import Form, submit
from wayworn.ui.dialogs.time import units
from wayworn.ui.forms import Fields, read
from wayworn.ui.games import cards
from wayworn.ui.routes import Content, dialog, handler
from wayworn.ui.screen import Dialog

if TYPE_CHECKING:
    from wayworn.forecast.safe_pace import SafePace
    from wayworn.forecast.span import Forecast

EFFORTS: tuple[Activity, ...] = ("fight", "exert", "march", "forced-march")  # the keenest first


class Answer(NamedTuple):
    asked: Pass
    forecast: "Forecast"
    paces: "list[SafePace]"


def _usual_question(app: App) -> Fields:
    """What they are doing if that can tire them, and otherwise what these rules are about."""
    doing, tiring = app.group.activity, {card.tiring for card in cards(app.play.rules)}
    usual: Activity = next((effort for effort in EFFORTS if effort in tiring), "march")
    if doing not in ON_THE_MOVE or usual == "forced-march":
        doing = usual
    if doing == "fight" and ("fight" in tiring or not app.turns):
        return {"activity": doing, "count": 10, "unit": "round"}
    if doing in STRENUOUS and app.turns:
        return {"activity": doing, "count": 12, "unit": "turn"}
    hours = {"march": 12, "forced-march": 24}.get(doing, 6)
    return {"activity": doing, "count": hours, "unit": "hour"}


@handler("odds")
def work_out(app: App, fields: Fields) -> None:
    from wayworn.forecast.safe_pace import safe_pace
    from wayworn.forecast.span import forecast

    if not fields:
        fields = _usual_question(app)
        app.open("odds", **{name: str(value) for name, value in fields.items()})
    assert app.dialog
    app.dialog.held = None
    driven_on = fields.get("driven_on") == "yes"
    asked = read(Pass, {name: fields[name] for name in ("activity", "count", "unit")})
    assert asked.activity
    campaign, group, activity = app.campaign, app.group.id, asked.activity
    seconds = asked.count * seconds_in(asked.unit, app.play.round_seconds)
    secrets = not app.hides_secrets
    work = forecast(campaign, group, activity, seconds, driven_on=driven_on, secrets=secrets)

    def job() -> Work[Answer]:
        return Answer(asked, (yield from work), safe_pace(campaign, group, activity))

    jobs.begin(app, job())


@dialog("odds")
def odds_dialog(app: App, dialog: Dialog) -> Content:
    from wayworn.ui.odds_wording import answer

    form = Form(dialog, dialog.args)
    return Content(
        "What if we press on?",
        [
            form(
                "odds",
                form.number("count", "How many", "third"),
                form.choice("unit", "Of what", units(app), "third", data_change="odds"),
                form.choice("activity", "Doing", activities(app), "third", data_change="odds"),
                h.div(".row")[
                    form.tick("driven_on", "Driven on when spent", data_change="odds"),
                    submit("Work it out"),
                ],
            ),
            jobs.progress(dialog),
            (found := dialog.holding(Answer)) and answer(app, *found),
        ],
    )
