"""Travel Points on the screen."""

from wayworn.ui.games.travel_points import dialogs  # noqa: F401 (for its dialogs)
from wayworn.ui.games.travel_points.card import TravelPointsCard

CARDS = [TravelPointsCard()]
