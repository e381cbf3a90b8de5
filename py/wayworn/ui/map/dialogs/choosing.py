"""Choosing a hex, by a tap, an arrow key or its name, and going there."""

from typing import NamedTuple

from wayworn.core.model import Frozen
from wayworn.core.rulings import Refusal
from wayworn.engine.map.reading import hex_labelled
from wayworn.map_commands import Go, PutAt, Reveal
from wayworn.ui.games import screens
from wayworn.ui.kit.forms import Fields, Wrong, read
from wayworn.ui.kit.widgets import do, show
from wayworn.ui.map import steps
from wayworn.ui.map.panel import one_tap_away
from wayworn.ui.map.shapes import hex_under
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import handler
from wayworn.ui.runtime.screen import Dialog
from wayworn.world.hexes import LAST, Hex, read_label


class StepTap(NamedTuple):
    does: str
    command: Frozen | None = None  # that passes time
    after: Go | None = None


def written(at: Hex) -> str:
    """For a button or a dialog to hold, whatever the map's labels come to be."""
    return f"{at.column}.{at.row}"


def hex_in(fields: Fields) -> Hex | None:
    return Hex(*map(int, fields["at"].split("."))) if fields.get("at") else None


def _hex_in(fields: Fields) -> Hex:
    at = hex_in(fields)
    assert at
    return at


def _choose(app: App, at: Hex | None) -> Dialog:
    dialog = app.dialog if app.dialog and app.dialog.name == "map" else app.open("map")
    if not at or 0 <= min(at) <= max(at) <= LAST:
        dialog.args["at"] = written(at) if at else ""
    return dialog


def step_into(app: App, at: Hex) -> StepTap:
    """What a tap on a neighbour does. With no key, a game may have its own way to name a hex."""
    atlas, route = app.atlas, app.group.travel.route
    if not (app.campaign.map.key.digest or (route and route[0].at)):
        for cross in filter(None, (one.neighbour for one in screens(app.play.rules))):
            planned = (leg.land for leg in route[:1] if hex_labelled(app.campaign, leg.label) == at)
            return StepTap(*cross(app, atlas.title(at), atlas.land(at) or next(planned, None)))
    if at in one_tap_away(app):
        go, follow = steps.into(app, at)
        return StepTap(do("enter-hex", at=written(at)), follow, go)
    if atlas.land(at) or app.hides_secrets:
        return StepTap(do("choose-hex", at=written(at)))
    return StepTap(show("hex", at=written(at)))


@handler("tap-map")
def tap_map(app: App, fields: Fields) -> None:
    at = hex_under(float(fields["x"]), float(fields["y"]), app.campaign.map.layout)
    if not app.dialog and at in one_tap_away(app):
        enter_hex(app, {"at": written(at)})
    else:
        _choose(app, at)


@handler("choose-hex")
def choose_hex(app: App, fields: Fields) -> None:
    _choose(app, hex_in(fields))


@handler("choose-beside")
def choose_beside(app: App, fields: Fields) -> None:
    assert app.dialog
    bounds = app.atlas.bounds if not app.group.travel.believed else None
    at = hex_in(app.dialog.args) or app.group.travel.believed or (bounds and bounds.first)
    if at:
        _choose(app, Hex(at.column + int(fields["across"]), at.row + int(fields["down"])))


@handler("find-hex")
def find_hex(app: App, fields: Fields) -> None:
    """Asking again gives the next hex of that name."""
    assert app.dialog
    text, was = fields["find"].strip(), hex_in(app.dialog.args)
    found = app.atlas.find(text) if text else []
    if not found and (label := read_label(text)) and not label.rest and max(label.at) <= LAST:
        found = [label.at]
    if not found:
        raise Wrong({"find": "No hex has that label or name." if text else "Fill this in."})
    place = (found.index(was) + 1) % len(found) if was in found else 0
    _choose(app, found[place])
    if len(found) > 1:
        app.tell(f"That is {place + 1} of {len(found):,}. Find again for the next.")
    else:
        app.dialog.forget_submitted()


@handler("choose-means")
def choose_means(app: App, fields: Fields) -> None:
    assert app.dialog
    app.dialog.args |= fields


def _set_out(app: App, go: Go, *, at_once: bool) -> None:
    follow = steps.walk(app, go)
    # What was typed to find the hex or to plan the way has done its job.
    for dialog in (one for one in app.screen.dialogs if one.name == "map"):
        dialog.draft = {}
    app.send(go, *([follow] if at_once and follow else []))
    if not follow and not app.dialog:
        app.open(app.play.way.own_dialog)


def is_one_step(app: App, go: Go) -> bool:
    """Such a way is not only planned, but taken."""
    return len(go.path) == 1 and not app.group.travel.route


@handler("enter-hex")
def enter_hex(app: App, fields: Fields) -> None:
    _set_out(app, steps.into(app, _hex_in(fields))[0], at_once=True)


@handler("take-way")
def take_way(app: App, fields: Fields) -> None:
    from wayworn.ui.map.ways import Offer

    offer = app.dialog and app.dialog.holding(Offer)
    if not (app.dialog and offer and offer.go):
        raise Refusal("M3", "Choose where to go.")
    go = offer.go
    if "miles_a_day" in fields:
        go = read(Go, {"miles_a_day": fields["miles_a_day"]}, go.model_dump())
    _set_out(app, go, at_once=is_one_step(app, go))


@handler("put-at")
def put_at(app: App, fields: Fields) -> None:
    app.send(PutAt(at=_hex_in(fields), group=app.group.id), stay=True)


@handler("reveal-hex")
def reveal_hex(app: App, fields: Fields) -> None:
    app.send(Reveal(hexes=(_hex_in(fields),), shown=fields["shown"] == "True"), stay=True)
