"""The One Ring on the screen."""

from wayworn.ui.games.one_ring.card import OneRingCard
from wayworn.ui.games.one_ring.forms import (
    HeroForm,
    HeroOverrule,
    leg_boxes,
    option_boxes,
    plan_taps,
)
from wayworn.ui.games.one_ring.panel import company_panel
from wayworn.ui.kit.game_screen import GameScreen

SCREEN = GameScreen(
    cards=(OneRingCard(),),
    sheet_forms=(HeroForm(),),
    overrules=(HeroOverrule(),),
    taps={"panel": company_panel, "plan": plan_taps},
    boxes={"options": option_boxes, "leg": leg_boxes},
    dialogs=("heroes", "journeys"),
    tiring="forced-march",
    pastes="Foundry actor files",
)
