"""A forecast, as a sentence to read aloud and then member by member."""

from collections.abc import Mapping
from fractions import Fraction

import htpy as h
from htpy import Node

from wayworn.commands import Pass
from wayworn.core.clock import counted
from wayworn.engine import Play
from wayworn.forecast.odds import MemberOdds
from wayworn.forecast.safe_pace import SafePace
from wayworn.forecast.span import Forecast
from wayworn.forecast.wording import percent
from wayworn.journal import DOING
from wayworn.party.member import Member
from wayworn.party.standing import RANKS, Condition
from wayworn.ui.kit.widgets import hint, some_names
from wayworn.ui.odds.chart import chart
from wayworn.ui.runtime.app import App

MOST_CHARTS = 12


def _worse(odds: MemberOdds) -> list[Condition]:
    return [each for each in odds.ever if RANKS[each] > RANKS[odds.now.condition]]


def _or_worse(condition: Condition, chances: Mapping[Condition, Fraction]) -> str:
    beyond = any(RANKS[other] > RANKS[condition] for other in chances)
    return f"{percent(chances[condition])} {condition.replace('-', ' ')}{' or worse' * beyond}"


def _headline(forecast: Forecast) -> str:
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


def _lesser_troubles(forecast: Forecast) -> str:
    troubled = []
    for each in forecast.members:
        new = [status for status in each.end if set(status.troubles) - set(each.now.troubles)]
        if new:
            troubled.append((sum(map(each.end.__getitem__, new), Fraction()), new, each))
    if not troubled:
        return f"nobody {'else ' * bool(forecast.withheld)}is in a worse condition."
    chance, statuses, _ = max(troubled, key=lambda trouble: trouble[0])
    alike = [each.name for *same, each in troubled if same == [chance, statuses]]
    return f"{some_names(alike)} {percent(chance)} {' or '.join(map(str, statuses))}."


def at_the_end(odds: MemberOdds) -> str:
    return "; ".join(f"{percent(chance)} {status}" for status, chance in odds.end.items())


def _dive_damage(app: App, odds: MemberOdds) -> str:
    member = app.play.members[odds.who]
    if member.rides is None or app.play.members[member.rides].sheet.kind != "flyer":
        return ""

    def points(ending: Member) -> int:
        alone = member.but(damage=ending.damage, tracks=ending.tracks)
        return Play(app.campaign.but(members=(alone,))).standing(member.id).hp

    now = app.play.standing(member.id)
    lost = float(now.hp - odds.mean(points))
    return f"Expect {max(lost, 0.1):.1f} {now.unit} of damage from dives." if lost > 0 else ""


def answer(app: App, asked: Pass, forecast: Forecast, paces: list[SafePace]) -> Node:
    span = counted(asked.count, f"more {asked.unit}")
    said = f"{span} of {DOING[forecast.activity]}: {_headline(forecast)}"
    if forecast.withheld:
        said += f" Left out, to keep a secret: {', '.join(forecast.withheld)}."
    aloft = forecast.activity in ("fly", "fight")
    dives = {each.who: _dive_damage(app, each) if aloft else "" for each in forecast.members}
    changing = [
        each
        for each in forecast.members
        if dives[each.who]
        or _worse(each)
        or any(set(chances) != {each.now} for chances in each.chart)
        or each.who in forecast.goes_down
    ]
    same = [each.name for each in forecast.members if each not in changing]
    times = [_time(app, forecast, seconds) for seconds in forecast.samples]
    return [
        h.p(".verdict", role="status")[said],
        _safe_pace(app, forecast, paces),
        [
            _member(each, forecast, dives[each.who], times if n < MOST_CHARTS else [])
            for n, each in enumerate(changing)
        ],
        hint(f"No change for {', '.join(same)}.") if same and changing else None,
        hint("These odds are exact. ", " ".join(forecast.assumptions)),
    ]


def _time(app: App, forecast: Forecast, seconds: int) -> str:
    rounds, odd = divmod(seconds, app.play.round_seconds)
    if not seconds:
        return "Now"
    in_rounds = forecast.activity == "fight" and rounds <= 24 and not odd
    return counted(rounds, "round") if in_rounds else app.span(seconds)


def _safe_pace(app: App, forecast: Forecast, paces: list[SafePace]) -> Node:
    lines, foreseen = [], {each.who for each in forecast.members}
    for pace in paces:
        said = f"{_time(app, forecast, pace.safe)} on" if pace.safe else "stop now"
        if pace.rest:
            said += f", {app.span(pace.rest)} off"
        if pace.rest and pace.again and pace.again != pace.safe:
            said += f", then {_time(app, forecast, pace.again)} on"
        if names := [app.play.members[who].name for who in pace.who if who in foreseen]:
            lines.append(h.p[f"{some_names(names)}: {said}."])
    return lines and h.div(".so-far")[h.strong["The safe pace"], lines[:4]]


def _member(odds: MemberOdds, forecast: Forecast, dives: str, times: list[str]) -> Node:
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
