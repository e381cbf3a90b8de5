"""From format 1 to format 2.

Each step changes a campaign's plain JSON values in place. None may import the models, which will
move on. A link leaves out every field that is at its default, so none may count on such a field.
"""

from wayworn.saves.to_format_2 import (
    agenda,
    checks,
    journey,
    legs,
    numbers,
    one_ring,
    parts,
    rotation,
    travel_points,
)

STEPS = (
    numbers.cut_down,
    agenda.name_chores,
    travel_points.complete_finds,
    travel_points.move_to_groups,
    one_ring.move_journeys,
    one_ring.split_rests,
    rotation.mark_rotated,
    parts.split_sheets,
    parts.split_scenes,
    parts.drop_unused_options,
    parts.keep_unruled_animals_away,
    journey.keep_scenes,
    journey.move_route,
    journey.fill_skins,
    journey.weigh_beasts,
    legs.put_back,
    parts.split_legs,
    checks.keep_those_due,
    travel_points.move_land_tables,
)
