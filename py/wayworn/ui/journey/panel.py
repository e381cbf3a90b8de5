"""The taps that travel: the day's march, the next leg, and a stay in town."""

import htpy as h
from htpy import Node

from wayworn.campaign import Follow
from wayworn.core.rulings import Refusal
from wayworn.core.work import Work
from wayworn.engine.pace import is_timed
from wayworn.journal import when
from wayworn.ui.kit.prices import priced
from wayworn.ui.kit.widgets import do, hint, pressed, show, some_names, tap, words
from wayworn.ui.runtime.app import App
from wayworn.world.route import Leg, in_miles


def leg_words(app: App, leg: Leg) -> str:
    land = f"{in_miles(leg.left)} of {leg.land}" if app.play.way.is_timed(leg) else words(leg.land)
    ground = f"{leg.terrain.replace('-', ' ')} ground" if leg.terrain else ""
    water = {True: "water", False: "no water", None: ""}[leg.has_water]
    ending = {"town": "a town", "dungeon": "a dungeon", "safe": "a safe place"}.get(
        leg.ends_in or ""
    )
    return ", ".join(filter(None, (leg.label, land, ground, water, ending)))


def pace_line(app: App, group: int) -> str:
    play = app.play

    def work() -> Work[str]:
        from wayworn.ui.journey.pace_words import pace_words

        yield 0
        return pace_words(play, group)

    found = app.derived.eventually(("pace", group), work)
    return (found and found[0]) or ""


def _next_arrival(app: App) -> str:
    campaign, group = app.campaign, app.group.id

    def work() -> Work[str]:
        from wayworn.forecast.route import Trip

        try:
            trip = yield from Trip(campaign, group).travel(legs=1)
        except Refusal as why:
            return why.reason
        return trip.problem or when(trip.arrivals[0])

    found = app.derived.eventually(("next leg", group), work)
    return f"{app.play.way.pushes[app.group.travel.push]}: {found[0] if found else '…'}"


def _paces(app: App) -> Node:
    """The way's named paces, and whether to forage."""
    way, group = app.play.way, app.group
    if group.scene.place == "dungeon" or not (way.paces or way.forages):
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
        ],
        hint(way.paces[kept]) if way.paces.get(kept) else None,
    ]


def journey_panel(app: App) -> Node:
    play, group = app.play, app.group
    if group.activity == "fight" or not app.here:
        return None
    route, buttons = group.travel.route, list[Node]()
    pushed = play.way.pushes[group.travel.push] if group.travel.push else ""
    if is_timed(play, group) and group.scene.place != "dungeon":
        note = pace_line(app, group.id) or "…"
        buttons.append(
            priced(
                app,
                "Travel for the day",
                do("Follow", until="dusk"),
                Follow(group=group.id, until="dusk"),
                key="w",
                note=f"{pushed.capitalize()}: {note}" if pushed else note,
                name=pushed,
                style="primary",
            )
        )
    if route and group.scene.place != "dungeon" and not play.way.own_dialog:
        label = f"Next leg: {route[0].label or words(route[0].land)}"
        leg, note = Follow(group=group.id, until="leg"), _next_arrival(app)
        buttons.append(
            priced(app, label, do("Follow", until="leg"), leg, key="n", note=note, name=pushed)
        )
    if pushed:
        buttons.append(tap("Steady pace", do("SetPace", push=0)))
    buttons += [
        tap(
            f"{some_names(names)} {'rejoins' if len(names) == 1 else 'rejoin'}",
            do("Rejoin", group=one.id),
        )
        for one in app.campaign.groups
        if group.id in (one.id, one.left_by) and one.left_by is not None
        if (names := [m.member.name for m in play.moments(one.id)])
    ]
    if group.scene.place == "town":
        buttons.append(tap("A week in town", show("stay")))
    return (
        h.section(".panel", aria_label="The journey")[h.div(".taps.even")[buttons], _paces(app)]
        if buttons
        else None
    )
