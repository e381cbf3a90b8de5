"""Die Hard on the screen."""

from wayworn.ui.games.die_hard.card import DieHardCard
from wayworn.ui.games.die_hard.forms import DieHardForm, DieHardOverrule, option_boxes
from wayworn.ui.kit.game_screen import GameScreen
from wayworn.ui.kit.widgets import show, tap
from wayworn.ui.party.fight_panel import fight_panel

SCREEN = GameScreen(
    cards=(DieHardCard(),),
    sheet_forms=(DieHardForm(),),
    overrules=(DieHardOverrule(),),
    taps={"panel": lambda app: fight_panel(app, tap("Hard going", show("charge")))},
    boxes={"options": option_boxes},
    dialogs=("dialogs",),
    tiring="fight",
)
