"""Travel Points on the screen."""

from wayworn.ui.games.travel_points.card import TravelPointsCard
from wayworn.ui.games.travel_points.forms import (
    TravelPointsForm,
    TravelPointsOverrule,
    option_boxes,
)
from wayworn.ui.games.travel_points.panel import neighbour, travel_panel
from wayworn.ui.kit.game_screen import GameScreen

SCREEN = GameScreen(
    cards=(TravelPointsCard(),),
    sheet_forms=(TravelPointsForm(),),
    overrules=(TravelPointsOverrule(),),
    taps={"panel": travel_panel},
    boxes={"options": option_boxes},
    dialogs=("dialogs",),
    neighbour=neighbour,
)
