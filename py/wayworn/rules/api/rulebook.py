"""The explanation of one rule, for the screen and for the manual."""

from typing import NamedTuple


class Rule(NamedTuple):
    id: str
    title: str
    text: str  # what the rule says
    ours: tuple[str, ...] = ()  # our rulings, where the source is silent or unclear
    switch: str = ""  # a house-rule setting, and its default
    source: str = "Wayworn's own rules"


def credited(source: str, *rules: Rule) -> list[Rule]:
    return [rule._replace(source=source) for rule in rules]
