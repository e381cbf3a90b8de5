"""Laying out a route, and comparing two paces along it."""

from collections.abc import Iterator
from itertools import groupby
from typing import get_args

import htpy as h
from htpy import Node

from wayworn.commands import SetPace, SetRoute
from wayworn.core.work import Work, share
from wayworn.engine import Play, sites
from wayworn.forecast.route import Trip, odds_of
from wayworn.journal import when
from wayworn.ui.games import own_boxes, own_taps
from wayworn.ui.journey.panel import leg_words, next_leg
from wayworn.ui.kit.controls import Form, choose, submit
from wayworn.ui.kit.forms import Fields, Wrong, read_over, values_of, whole_number
from wayworn.ui.kit.widgets import do, hint, icon_tap, pressed, show, tap, taps, worded, words
from wayworn.ui.odds.plan_wording import Plan, comparison, verdict
from wayworn.ui.runtime import jobs
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.hexes import labels_in
from wayworn.world.lands import Terrain
from wayworn.world.route import MOST_LEGS, Leg
from wayworn.world.vessels import VESSELS

USUAL_PUSH = 2
OTHER_VESSEL = "other"
BY = {
    "": "Nothing",
    **{name: f"{words(name)}: {vessel.miles} miles a day" for name, vessel in VESSELS.items()},
    OTHER_VESSEL: "Something else",
}
AS_THE_LAND = {None: "As the land", True: "Yes", False: "No"}
ENDINGS = {None: "Open country", "safe": "A safe place", "town": "A town", "dungeon": "A dungeon"}


def _plan(app: App, dialog: Dialog, push: int) -> Work[Plan]:
    """The pace that they are keeping comes first, and each part is shown as soon as it is known."""
    campaign, group, secrets = app.as_shown, app.group.id, not app.hides_secrets
    plan = Plan(push, {}, {})
    order = (push, 0) if app.group.travel.push else (0, push)
    for n, each in enumerate(order):
        plan.trips[each] = yield from share(
            Trip(campaign, group, each).travel(), n / 10, (n + 1) / 10
        )
        dialog.held = plan
    for n, each in enumerate(order):
        work = odds_of(plan.trips[each], campaign, secrets=secrets)
        plan.odds[each] = yield from share(work, 0.2 + 0.4 * n, 0.6 + 0.4 * n)
    return plan


@dialog("route")
def route(app: App, dialog: Dialog) -> Content:
    travel, named = app.group.travel, app.play.way.pushes
    usual = {"count": 1, "miles": 12, "push": travel.push or min(USUAL_PUSH, len(named) - 1)}
    form = Form(dialog, values_of(Leg()) | {"land": app.group.scene.underfoot} | usual)
    push = int(form.value("push"))
    if travel.route:
        jobs.keep_fresh(app, dialog, (push, app.group.id), lambda: _plan(app, dialog, push))
    else:
        jobs.drop(dialog)
    plan = dialog.holding(Plan)
    trip = plan and plan.trips.get(push if travel.push else 0)
    pushes = dict([*enumerate(named)][1:])
    return Content(
        "Plan a route",
        [
            h.p(".verdict", role="status")[verdict(trip)] if trip else None,
            _new_leg(app, form),
            _legs(app, trip),
            taps(
                _has_flyer(app)
                and tap(
                    "They fly",
                    do("SetPace", by_air=not travel.by_air, stay=1),
                    aria_pressed=pressed(travel.by_air),
                ),
                own_taps(app, "plan"),
                bool(travel.route) and tap("What must we buy?", show("outfit")),
                not (app.campaign.map.key.digest or app.hides_secrets)
                and tap("Open a map key", show("key")),
            ),
            jobs.progress(dialog),
            plan and comparison(app, plan),
            bool(travel.route)
            and h.div(".finish")[
                tap(
                    "Keep a steady pace",
                    do("follow-route", push=0),
                    "" if travel.push else "primary",
                ),
                tap("Push the pace", do("follow-route", push=push), "primary" * bool(travel.push)),
                not app.play.way.own_dialog and next_leg(app),
            ],
            bool(travel.route)
            and len(pushes) > 1
            and form(
                "redraw", form.choice("push", "The pushed pace", pushes, data_change="redraw")
            ),
        ],
    )


def _has_flyer(app: App) -> bool:
    return any(m.member.sheet.kind == "flyer" for m in app.here)


def _new_leg(app: App, form: Form) -> Node:
    vessel = form.value("vessel")
    in_hexes = app.play.way.unit == "hex" and not vessel
    on_foot = in_hexes and not _has_flyer(app)
    lands = [land.name for land in app.play.settings.lands if not (land.afloat and on_foot)]
    length = (
        form.number("count", "Hexes", "third")
        if in_hexes
        else form.number("miles", "Miles", "third", inputmode="decimal")
    )
    label = form.text("label", "Label", "third", placeholder="0605 0606" if in_hexes else "Ford")
    own = not vessel and own_boxes(app, form, "leg")
    aboard = [
        form.choice("vessel", "Aboard", BY, "wide", data_change="redraw"),
        vessel == OTHER_VESSEL
        and form.number("aboard", "Miles a day", "half", inputmode="decimal"),
    ]
    country = not in_hexes and form.choice("land", "Land", worded(lands), "third")
    since = form.mark()
    return form(
        "redraw" if in_hexes else "add-leg",
        length,
        country,
        label,
        aboard,
        own,
        form.fold(
            since,
            "Ground, water, and where it ends",
            form.choice("terrain", "Ground", {None: "As the land"} | worded(get_args(Terrain))),
            form.choice("ends_in", "It ends in", ENDINGS),
            form.choice("has_water", "Water", AS_THE_LAND),
            form.choice("grazing", "Grazing", AS_THE_LAND),
        ),
        taps(
            [choose(words(land), do("add-leg", land=land)) for land in lands]
            if in_hexes
            else submit("Add the leg")
        ),
    )


def _legs(app: App, trip: Trip | None) -> Node:
    items, first = [], 0
    for leg, alike in groupby(app.group.travel.route):
        last = first + len(list(alike))
        text = leg_words(app, leg) + (f" × {last - first}" if last - first > 1 else "")
        reached = (
            None
            if not trip
            else (when(trip.arrivals[last - 1]) if last <= len(trip.arrivals) else "Not reached")
        )
        remove = icon_tap("bin", f"Remove {text}", do("drop-legs", first=first, last=last))
        items.append(h.li[h.div(".item")[text, " ", h.small[reached]], remove])
        first = last
    return (
        h.ul(".listing.tight")[items] if items else hint("Add the legs in order, to compare paces.")
    )


def _labelled(app: App, leg: Leg, count: int, label: str) -> Iterator[Leg]:
    """Several hexes can be listed at once. Otherwise only the last has the label."""
    try:
        labels = labels_in(label)
    except ValueError as error:
        raise Wrong({"label": str(error)}) from error
    if not labels[1:]:
        labels = [*[""] * (count - 1), label]
    elif app.play.way.unit != "hex" or leg.aboard:
        raise Wrong({"label": "A leg has one label, for where it ends. Add a leg for each place."})
    elif count not in (1, len(labels)):
        raise Wrong({"count": f"The labels name {len(labels)} hexes. Enter that, or leave 1."})
    for n, each in enumerate(labels, 1):
        site = sites.typed(app.campaign, each, secrets=not app.hides_secrets)
        named = read_over(leg, {"label": site.name if site else each})
        yield named if n == len(labels) else named.but(ends_in=None)


def _whole_route(app: App) -> list[Leg]:
    """With any legs that are secret, which come after those on show."""
    return list(Play(app.campaign).group(app.group.id).travel.route)


def _set_route(app: App, route: list[Leg]) -> None:
    if len(route) > max(MOST_LEGS, len(_whole_route(app))):
        raise Wrong({"": f"A route has at most {MOST_LEGS} legs."})
    app.send(SetRoute(route=tuple(route), group=app.group.id), stay=True)


def _with_vessel(app: App, leg: Leg, name: str) -> Leg:
    vessel, afloat = VESSELS.get(name), app.play.land(leg.land).afloat
    if name == OTHER_VESSEL and not leg.aboard:
        raise Wrong({"aboard": "Fill this in."})
    if afloat and not (vessel.floats if vessel else leg.aboard or _has_flyer(app)):
        raise Wrong({"vessel": f"Choose a boat or a ship to cross the {leg.land}."})
    return leg.but(aboard=vessel.miles) if vessel else leg


@handler("add-leg")
def add_leg(app: App, fields: Fields) -> None:
    count = whole_number(fields, "count", 1, MOST_LEGS) if "count" in fields else 1
    own = {name: fields[name] for name in fields if name not in ("count", "label", "vessel")}
    leg = _with_vessel(app, read_over(Leg(), own), fields.get("vessel", ""))
    legs = _labelled(app, leg, count, fields["label"])
    _set_route(app, [*_whole_route(app), *legs])


@handler("drop-legs")
def drop_legs(app: App, fields: Fields) -> None:
    route = _whole_route(app)
    del route[int(fields["first"]) : int(fields["last"])]
    _set_route(app, route)


@handler("follow-route")
def follow_route(app: App, fields: Fields) -> None:
    assert app.dialog
    app.dialog.submitted, push = frozenset({"push"}), int(fields["push"])
    app.send(SetPace(push=push, group=app.group.id))
    if not app.screen.dialogs:
        app.tell(f"The pace is {app.play.way.pushes[push]}.")
    if app.play.way.own_dialog and not app.group.travel.leg_aboard:
        app.open(app.play.way.own_dialog)
