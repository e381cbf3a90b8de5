"""The map at full size, with the chosen hex's entry and the way there."""

import htpy as h
from htpy import Node

from wayworn.engine.map import legs
from wayworn.map_commands import Go
from wayworn.ui.kit.controls import Form, choose, submit
from wayworn.ui.kit.forms import Wrong, read
from wayworn.ui.kit.prices import priced, risk
from wayworn.ui.kit.widgets import do, hint, pressed, show, tap, taps, words
from wayworn.ui.map import steps, ways
from wayworn.ui.map.dialogs.choosing import hex_in, is_one_step, step_into, written
from wayworn.ui.map.overlay import hexes_of, overlay
from wayworn.ui.map.panel import campaign_map, one_tap_away, whereabouts
from wayworn.ui.runtime import jobs
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.atlas import Cell
from wayworn.world.hexes import Hex, compass
from wayworn.world.patches import holds

KEY_MISSING = "The key of this map is not on this device. Open it again, or a backup that has it."

MEANS = {"land": "By land", "air": "By air", "boat": "By boat", "wagon": "By wagon"}
USUAL_MILES = Go.model_fields["miles_a_day"].default


@dialog("map")
def full_map(app: App, dialog: Dialog) -> Content:
    form, at = Form(dialog, {"miles_a_day": USUAL_MILES}), hex_in(dialog.args)
    cell = app.atlas.cell(at) if at else None
    goal = at if cell and app.here and app.group.travel.believed not in (None, at) else None
    _plan(app, dialog, form, goal)
    offer = dialog.holding(ways.Offer)
    over = overlay(app, chosen=at, offer=offer.way if offer else None)
    does = {"data_tap": "tap-map", "data_arrow": "choose-beside"}
    chosen = at and [
        _entry(app, cell) if cell else _blank(app, at),
        goal and _way(app, dialog, form, offer),
        _hex_taps(app, at, cell),
    ]
    return Content(
        "The map",
        h.div(".atlas")[
            campaign_map(app, over, place="full", **does),
            h.div(".hex-panel")[
                h.div(".chosen")[chosen or _hereabouts(app)],
                form(
                    "find-hex",
                    form.text("find", "A hex's label or name", "most", enterkeyhint="search"),
                    h.div(".narrow")[submit("Find", style="")],
                ),
            ],
        ],
    )


def _means(app: App) -> dict[str, str]:
    flies = any(m.member.sheet.kind == "flyer" for m in app.here)
    return {by: label for by, label in MEANS.items() if flies or by != "air"}


def _by(app: App, dialog: Dialog) -> str:
    from wayworn.engine.map.wayfinding import means_of

    by = dialog.args.get("by") or means_of(app.group.travel)
    return by if by in _means(app) else "land"


def _plan(app: App, dialog: Dialog, form: Form, goal: Hex | None) -> None:
    if not goal:
        jobs.drop(dialog)
        return
    first = legs.waypoints(app.group.travel.route) if dialog.args.get("onward") else ()
    asked = {"through": (*first, goal), "by": _by(app, dialog), "group": app.group.id}
    try:
        go = read(Go, form.as_typed("miles_a_day") if _is_aboard(app, dialog) else {}, asked)
    except Wrong as wrong:
        jobs.drop(dialog)
        dialog.held = ways.Offer(str(*wrong.errors.values()))
        return
    campaign, hidden = app.as_shown, app.hides_secrets

    def hold(offer: ways.Offer) -> None:
        dialog.held = offer

    jobs.keep_fresh(app, dialog, go, lambda: ways.offer(campaign, go, hold, hides_secrets=hidden))


def _is_aboard(app: App, dialog: Dialog) -> bool:
    return _by(app, dialog) in ("boat", "wagon")


def _entry(app: App, cell: Cell) -> Node:
    facts = {"a town": cell.town, "a road": cell.road, "a river": cell.river}
    facts |= {"visited": cell.entered, "they are here": cell.at == app.group.travel.believed}
    said = ", ".join((words(cell.land), *(fact for fact, holds in facts.items() if holds)))
    notes = (*app.atlas.notes(cell.at), *cell.finds)
    return [
        h.div(".entry", aria_live="polite")[h.h3[cell.title], " ", hint(said)],
        h.div(".hex-notes", tabindex=0, role="region", aria_label="Its notes")[
            [h.p[one] for one in notes]
        ]
        if notes
        else None,
    ]


def _blank(app: App, at: Hex) -> Node:
    said = "Not on their map" if app.hides_secrets else "Not on the map"
    return h.div(".entry", aria_live="polite")[h.h3[app.atlas.label(at)], " ", hint(said)]


def _way(app: App, dialog: Dialog, form: Form, offer: ways.Offer | None) -> Node:
    route, by, onward = app.group.travel.route, _by(app, dialog), bool(dialog.args.get("onward"))
    stops = legs.waypoints(route)
    said = offer.sentence if offer else "Finding the way…"
    return form(
        "redraw",
        h.div(".going")[
            h.p(".verdict", role="status", data_pending=bool(dialog.job))[said],
            choose("Go", "take-way", "primary", disabled=not (offer and offer.go), data_enter=True),
        ],
        _risk(app, offer.go) if offer and offer.go else None,
        h.div(".groups", role="group", aria_label="How they go")[
            [
                tap(label, do("choose-means", by=one), aria_pressed=pressed(one == by))
                for one, label in _means(app).items()
            ]
        ],
        _is_aboard(app, dialog)
        and form.number("miles_a_day", "Miles a day", "half", data_previews=True),
        bool(stops)
        and stops[-1] != hex_in(dialog.args)
        and taps(
            tap(
                f"By way of {app.atlas.title(stops[-1])}",
                do("choose-means", onward="" if onward else "yes"),
                aria_pressed=pressed(onward),
            )
        ),
    )


def _risk(app: App, go: Go) -> Node:
    follow = steps.walk(app, go)
    return risk(app, lambda: follow, go) if follow and is_one_step(app, go) else None


def _hex_taps(app: App, at: Hex, cell: Cell | None) -> Node:
    travel, chart, name = app.group.travel, app.campaign.map, written(at)
    own: list[Node] = []
    if cell and (at != travel.believed or (at != travel.at and not app.hides_secrets)):
        own.append(tap("Put them here", do("put-at", at=name), "primary" * (not travel.believed)))
    if not app.hides_secrets:
        own.append(tap("Edit" if cell else "Add it to the map", show("hex", at=name)))
    if cell and not app.hides_secrets and not holds(chart.entered, at):
        shown = holds(chart.revealed, at)
        does = do("reveal-hex", at=name, shown=not shown)
        own.append(tap("Reveal", does, aria_pressed=pressed(shown), title="To the players"))
    return h.div(".taps.even.quiet")[own, tap("Back", "choose-hex")]


def _hereabouts(app: App) -> Node:
    """With no hex chosen: where they are, and what lies around."""
    here, atlas = app.group.travel.believed, app.atlas
    around = enumerate(here.neighbours(atlas.layout) if here else ())
    near = [_neighbour(app, side, at) for side, at in around if min(at) >= 0]
    blank = app.campaign.map.is_blank
    return [
        h.p[
            "There is no map yet. Open your key, or find a label such as 0605 to start one."
            if blank
            else whereabouts(app)
        ],
        app.campaign.map.key.is_missing and h.p(".caution")[KEY_MISSING],
        h.div(".grid.three.near", role="group", aria_label="Beside them")[near] if near else None,
        h.div(".taps.even.quiet")[
            here and tap("This hex", do("choose-hex", at=written(here))),
            not app.hides_secrets and tap("Open a key", show("key"), "primary" * blank),
            not app.hides_secrets and tap("Set up the map", show("map-settings")),
        ],
    ]


def _neighbour(app: App, side: int, at: Hex) -> Node:
    atlas, route = app.atlas, app.group.travel.route
    ahead = dict(zip(hexes_of(app, route), route, strict=False))
    land = atlas.land(at) or (ahead[at].land if at in ahead else "unknown")
    said = [
        land,
        *filter(None, [atlas.name(at)]),
        *["planned"] * (at in ahead),
        *["with notes"] * atlas.has_notes(at),
    ]
    label, spoken = f"{atlas.label(at)} {land}", f"Hex {atlas.label(at)}: {', '.join(said)}"
    note = f"{'go ' * (at in one_tap_away(app))}{compass(side, atlas.layout)}"
    does, command, after = step_into(app, at)
    if command:
        return priced(app, label, does, command, after=after, note=note, name=note, spoken=spoken)
    return tap(label, does, data_note=note, aria_label=spoken)
