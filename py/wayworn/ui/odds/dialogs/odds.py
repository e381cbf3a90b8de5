"""What if we press on?"""

from typing import NamedTuple

import htpy as h

from wayworn.commands import Pass
from wayworn.core.clock import HOUR, seconds_in
from wayworn.core.work import Work
from wayworn.engine.pace import is_timed
from wayworn.forecast.safe_pace import SafePace, safe_pace
from wayworn.forecast.span import Forecast, forecast
from wayworn.party.activity import ON_THE_MOVE, STRENUOUS, Activity
from wayworn.ui.games import screens
from wayworn.ui.journey.dialogs.time import units
from wayworn.ui.kit.activities import activities
from wayworn.ui.kit.controls import Form, submit
from wayworn.ui.kit.forms import Fields, read
from wayworn.ui.odds.wording import answer
from wayworn.ui.runtime import jobs
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog

EFFORTS: tuple[Activity, ...] = ("fight", "exert", "march", "forced-march")  # the keenest first


LONG_DAY = 12  # hours
PRESSING_ON = 2  # once those are done


class Answer(NamedTuple):
    asked: Pass
    forecast: Forecast
    paces: list[SafePace]


def _usual_question(app: App) -> Fields:
    """What they are doing or about to do, or else what these rules are about."""
    group, play = app.group, app.play
    doing, tiring = group.activity, {screen.tiring for screen in screens(play.rules)}
    usual: Activity = next((effort for effort in EFFORTS if effort in tiring), "march")
    bound = doing == "march" or group.travel.route or usual != "fight"
    outdoors = group.scene.place != "dungeon" and is_timed(play, group)
    if outdoors and bound and doing in ("rest", "explore", "march"):
        # Where a steady day is short, the question is what is left of a pushed one.
        hours = max(play.way.hours(play) + group.travel.push, LONG_DAY)
        left = hours - group.travel.marched // HOUR
        doing = "fly" if group.travel.by_air else "march"
        return {"activity": doing, "count": left if left > 0 else PRESSING_ON, "unit": "hour"}
    if doing not in ON_THE_MOVE or usual == "forced-march":
        doing = usual
    if doing == "fight" and ("fight" in tiring or not app.turns):
        return {"activity": doing, "count": 10, "unit": "round"}
    if doing in STRENUOUS and app.turns:
        return {"activity": doing, "count": 12, "unit": "turn"}
    hours = {"march": LONG_DAY, "forced-march": 24}.get(doing, 6)
    return {"activity": doing, "count": hours, "unit": "hour"}


@handler("odds")
def ask(app: App, fields: Fields) -> None:
    dialog = app.dialog if fields else app.open("odds")
    assert dialog
    fields = fields or _usual_question(app)
    read(Pass, {name: fields[name] for name in ("activity", "count", "unit")})
    dialog.args, dialog.basis = {name: str(value) for name, value in fields.items()}, None
    dialog.forget_submitted()


def _work_out(app: App, args: Fields) -> Work[Answer]:
    asked = read(Pass, {name: args[name] for name in ("activity", "count", "unit")})
    assert asked.activity
    campaign, group, activity = app.as_shown, app.group.id, asked.activity
    seconds = asked.count * seconds_in(asked.unit, app.play.round_seconds)
    ways = {"driven_on": args.get("driven_on") == "yes", "secrets": not app.hides_secrets}
    found = yield from forecast(campaign, group, activity, seconds, **ways)
    return Answer(asked, found, safe_pace(campaign, group, activity))


@dialog("odds")
def odds_dialog(app: App, dialog: Dialog) -> Content:
    form = Form(dialog, dialog.args)
    jobs.keep_fresh(app, dialog, app.group.id, lambda: _work_out(app, dialog.args))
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
