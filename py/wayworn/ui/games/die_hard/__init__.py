"""Die Hard on the screen."""

from wayworn.ui.games.die_hard import dialogs  # noqa: F401 (for its dialogs)
from wayworn.ui.games.die_hard.card import DieHardCard

CARDS = [DieHardCard()]
