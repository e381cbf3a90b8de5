"""From format 2 to format 3. Its steps keep to the rules of `to_format_2`'s."""

from collections.abc import Callable
from copy import deepcopy

from wayworn.saves.to_format_2.plain import Plain

STEPS: tuple[Callable[[Plain], None], ...] = ()


def migrated(old: Plain) -> Plain:
    campaign = deepcopy(old)
    for step in STEPS:
        step(campaign)
    return campaign
