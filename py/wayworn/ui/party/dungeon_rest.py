"""The hourly rest underground, for the games that have it (P9)."""

from htpy import Node

from wayworn.commands import Breather
from wayworn.rules.api.moment import Moment
from wayworn.rules.common.dungeon_rest import REST_DUE, Delving
from wayworn.ui.journey.outlook import next_tap
from wayworn.ui.kit.card import Due, Glance, Tag
from wayworn.ui.kit.prices import priced
from wayworn.ui.kit.widgets import taps
from wayworn.ui.runtime.app import App


def glance_at_delving(m: Moment, track: Delving, glance: Glance) -> None:
    if track.skipped:
        glance.tags.append(Tag("Unrested", "worn"))
    if m.scene.place == "dungeon" and not m.resting:
        glance.dues.append(Due(max(0, REST_DUE - track.delved), "rest"))


def rest_this_turn(app: App, kind: type[Delving]) -> Node:
    tracks = (app.play.track(m.who, kind) for m in app.here)
    style = "primary" * (not next_tap(app) and app.group.activity != "fight")
    return any(track and track.rest_is_due for track in tracks) and taps(
        priced(app, "Rest this turn", "Breather", Breather(group=app.group.id), style=style)
    )
