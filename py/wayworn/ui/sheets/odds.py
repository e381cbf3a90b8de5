"""What if we press on?"""

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from wayworn.campaign import Traveller
from wayworn.clock import counted, seconds_in
from wayworn.commands import Pass
from wayworn.engine import Play
from wayworn.forecast.odds import MemberOdds
from wayworn.forecast.wording import percent
from wayworn.forecast.work import Work
from wayworn.journal import DOING
from wayworn.party.activity import ON_THE_MOVE, STRENUOUS, Activity
from wayworn.party.standing import RANKS, Condition
from wayworn.ui import jobs
from wayworn.ui.activities import activities
from wayworn.ui.chart import chart
from wayworn.ui.controls import Form, submit
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields, read
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.screen import Sheet
from wayworn.ui.sheets.time import units
from wayworn.ui.widgets import hint, some_names

if TYPE_CHECKING:
    from wayworn.forecast.safe_pace import SafePace
    from wayworn.forecast.span import Forecast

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
    from wayworn.forecast.safe_pace import safe_pace
    from wayworn.forecast.span import forecast

    if not fields:
        fields = _usual_question(desk)
        desk.open("odds", **{name: str(value) for name, value in fields.items()})
    assert desk.sheet
    desk.sheet.held = None
    driven_on = fields.get("driven_on") == "yes"
    asked = read(Pass, {name: fields[name] for name in ("activity", "count", "unit")})
    assert asked.activity
    campaign, group, activity = desk.campaign, desk.group.id, asked.activity
    seconds = asked.count * seconds_in(asked.unit, desk.play.round_seconds)
    secrets = not desk.hides_secrets
    work = forecast(campaign, group, activity, seconds, driven_on=driven_on, secrets=secrets)

    def job() -> "Work[tuple[Pass, Forecast, list[SafePace]]]":
        return asked, (yield from work), safe_pace(campaign, group, activity)

    jobs.begin(desk, job())


@sheet("odds")
def odds_dialog(desk: Desk, sheet: Sheet) -> Dialog:
    form = Form(sheet, sheet.args)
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


def _worse(odds: MemberOdds) -> list[Condition]:
    return [each for each in odds.ever if RANKS[each] > RANKS[odds.now.condition]]


def _or_worse(condition: Condition, chances: Mapping[Condition, Fraction]) -> str:
    beyond = any(RANKS[other] > RANKS[condition] for other in chances)
    return f"{percent(chances[condition])} {condition.replace('-', ' ')}{' or worse' * beyond}"


def _headline(forecast: "Forecast") -> str:
    """The likeliest trouble, and then the worst if that is something else."""
    risks = [
        (each.ever[to], RANKS[to], to, each) for each in forecast.members for to in _worse(each)
    ]
    if not risks:
        return _lesser_troubles(forecast)
    _, _, condition, likeliest = max(risks, key=lambda risk: risk[:2])
    said = f"{likeliest.name} {_or_worse(condition, likeliest.ever)}"
    if (anyone := forecast.anyone.get(condition, 0)) > likeliest.ever[condition]:
        said += f"; someone in the party {percent(Fraction(anyone))}"
    chance, _, worst, who = max(risks, key=lambda risk: (risk[1], risk[0]))
    if worst != condition:
        said += f". At worst, {who.name} {percent(chance)} {worst.replace('-', ' ')}"
    return f"{said}."


def _lesser_troubles(forecast: "Forecast") -> str:
    troubled = [
        (chance, status, each)
        for each in forecast.members
        for status, chance in each.end.items()
        if set(status.troubles) - set(each.now.troubles)
    ]
    if not troubled:
        return f"nobody {'else ' * bool(forecast.withheld)}is in a worse condition."
    chance, status, _ = max(troubled, key=lambda trouble: trouble[0])
    alike = [each.name for *same, each in troubled if same == [chance, status]]
    return f"{some_names(alike)} {percent(chance)} {status}."


def at_the_end(odds: MemberOdds) -> str:
    return "; ".join(f"{percent(chance)} {status}" for status, chance in odds.end.items())


def _dive_damage(desk: Desk, odds: MemberOdds) -> str:
    member = desk.play.members[odds.who]
    if member.rides is None or desk.play.members[member.rides].sheet.kind != "flyer":
        return ""

    def points(ending: Traveller) -> int:
        alone = member.but(damage=ending.damage, tracks=ending.tracks)
        return Play(desk.campaign.but(members=(alone,))).standing(member.id).hp

    now = desk.play.standing(member.id)
    lost = float(now.hp - odds.mean(points))
    return f"Expect {max(lost, 0.1):.1f} {now.unit} of damage from dives." if lost > 0 else ""


def _answer(desk: Desk, asked: Pass, forecast: "Forecast", paces: list["SafePace"]) -> Node:
    span = counted(asked.count, f"more {asked.unit}")
    said = f"{span} of {DOING[forecast.activity]}: {_headline(forecast)}"
    if forecast.withheld:
        said += f" Left out, to keep a secret: {', '.join(forecast.withheld)}."
    aloft = forecast.activity in ("fly", "fight")
    dives = {each.who: _dive_damage(desk, each) if aloft else "" for each in forecast.members}
    changing = [
        each
        for each in forecast.members
        if dives[each.who]
        or _worse(each)
        or any(set(chances) != {each.now} for chances in each.chart)
        or each.who in forecast.goes_down
    ]
    same = [each.name for each in forecast.members if each not in changing]
    times = [_time(desk, forecast, seconds) for seconds in forecast.samples]
    return [
        h.p(".verdict", role="status")[said],
        _safe_pace(desk, forecast, paces),
        [
            _member(each, forecast, dives[each.who], times if n < MOST_CHARTS else [])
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


def _safe_pace(desk: Desk, forecast: "Forecast", paces: list["SafePace"]) -> Node:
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


def _member(odds: MemberOdds, forecast: "Forecast", dives: str, times: list[str]) -> Node:
    said = [f"At the end: {at_the_end(odds)}.", dives]
    if passing := [each for each in _worse(odds) if odds.ever[each] != odds.ending(each)]:
        said.append(f"On the way: {', '.join(_or_worse(each, odds.ever) for each in passing)}.")
    if rounds := forecast.goes_down.get(odds.who):
        first = min(rounds)
        said.append(f"Goes down in round {first} from now." if first else "Is down already.")
    moves = times and any(chances != odds.chart[0] for chances in odds.chart)
    return h.section(".prospect")[
        h.h3[odds.name], h.p[" ".join(filter(None, said))], chart(odds, times) if moves else None
    ]
