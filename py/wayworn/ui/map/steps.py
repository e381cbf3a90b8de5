"""The step into a neighbouring hex that one tap takes, and its price (M3)."""

from typing import TYPE_CHECKING, NamedTuple

from wayworn.campaign import Follow
from wayworn.core.model import Frozen
from wayworn.map_commands import Go
from wayworn.ui.kit.prices import price_of
from wayworn.ui.runtime.app import App
from wayworn.world.hexes import Hex

if TYPE_CHECKING:
    from wayworn.forecast.prices import Price


class Risks(NamedTuple):
    prices: "dict[Hex, Price]"  # of the steps that have one
    pending: bool


def walk(app: App, go: Go) -> Follow | None:
    """What takes the step at once. None where the game has a dialog to do that."""
    asks = app.play.way.own_dialog and go.by not in ("boat", "wagon")
    return None if asks else Follow(group=go.group, until="leg")


def into(app: App, at: Hex) -> tuple[Go, Frozen | None]:
    go = Go(through=(at,), group=app.group.id)
    return go, walk(app, go)


def risks(app: App, hexes: list[Hex]) -> Risks:
    prices, pending = {}, False
    for at in hexes:
        go, follow = into(app, at)
        found = price_of(app, follow, go) if follow else (None,)
        pending = pending or not found
        if found and found[0]:
            prices[at] = found[0]
    return Risks(prices, pending)
