"""Old-School Essentials on the screen."""

from wayworn.ui.games.ose.card import OseCard, OseForm, OseOverrule, option_boxes
from wayworn.ui.games.ose.panel import beside_the_pace, offer, panel
from wayworn.ui.kit.game_screen import GameScreen

SCREEN = GameScreen(
    cards=(OseCard(),),
    sheet_forms=(OseForm(),),
    overrules=(OseOverrule(),),
    taps={"panel": panel, "pace": beside_the_pace, "news": offer},
    boxes={"options": option_boxes},
    tiring="march",
)
