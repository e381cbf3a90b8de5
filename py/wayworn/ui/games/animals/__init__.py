"""Mounts and pack animals on the screen."""

from wayworn.ui.games.animals.flyer_card import FlyerCard
from wayworn.ui.games.animals.land_card import AnimalCard
from wayworn.ui.games.animals.rider_card import RiderCard

CARDS = [AnimalCard(), FlyerCard(), RiderCard()]
DIALOGS = ["dialogs"]
