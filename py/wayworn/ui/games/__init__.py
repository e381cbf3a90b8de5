"""How each rule set looks: a folder each, loaded when a campaign first uses it."""

from functools import cache
from importlib import import_module

from htpy import Node

from wayworn.rules.api.moment import Moment
from wayworn.ui.kit.card import Card
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.game_screen import BoxPlace, GameScreen, OverruleForm, SheetForm, TapPlace
from wayworn.ui.party.pack_animal_card import PLAIN_BEASTS
from wayworn.ui.party.plain_person_card import PLAIN_PERSON
from wayworn.ui.runtime.app import App

# By rule set, the package whose `SCREEN` shows it.
# A row reads in this order.
PACKAGES = {
    "wsg": f"{__name__}.adnd",
    "dsg": f"{__name__}.adnd",
    "die-hard": f"{__name__}.die_hard",
    "ten-rounds": f"{__name__}.ten_rounds",
    "one-ring": f"{__name__}.one_ring",
    "travel-points": f"{__name__}.travel_points",
    "ose": f"{__name__}.ose",
    "animals": f"{__name__}.animals",
    "5e": f"{__name__}.fifth_edition",
}


def by_package(rules: tuple[str, ...]) -> dict[str, GameScreen]:
    used = (package for name, package in PACKAGES.items() if name in rules)
    return {package: import_module(package).SCREEN for package in used}


@cache
def screens(rules: tuple[str, ...]) -> list[GameScreen]:
    """A beast that no rule set shows is shown plainly, and so is a character if there is none."""
    used = list(by_package(rules).values()) or [PLAIN_PERSON]
    shown = {sheet for screen in used for card in screen.cards for sheet in card.sheets}
    return used + [screen for sheet, screen in PLAIN_BEASTS.items() if sheet not in shown]


@cache
def _cards(rules: tuple[str, ...], sheet: str) -> list[Card]:
    return [card for screen in screens(rules) for card in screen.cards if sheet in card.sheets]


def cards_for(app: App, m: Moment) -> list[Card]:
    return _cards(app.play.rules, m.member.sheet.kind)


def sheet_forms(app: App, sheet: str) -> list[SheetForm]:
    every = (form for screen in screens(app.play.rules) for form in screen.sheet_forms)
    return [form for form in every if sheet in form.sheets]


def overrules_for(app: App, m: Moment) -> list[OverruleForm]:
    every = (form for screen in screens(app.play.rules) for form in screen.overrules)
    return [form for form in every if m.member.sheet.kind in form.sheets and form.applies(m)]


def own_taps(app: App, place: TapPlace) -> list[Node]:
    return [screen.taps[place](app) for screen in screens(app.play.rules) if place in screen.taps]


def own_boxes(app: App, form: Form, place: BoxPlace, rules: tuple[str, ...] = ()) -> list[Node]:
    """Of the campaign's rule sets, unless others are named."""
    every = screens(rules or app.play.rules)
    return [screen.boxes[place](app, form) for screen in every if place in screen.boxes]
