"""The One Ring on the screen."""

from wayworn.ui.games.one_ring.card import OneRingCard

CARDS = [OneRingCard()]
DIALOGS = ["heroes", "journeys"]
