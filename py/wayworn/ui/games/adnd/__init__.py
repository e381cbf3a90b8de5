"""AD&D characters on the screen."""

from wayworn.ui.games.adnd.card import AdndCard

CARDS = [AdndCard()]
