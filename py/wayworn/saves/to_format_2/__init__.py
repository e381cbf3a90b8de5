"""From format 1 to format 2.

Each step changes a campaign's plain JSON values in place. None may import the models, which will
move on. A link leaves out every field that is at its default, so none may count on such a field.
"""

from copy import deepcopy

from wayworn.saves.to_format_2 import agenda, ledgers, numbers, one_ring, rotation
from wayworn.saves.to_format_2.plain import Plain

STEPS = (
    numbers.cut_down,
    agenda.name_chores,
    agenda.complete_finds,
    ledgers.move_to_groups,
    one_ring.move_journeys,
    one_ring.split_rests,
    rotation.mark_rotated,
)


def migrated(old: Plain) -> Plain:
    campaign = deepcopy(old)
    for step in STEPS:
        step(campaign)
    return campaign
