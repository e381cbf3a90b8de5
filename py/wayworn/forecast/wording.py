"""Chances in words."""

from fractions import Fraction


def percent(chance: Fraction) -> str:
    """Only the impossible is 0%, and only the certain 100%."""
    if 0 < chance < Fraction(1, 100):
        return "<1%"
    if Fraction(99, 100) < chance < 1:
        return ">99%"
    return f"{int(chance * 100 + Fraction(1, 2))}%"
