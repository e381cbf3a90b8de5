"""Fifth edition on the screen."""

from wayworn.ui.games.fifth_edition.card import ExhaustionCard
from wayworn.ui.games.fifth_edition.forms import AdventurerForm, LevelOverrule, option_boxes
from wayworn.ui.games.fifth_edition.panel import panel
from wayworn.ui.kit.game_screen import GameScreen

SCREEN = GameScreen(
    cards=(ExhaustionCard(),),
    sheet_forms=(AdventurerForm(),),
    overrules=(LevelOverrule(),),
    taps={"panel": panel},
    boxes={"options": option_boxes},
    dialogs=("dialogs",),
    tiring="march",
)
