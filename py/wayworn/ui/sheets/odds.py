"""What if we press on?"""

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from wayworn.clock import counted, seconds_in
from wayworn.commands import Pass
from wayworn.forecast.odds import Prospect
from wayworn.forecast.wording import percent
from wayworn.forecast.work import Work
from wayworn.journal import DOING
from wayworn.party.activity import ON_THE_MOVE, STRENUOUS, Activity
from wayworn.party.standing import CONDITIONS, Condition
from wayworn.ui import jobs
from wayworn.ui.activities import activities
from wayworn.ui.chart import chart
from wayworn.ui.controls import Form, submit
from wayworn.ui.desk import Desk, Sheet
from wayworn.ui.forms import Fields, read
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.sheets.time import units
from wayworn.ui.widgets import hint, some_names

if TYPE_CHECKING:
    from wayworn.forecast.outlook import Forecast
    from wayworn.forecast.pace import Pace

MOST_CHARTS = 12
USUAL_EFFORT: dict[Activity, tuple[str, ...]] = {
    "fight": ("die-hard",),
    "exert": ("wsg", "dsg", "ten-rounds"),
    "march": ("animals",),
    "forced-march": ("one-ring",),
}


def _usual_question(desk: Desk) -> Fields:
    """What they are doing if that can tire them, and otherwise what these rules are about."""
    doing = desk.group.activity
    if doing not in ON_THE_MOVE or (desk.uses("one-ring") and not desk.uses("animals")):
        efforts = (effort for effort, rules in USUAL_EFFORT.items() if desk.uses(*rules))
        doing = next(efforts, "march")
    if doing == "fight" and (desk.uses("die-hard") or not desk.turns):
        return {"activity": doing, "count": 10, "unit": "round"}
    if doing in STRENUOUS and desk.turns:
        return {"activity": doing, "count": 12, "unit": "turn"}
    hours = {"march": 12, "forced-march": 24}.get(doing, 6)
    return {"activity": doing, "count": hours, "unit": "hour"}


@action("odds")
def work_out(desk: Desk, fields: Fields) -> None:
    from wayworn.forecast.outlook import forecast
    from wayworn.forecast.pace import safe_pace

    if not fields:
        fields = desk.open("odds").draft = _usual_question(desk)
    assert desk.sheet
    desk.sheet.held = None
    driven_on = fields.get("driven_on") == "yes"
    asked = read(Pass, {name: fields[name] for name in ("activity", "count", "unit")})
    assert asked.activity
    campaign, group, activity = desk.campaign, desk.group.id, asked.activity
    seconds = asked.count * seconds_in(asked.unit, desk.play.round_seconds)
    secrets = not desk.hides_secrets
    work = forecast(campaign, group, activity, seconds, driven_on=driven_on, secrets=secrets)

    def job() -> "Work[tuple[Pass, Forecast, list[Pace]]]":
        return asked, (yield from work), safe_pace(campaign, group, activity)

    jobs.begin(desk, job())


@sheet("odds")
def odds(desk: Desk, sheet: Sheet) -> Dialog:
    form = Form(sheet)
    return Dialog(
        "What if we press on?",
        [
            form(
                "odds",
                form.number("count", "How many", "third"),
                form.choice("unit", "Of what", units(desk), "third", data_change="odds"),
                form.choice("activity", "Doing", activities(desk), "third", data_change="odds"),
                h.div(".row")[
                    form.tick("driven_on", "Driven on when spent", data_change="odds"),
                    submit("Work it out"),
                ],
            ),
            jobs.progress(sheet),
            sheet.held and _answer(desk, *sheet.held),
        ],
    )


def _worse(prospect: Prospect) -> list[Condition]:
    """Only those really met: `ever` also counts milder conditions that these rules may lack."""
    worse = [
        each for each in prospect.ever if CONDITIONS.index(each) > CONDITIONS.index(prospect.now)
    ]
    seen = {condition for chances in prospect.chart for condition in chances}
    return [each for each in worse if each in seen or each == worse[-1]]


def _or_worse(condition: Condition, chances: Mapping[Condition, Fraction]) -> str:
    beyond = any(CONDITIONS.index(other) > CONDITIONS.index(condition) for other in chances)
    return f"{percent(chances[condition])} {condition.replace('-', ' ')}{' or worse' * beyond}"


def _headline(forecast: "Forecast") -> str:
    members, anyone = forecast.members, forecast.anyone
    at_risk = [(worse[0], each) for each in members if (worse := _worse(each))]
    if not at_risk:
        return f"nobody {'else ' * bool(forecast.withheld)}is any the worse."
    condition, likeliest = max(at_risk, key=lambda pair: pair[1].ever[pair[0]])
    said = f"{likeliest.name} {_or_worse(condition, likeliest.ever)}"
    if len(at_risk) > 1:
        said += f"; someone in the party {percent(anyone.newly[condition])}"
    if "dead" in anyone.newly and condition != "dead":
        said += f". A death: {percent(anyone.newly['dead'])}"
    return f"{said}."


def at_the_end(prospect: Prospect) -> str:
    return ", ".join(f"{percent(n)} {name.replace('-', ' ')}" for name, n in prospect.end.items())


def _answer(desk: Desk, asked: Pass, forecast: "Forecast", paces: list["Pace"]) -> Node:
    span = counted(asked.count, f"more {asked.unit}")
    said = f"{span} of {DOING[forecast.activity]}: {_headline(forecast)}"
    if forecast.withheld:
        said += f" Left out, to keep a secret: {', '.join(forecast.withheld)}."
    changing = [
        each
        for each in forecast.members
        if each.damage
        or any(set(chances) != {each.now} for chances in each.chart)
        or each.who in forecast.goes_down
    ]
    same = [each.name for each in forecast.members if each not in changing]
    times = [_time(desk, forecast, seconds) for seconds in forecast.samples]
    return [
        h.p(".verdict", role="status")[said],
        _safe_pace(desk, forecast, paces),
        [
            _member(each, forecast, times, charted=n < MOST_CHARTS)
            for n, each in enumerate(changing)
        ],
        hint(f"No change for {', '.join(same)}.") if same and changing else None,
        hint("These odds are exact. ", " ".join(forecast.assumptions)),
    ]


def _time(desk: Desk, forecast: "Forecast", seconds: int) -> str:
    rounds, odd = divmod(seconds, desk.play.round_seconds)
    if not seconds:
        return "Now"
    in_rounds = forecast.activity == "fight" and rounds <= 24 and not odd
    return counted(rounds, "round") if in_rounds else desk.span(seconds)


def _safe_pace(desk: Desk, forecast: "Forecast", paces: list["Pace"]) -> Node:
    lines, foreseen = [], {each.who for each in forecast.members}
    for pace in paces:
        said = f"{_time(desk, forecast, pace.safe)} on" if pace.safe else "stop now"
        if pace.rest:
            said += f", {desk.span(pace.rest)} off"
        if pace.rest and pace.again and pace.again != pace.safe:
            said += f", then {_time(desk, forecast, pace.again)} on"
        if names := [desk.play.members[who].name for who in pace.who if who in foreseen]:
            lines.append(h.p[f"{some_names(names)}: {said}."])
    return lines and h.div(".so-far")[h.strong["The safe pace"], lines[:4]]


def _member(prospect: Prospect, forecast: "Forecast", times: list[str], *, charted: bool) -> Node:
    said = [f"At the end: {at_the_end(prospect)}."]
    if passing := [
        each for each in _worse(prospect) if prospect.ever[each] != prospect.ending.get(each)
    ]:
        said.append(f"On the way: {', '.join(_or_worse(each, prospect.ever) for each in passing)}.")
    if prospect.damage:
        said.append(f"Expect {max(float(prospect.damage), 0.1):.1f} hp of damage from dives.")
    if rounds := forecast.goes_down.get(prospect.who):
        first = min(rounds)
        said.append(f"Goes down in round {first} from now." if first else "Is down already.")
    moves = any(chances != prospect.chart[0] for chances in prospect.chart)
    return h.section(".prospect")[
        h.h3[prospect.name], h.p[" ".join(said)], charted and moves and chart(prospect, times)
    ]
