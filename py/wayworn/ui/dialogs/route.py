"""Laying out a route, comparing two paces along it, and following it."""

from itertools import groupby
from typing import TYPE_CHECKING, get_args

import htpy as h
from htpy import Node

from wayworn.campaign import MOST_LEGS
from wayworn.clock import counted
from wayworn.commands import SetRoute
from wayworn.forecast.work import Work, share
from wayworn.journal import when
from wayworn.party.scene import Land, Leg, Terrain
from wayworn.rulings import Refusal
from wayworn.ui import jobs
from wayworn.ui.app import App
from wayworn.ui.controls import Form, choose, submit
from wayworn.ui.forms import Fields, Wrong, read, whole_number
from wayworn.ui.games.one_ring.journeys import REGIONS
from wayworn.ui.odds_wording import at_the_end
from wayworn.ui.routes import Content, dialog, handler
from wayworn.ui.screen import Dialog
from wayworn.ui.widgets import do, explained, hint, icon_tap, tap, taps, worded, words

if TYPE_CHECKING:
    from wayworn.forecast.route import Plan

USUAL_PUSH = "2"


def _in_miles(app: App) -> bool:
    return not app.uses("one-ring", "travel-points")


def leg_words(app: App, leg: Leg) -> str:
    what = counted(leg.miles, "mile") if _in_miles(app) else words(leg.land)
    ground = "" if leg.terrain == "normal" else f"{leg.terrain.replace('-', ' ')} ground"
    return ", ".join(filter(None, (leg.label, what, ground)))


@handler("route")
def compare(app: App, fields: Fields) -> None:
    from wayworn.forecast.route import plan_route

    if not app.dialog or app.dialog.name != "route":
        app.open("route")
    assert app.dialog
    app.dialog.held = app.dialog.job = None
    push = int(app.dialog.draft.get("push", USUAL_PUSH))
    campaign, group, secrets = app.campaign, app.group.id, not app.hides_secrets

    def both() -> "Work[tuple[Plan, Plan]]":
        steady = yield from share(plan_route(campaign, group, 0, secrets=secrets), 0, 0.5)
        return steady, (
            yield from share(plan_route(campaign, group, push, secrets=secrets), 0.5, 1)
        )

    if campaign.route:
        jobs.begin(app, both())


def _set_route(app: App, route: list[Leg]) -> None:
    assert app.dialog
    if len(route) > MOST_LEGS:
        raise Wrong({"count": f"A route has at most {MOST_LEGS} legs."})
    draft = app.dialog.draft
    app.send(SetRoute(route=tuple(route)), stay=True)
    app.dialog.draft |= {name: draft[name] for name in draft.keys() & {"terrain", "region"}}
    compare(app, {})


@handler("add-leg")
def add_leg(app: App, fields: Fields) -> None:
    count = whole_number(fields, "count", 1, MOST_LEGS) if "count" in fields else 1
    leg = read(Leg, {name: typed for name, typed in fields.items() if name != "count"})
    _set_route(app, [*app.campaign.route, *[leg] * count])


@handler("drop-legs")
def drop_legs(app: App, fields: Fields) -> None:
    route = list(app.campaign.route)
    del route[int(fields["first"]) : int(fields["last"])]
    _set_route(app, route)


@dialog("route")
def route(app: App, dialog: Dialog) -> Content:
    usual = {"count": 1, "miles": 12, "region": "wild", "push": USUAL_PUSH}
    form, miles = Form(dialog, usual), _in_miles(app)
    lands = [choose(words(land), do("add-leg", land=land)) for land in get_args(Land)]
    return Content(
        "Plan a route",
        [
            form(
                "add-leg",
                form.number("miles", "Miles", "third")
                if miles
                else form.number("count", "Hexes", "third"),
                form.choice("region", "Region", REGIONS, "third")
                if app.uses("one-ring")
                else (miles or app.uses("animals"))
                and form.choice("terrain", "Ground", worded(get_args(Terrain)), "third"),
                form.text("label", "Label", "third"),
                taps(submit("Add the leg") if miles else lands),
            ),
            _legs(app),
            jobs.progress(dialog),
            (plans := dialog.holding(tuple)) and _comparison(app, form, *plans),
        ],
    )


def _legs(app: App) -> Node:
    items, first = [], 0
    for leg, alike in groupby(app.campaign.route):
        last = first + len(list(alike))
        text = leg_words(app, leg) + (f" × {last - first}" if last - first > 1 else "")
        remove = icon_tap("bin", f"Remove {text}", do("drop-legs", first=first, last=last))
        items.append(h.li[h.div(".item")[text], remove])
        first = last
    return (
        h.ul(".listing.tight")[items] if items else hint("Add the legs in order, to compare paces.")
    )


def _figures(app: App, plan: "Plan") -> dict[str, str]:
    figures = {"Days": str(plan.days), "Arrives": "No" if plan.problem else when(plan.arrives)}
    if plan.measure == "points":
        figures["Debt"] = counted(plan.debt, "point")
    for supply in plan.supplies:
        held = "" if supply.held is None else f", have {supply.held:g}"
        out = f"; out on day {supply.runs_out}" if supply.runs_out else ""
        figures[supply.store.capitalize()] = f"need {supply.needed:g}{held}{out}"
    return figures


def _arrivals(plan: "Plan") -> dict[int, str]:
    return {each.who: at_the_end(each).removeprefix("100% ") for each in plan.members}


def _comparison(app: App, form: Form, steady: "Plan", pushed: "Plan") -> Node:
    from wayworn.forecast.route import MOST_PUSH

    plans = {"Steady": steady, "Pushed": pushed}
    figures = [_figures(app, plan) for plan in plans.values()]
    rows = [(name, [each.get(name, "0") for each in figures]) for name in figures[1] | figures[0]]
    states = [_arrivals(plan) for plan in plans.values()]
    rows += [(each.name, [state[each.who] for state in states]) for each in steady.members]
    unit = "point" if steady.measure == "points" else "hour"
    pushes = {n: f"{counted(n, unit)} a day" for n in range(1, MOST_PUSH + 1)}
    problems = [
        (plan.problem.rule, f"{pace}, leg {plan.problem.leg + 1}: {plan.problem.reason}")
        for pace, plan in plans.items()
        if plan.problem
    ]
    return [
        h.table(".plans")[
            h.thead[h.tr[h.td, [h.th(scope="col")[pace] for pace in plans]]],
            h.tbody[
                [
                    h.tr[h.th(scope="row")[name], [h.td[cell] for cell in cells]]
                    for name, cells in rows
                ]
            ],
        ],
        explained(problems) if problems else None,
        h.div(".finish")[
            tap("Follow it steadily", do("follow-route", push=0), "primary"),
            tap("Follow it pushed", do("follow-route", push=pushed.push)),
        ],
        steady.measure != "hexes"
        and form("route", form.choice("push", "Pushed by", pushes, data_change="route")),
        [hint(h.strong[f"{pace}. "], plan.assumptions[0]) for pace, plan in plans.items()],
        hint(" ".join(dict.fromkeys((*steady.assumptions[1:], *pushed.assumptions[1:])))),
    ]


@handler("follow-route")
def follow_route(app: App, fields: Fields) -> None:
    app.screen.push = int(fields["push"])
    assert app.dialog
    for name in ("push", "terrain", "region"):  # choices that outlast the leg they were made for
        app.dialog.draft.pop(name, None)
    app.screen.close_dialogs()
    if app.uses("one-ring"):
        # Its legs end in events, so they go through the journey's own form.
        app.open("leg")


@handler("next-leg")
def next_leg(app: App, fields: Fields) -> None:
    from wayworn.forecast import route

    app.send(*route.next_leg(app.campaign, app.group.id, app.screen.push).commands)


def _next_arrival(app: App) -> str:
    from wayworn.forecast import route

    try:
        found = route.next_leg(app.campaign, app.group.id, app.screen.push)
    except Refusal as why:
        return why.reason
    camps = f" after {counted(found.camps, 'camp')}" if found.camps else ""
    return f"{when(found.arrives)}{camps}" if found.moves_on else "camp first"


def route_panel(app: App) -> Node:
    legs = app.campaign.route
    label = f"Next leg: {leg_words(app, legs[0])} ({len(legs)} to go)"
    pace = "pushed" if app.screen.push else "steady"
    note = f"{pace}: {_next_arrival(app) if app.is_second_paint() else '…'}"
    return h.section(".panel", aria_label="The route")[
        tap(label, "next-leg", data_note=note, data_key="n", title=note)
    ]
