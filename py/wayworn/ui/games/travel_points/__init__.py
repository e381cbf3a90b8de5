"""Travel Points on the screen."""

from wayworn.ui.games.travel_points.card import TravelPointsCard

CARDS = [TravelPointsCard()]
DIALOGS = ["dialogs"]
