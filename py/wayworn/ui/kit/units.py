"""Rates, weights and distances, in the units of the game in hand."""

import re

from wayworn.core.numerals import NotANumber, read_number
from wayworn.party.loads import MOST_COINS
from wayworn.rules.api.loads import Loads
from wayworn.rules.api.moment import Moment

_POUNDS = r"\s*(?:lbs?|pounds?)\.?$"


def feet(m: Moment) -> float:
    return m.standing.move * 10 / 3 if m.member.is_beast else m.standing.move


def _figure(text: str, weight: bool) -> float:
    if re.search("[+-]", text):
        raise NotANumber
    figure, in_pounds = re.subn(_POUNDS, "", text.strip()) if weight else (text, 0)
    return read_number(figure, "coins" if weight else "rations torches oil") * (
        10 if in_pounds else 1
    )


def read_amount(typed: str, was: float, most: int, *, weight: bool = False) -> float:
    """A figure, or a change to the old one: "12", "+28", "-3", or "20+28" typed on the end."""
    text = typed.lower().replace("−", "-").replace("–", "-").strip()
    first, sign, second = [*re.split(r"([+-])", text, maxsplit=1), "", ""][:3]
    try:
        start = _figure(first, weight) if first or not sign else was
        change = _figure(second, weight) if sign else 0
    except NotANumber:
        also = ", or one in pounds such as 35 lb" if weight else ""
        advice = f"Enter an amount such as 12, or a change such as +28 or -3{also}."
        raise ValueError(advice) from None
    amount = round(start + change * (-1 if sign == "-" else 1), 2)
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


def in_box(loads: Loads, coins: int | None) -> float | None:
    """A weight as its box on a form shows it."""
    return coins / 10 if coins and loads.in_pounds else coins


def box_unit(loads: Loads, otherwise: str) -> str:
    return "lb" if loads.in_pounds else otherwise


def read_weight(loads: Loads, typed: str, was: int, most: int = MOST_COINS) -> int:
    """In coins, from a box that is in the game's unit."""
    if not loads.in_pounds:
        return read_whole(typed, was, most, weight=True)
    bare = re.sub(_POUNDS, "", typed.strip().lower())
    return round(10 * read_amount(bare, was / 10, most // 10))
