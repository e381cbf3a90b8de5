"""Mounts and pack animals on the screen."""

from wayworn.ui.games.animals.flyer_card import FlyerCard, FlyerForm, FlyerOverrule
from wayworn.ui.games.animals.land_card import AnimalCard
from wayworn.ui.games.animals.land_forms import (
    AnimalForm,
    AnimalOverrule,
    option_boxes,
    scene_boxes,
)
from wayworn.ui.games.animals.panel import fright, storm_offer
from wayworn.ui.games.animals.rider_form import RiderForm
from wayworn.ui.kit.game_screen import GameScreen

SCREEN = GameScreen(
    cards=(AnimalCard(), FlyerCard()),
    sheet_forms=(AnimalForm(), FlyerForm(), RiderForm()),
    overrules=(AnimalOverrule(), FlyerOverrule()),
    taps={"banner": fright, "news": storm_offer},
    boxes={"options": option_boxes, "scene": scene_boxes},
    dialogs=("dialogs",),
    tiring="march",
)
