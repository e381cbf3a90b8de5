"""AD&D characters on the screen."""

from wayworn.ui.games.adnd.card import AdndCard
from wayworn.ui.games.adnd.forms import AdndForm, AdndOverrule, option_boxes
from wayworn.ui.games.adnd.starvation import StarvationCard, StarvationOverrule, ToleranceForm
from wayworn.ui.kit.game_screen import GameScreen

SCREEN = GameScreen(
    cards=(AdndCard(), StarvationCard()),
    sheet_forms=(AdndForm(), ToleranceForm()),
    overrules=(AdndOverrule(), StarvationOverrule()),
    boxes={"options": option_boxes},
    tiring="exert",
)
