"""From format 2 to format 3. Its steps keep to the rules of `to_format_2`'s."""

from wayworn.saves.to_format_3 import (
    diaries,
    figures,
    groups,
    lands,
    lights,
    misfortunes,
    places,
    scenes,
    species,
    tables,
)

STEPS = (
    groups.share_camp,
    groups.hand_out_lights,
    lights.mark_flames,
    groups.mark_fight_orders,
    diaries.mark_begun_late,
    figures.send_home,
    scenes.rename_stands,
    misfortunes.mark_those_owed,
    lands.move_columns,
    lands.add_waters,
    species.move_figures,
    tables.give_rolls,
    places.move_to_map,
)
