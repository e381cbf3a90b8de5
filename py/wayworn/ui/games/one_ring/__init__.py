"""The One Ring on the screen."""

from wayworn.ui.games.one_ring import heroes, journeys  # noqa: F401 (for its dialogs)
from wayworn.ui.games.one_ring.card import OneRingCard

CARDS = [OneRingCard()]
