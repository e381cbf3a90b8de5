"""The remedy for someone who is about to starve."""

from htpy import Node

from wayworn.engine import meals
from wayworn.rules.api.moment import Moment
from wayworn.ui.kit.widgets import do, show, tap
from wayworn.ui.runtime.app import App


def feed_now(app: App, m: Moment) -> Node:
    """Or, if the stores hold no such meal, the way to add one."""
    name = app.play.name_of(m)
    if store := meals.lacking(app.play, m):
        return tap(f"Stores: not enough {store} for {name}", show("stores"))
    return tap(f"Feed now: {name}", do("Feed", who=m.who))
