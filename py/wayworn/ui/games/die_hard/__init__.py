"""Die Hard on the screen."""

from wayworn.ui.games.die_hard.card import DieHardCard

CARDS = [DieHardCard()]
DIALOGS = ["dialogs"]
