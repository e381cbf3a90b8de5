"""How each rule set looks. A new rule set adds its card here."""

from functools import cache

from wayworn.rules.moment import Moment
from wayworn.ui.cards.adnd import AdndCard
from wayworn.ui.cards.animal import AnimalCard
from wayworn.ui.cards.base import Card
from wayworn.ui.cards.die_hard import DieHardCard
from wayworn.ui.cards.flyer import FlyerCard
from wayworn.ui.cards.one_ring import OneRingCard
from wayworn.ui.cards.rider import RiderCard
from wayworn.ui.cards.ten_rounds import TenRoundsCard
from wayworn.ui.cards.travel_points import TravelPointsCard
from wayworn.ui.desk import Desk

CARDS: tuple[Card, ...] = (
    AdndCard(),
    DieHardCard(),
    TenRoundsCard(),
    OneRingCard(),
    TravelPointsCard(),
    AnimalCard(),
    FlyerCard(),
    RiderCard(),
)


@cache
def cards(rules: tuple[str, ...], sheet: str | None = None) -> list[Card]:
    used = (card for card in CARDS if not set(card.rules).isdisjoint(rules))
    return [card for card in used if sheet is None or sheet in card.sheets]


def cards_for(desk: Desk, m: Moment) -> list[Card]:
    return cards(desk.play.rules, m.member.sheet.kind)
