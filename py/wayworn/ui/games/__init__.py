"""How each rule set looks: a folder each, loaded when a campaign first uses it."""

from functools import cache
from importlib import import_module

from wayworn.rules.api.moment import Moment
from wayworn.ui.app import App
from wayworn.ui.card import Card

# By rule set, the package whose `CARDS` show it. A row reads in this order.
PACKAGES = {
    "wsg": f"{__name__}.adnd",
    "dsg": f"{__name__}.adnd",
    "die-hard": f"{__name__}.die_hard",
    "ten-rounds": f"{__name__}.ten_rounds",
    "one-ring": f"{__name__}.one_ring",
    "travel-points": f"{__name__}.travel_points",
    "animals": f"{__name__}.animals",
}


@cache
def cards(rules: tuple[str, ...], sheet: str | None = None) -> list[Card]:
    packages = (import_module(package) for name, package in PACKAGES.items() if name in rules)
    used = (card for package in packages for card in package.CARDS)
    return [card for card in used if sheet is None or sheet in card.sheets]


def cards_for(app: App, m: Moment) -> list[Card]:
    return cards(app.play.rules, m.member.sheet.kind)
