"""How each rule set looks: a folder each, loaded when a campaign first uses it."""

from functools import cache
from importlib import import_module
from types import ModuleType

from wayworn.rules.api.moment import Moment
from wayworn.ui.kit.card import Card
from wayworn.ui.party.pack_animal_card import PackAnimalCard, PlainFlyerCard
from wayworn.ui.runtime.app import App

# By rule set, the package whose `CARDS` show it, and whose `DIALOGS` name modules to load later.
# A row reads in this order.
PACKAGES = {
    "wsg": f"{__name__}.adnd",
    "dsg": f"{__name__}.adnd",
    "die-hard": f"{__name__}.die_hard",
    "ten-rounds": f"{__name__}.ten_rounds",
    "one-ring": f"{__name__}.one_ring",
    "travel-points": f"{__name__}.travel_points",
    "animals": f"{__name__}.animals",
}


def packages(rules: tuple[str, ...]) -> list[ModuleType]:
    return [import_module(package) for name, package in PACKAGES.items() if name in rules]


@cache
def cards(rules: tuple[str, ...], sheet: str | None = None) -> list[Card]:
    used: list[Card] = [card for package in packages(rules) for card in package.CARDS]
    shown = {sheet for card in used for sheet in card.sheets}
    used += [card for card in (PackAnimalCard(), PlainFlyerCard()) if shown.isdisjoint(card.sheets)]
    return [card for card in used if sheet is None or sheet in card.sheets]


def cards_for(app: App, m: Moment) -> list[Card]:
    return cards(app.play.rules, m.member.sheet.kind)
