"""The taps that travel: the day's march, the next leg, and a stay in town."""

import htpy as h
from htpy import Node

from wayworn.campaign import Follow
from wayworn.core.clock import time_of
from wayworn.core.work import Work
from wayworn.engine import road
from wayworn.engine.pace import clock_covers, is_timed
from wayworn.journal import when
from wayworn.ui.games import own_taps
from wayworn.ui.journey import outlook
from wayworn.ui.journey.finding import finding_taps
from wayworn.ui.kit.prices import priced
from wayworn.ui.kit.widgets import do, hint, pressed, show, some_names, tap, words
from wayworn.ui.runtime.app import App
from wayworn.world.route import Leg, in_miles


def leg_words(app: App, leg: Leg) -> str:
    land = f"{in_miles(leg.left)} of {leg.land}" if clock_covers(app.play, leg) else words(leg.land)
    aboard = f"aboard at {leg.aboard:g} a day" if leg.aboard else ""
    ground = f"{leg.terrain.replace('-', ' ')} ground" if leg.terrain else ""
    water = {True: "water", False: "no water", None: ""}[leg.has_water]
    ending = {"town": "a town", "dungeon": "a dungeon", "safe": "a safe place"}.get(
        leg.ends_in or ""
    )
    return ", ".join(filter(None, (leg.label, land, aboard, ground, water, ending)))


def pace_line(app: App, group: int, beside: int | None = None, meanwhile: str = "") -> str:
    play = app.play

    def work() -> Work[str]:
        from wayworn.ui.journey.pace_words import pace_words

        yield 0
        return pace_words(play, group, beside=beside)

    found = app.derived.eventually(("pace", group, beside), work)
    return (found[0] or "") if found else meanwhile


def next_leg(app: App, style: str = "", *, key_only: bool = False) -> Node:
    group, seen = app.group, outlook.ahead(app)
    pace, leg = app.play.way.pushes[group.travel.push], group.travel.route[0]
    reached = "…"
    if seen and not seen.is_too_soon:
        far = seen.problem or f"more than {outlook.DAYS_SEEN} days"
        reached = when(seen.arrivals[0]) if seen.arrivals else far
    return priced(
        app,
        f"Next leg: {leg.label or words(leg.land)}",
        do("Follow", until="leg"),
        Follow(group=group.id, until="leg"),
        key="n",
        note=f"{pace}: {reached}",
        name=pace * bool(group.travel.push),
        style=style,
        key_only=key_only,
    )


def _travel_for_the_day(app: App) -> Node:
    """It says how far that is, and why no further."""
    group, done = app.group, outlook.why_not_today(app)
    pushed = app.play.way.pushes[group.travel.push] * bool(group.travel.push)
    plan, far = outlook.today(app), ""
    if plan and plan.distance:
        reached = group.travel.route[plan.legs - 1].label if plan.legs else ""
        there = f" to {reached}" * (bool(reached) and plan.legs == len(group.travel.route))
        there += " within this hex" * outlook.needs_a_goal(app)
        far = f"{in_miles(plan.distance)}{there}, by {time_of(plan.ends)}"
    name = ", ".join(filter(None, (pushed, far)))
    why = done or (pace_line(app, group.id, plan.distance, "…") if plan else "…")
    return priced(
        app,
        "Travel for the day",
        do("Follow", until="dusk"),
        Follow(group=group.id, until="dusk"),
        key="w",
        note="\n".join(filter(None, (name, why))),
        name=name,
        style="go" + " primary" * (outlook.next_tap(app) == "travel"),
    )


def _travel_taps(app: App) -> list[Node]:
    play, group = app.play, app.group
    route = () if play.way.own_dialog and not group.travel.leg_aboard else group.travel.route
    if group.scene.place == "dungeon":
        return []
    if not is_timed(play, group):
        return [next_leg(app, "primary" * (outlook.next_tap(app) == "travel"))] if route else []
    if outlook.needs_a_goal(app):
        style = "primary" * (outlook.next_tap(app) == "choose")
        return [tap("Choose where to go", show("map"), style), _travel_for_the_day(app)]
    return [_travel_for_the_day(app), bool(route) and next_leg(app, key_only=app.unplayed)]


def _about_pace(app: App) -> str:
    """On the ground that lies ahead."""
    if not app.play.way.paces:
        return ""
    draft = road.setting_out(app.play, app.group.id)
    return draft.way.about_pace(draft, draft.group(app.group.id))


def _paces(app: App) -> Node:
    """The way's named paces, and whether to forage."""
    way, group = app.play.way, app.group
    if group.scene.place == "dungeon" or group.travel.leg_aboard or not (way.paces or way.forages):
        return None
    kept, foraging = way.pace_of(group), group.travel.foraging
    return [
        h.div(".taps.even", role="group", aria_label="Pace")[
            [
                tap(words(name), do("SetPace", pace=name), aria_pressed=pressed(name == kept))
                for name in way.paces
            ],
            way.forages
            and tap("Forage", do("SetPace", foraging=not foraging), aria_pressed=pressed(foraging)),
            own_taps(app, "pace"),
        ],
        hint(about) if (about := _about_pace(app)) else None,
    ]


def journey_panel(app: App) -> Node:
    play, group = app.play, app.group
    if group.activity == "fight" or not app.here:
        return None
    buttons = _travel_taps(app)
    if group.travel.push:
        buttons.append(tap("Steady pace", do("SetPace", push=0)))
    buttons += [
        tap(
            f"{some_names(names)} {'rejoins' if len(names) == 1 else 'rejoin'}",
            do("Rejoin", group=one.id),
        )
        for one in app.campaign.groups
        if group.id in (one.id, one.left_by) and one.left_by is not None
        if (names := [app.play.name_of(m) for m in play.moments(one.id)])
    ]
    finding = None if app.unplayed else finding_taps(app)
    if group.scene.place == "town":
        buttons.append(tap("A week in town", show("stay")))
    return (
        h.section(".panel", aria_label="The journey")[
            h.div(".taps.even")[buttons],
            _paces(app),
            h.div(".taps.even")[finding] if finding else None,
        ]
        if buttons
        else None
    )
