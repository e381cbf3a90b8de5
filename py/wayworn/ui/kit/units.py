"""Rates, weights and distances, in the units of the game in hand."""

import re

from wayworn.party.loads import MOST_COINS
from wayworn.rules.api.moment import Moment
from wayworn.world.route import Travel, in_hexes, in_miles

_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,30})(?:\.[0-9]{1,2})?|\.[0-9]{1,2}"


def feet(m: Moment) -> float:
    return m.standing.move * 10 / 3 if m.member.is_beast else m.standing.move


def distance_today(travel: Travel) -> str:
    return (
        in_hexes(travel.hexes)
        if travel.hexes
        else in_miles(travel.distance) * bool(travel.distance)
    )


def read_amount(typed: str, was: float, most: int, *, weight: bool = False) -> float:
    """A figure, or a change to the old one: "12", "+28", "-3", or "20+28" typed on the end."""
    text = typed.lower().replace("−", "-").replace("–", "-").replace(" ", "")
    unit = "(lbs?|pounds?|coins?|cn|gp)?" if weight else "()"
    found = re.fullmatch(rf"({_NUMBER})?(?:([+-])({_NUMBER}))?{unit}", text[:40])
    if not found or not (found[1] or found[3]) or len(text) > 40:
        also = ", or one in pounds such as 35 lb" if weight else ""
        raise ValueError(f"Enter an amount such as 12, or a change such as +28 or -3{also}.")
    start, change = (float((each or "0").replace(",", "")) for each in (found[1], found[3]))
    scale = 10 if (found[4] or "").startswith(("lb", "pound")) else 1
    start = was if not found[1] else start if found[3] else start * scale
    amount = round(start + change * scale * (-1 if found[2] == "-" else 1), 2)
    if amount < 0 and not start:
        raise ValueError("There are none to take from.")
    if amount < 0:
        raise ValueError(f"There {'is' if start == 1 else 'are'} only {start:,.10g} to take from.")
    if amount > most:
        raise ValueError(f"The most is {most:,}.")
    return amount


def read_whole(typed: str, was: int, most: int = MOST_COINS, *, weight: bool = False) -> int:
    amount = read_amount(typed, was, most, weight=weight)
    if amount % 1:
        raise ValueError("Enter a whole number.")
    return int(amount)
