"""The usual roll to get lost (J5)."""

from wayworn.party.group import Group
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.table import Reading


def strays_by_land(table: Reading, group: Group) -> bool | None:
    blind = table.figures.blind_in_six * ("blind" in table.weather.effects)
    if not (in_six := table.land(group.scene.land).lost + blind):
        return None
    return Voice(table).chance("J5", "Getting lost", in_six, sides=6, secret=True, daily=True)
