"""Chances and harms in words."""

from fractions import Fraction

from wayworn.party.standing import CONDITIONS

# From the least to the worst. Each reads after a name and a chance: "Brenna 30% fatigued".
HARMS = (
    "in trouble", "excited", "agitated", "short of a rest", "going without", "worn by want",
    "panicked", "weary", "fatigued", "diving", "weakened", "exhausted", "down", "passed-out",
    "incapacitated", "unconscious", "comatose", "dying", "dead",
)  # fmt: skip
# Grave rulings that a change of condition does not already tell of.
RULED = {
    "R2.moving": "excited",
    "R2.excited": "excited",
    "R2.agitated": "agitated",
    "R3.panicked": "panicked",
    "P9.skipped": "short of a rest",
    "P9.stacked": "short of a rest",
    "C6.went-without": "going without",
    "P5.gained": "worn by want",
    "A2.failed": "fatigued",
    "A6.failed": "exhausted",
    "B2.fatigued": "fatigued",
    "B4.famished": "fatigued",
    "B6.exhausted": "exhausted",
    "B9.weakened": "weakened",
    "B10.dropped": "incapacitated",
    "B10.incapacitated": "incapacitated",
    "D4.exhausted": "exhausted",
    "D5.down": "down",
    "D5.passed-out": "passed-out",
    "F2.fatigued": "fatigued",
    "F5.dived": "diving",
    "V3.passed-out": "passed-out",
    "T7.dying": "dying",
}
NOTICES = frozenset({"B1.limit", "B10.limit", "F2.limit", "P9.due"})  # they pause, but do no harm


def harm_of(mark: str) -> str | None:
    """For a condition or a grave ruling."""
    if mark in CONDITIONS:
        return mark
    return None if mark in NOTICES else RULED.get(mark, HARMS[0])


def percent(chance: Fraction) -> str:
    """Only the impossible is 0%, and only the certain 100%."""
    if 0 < chance < Fraction(1, 100):
        return "<1%"
    if Fraction(99, 100) < chance < 1:
        return ">99%"
    return f"{int(chance * 100 + Fraction(1, 2))}%"
