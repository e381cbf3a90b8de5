"""Ten rounds on the screen."""

from wayworn.ui.games.ten_rounds.card import TenRoundsCard, TenRoundsForm, TenRoundsOverrule
from wayworn.ui.kit.game_screen import GameScreen
from wayworn.ui.party.fight_panel import fight_panel

SCREEN = GameScreen(
    cards=(TenRoundsCard(),),
    sheet_forms=(TenRoundsForm(),),
    overrules=(TenRoundsOverrule(),),
    taps={"panel": fight_panel},
    tiring="exert",
)
