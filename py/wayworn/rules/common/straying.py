"""The usual roll to get lost (J5)."""

from wayworn.dice import Call
from wayworn.party.group import Group
from wayworn.rules.api.table import Reading


def strays_by_land(table: Reading, group: Group) -> bool | None:
    blind = table.figures.blind_in_six * ("blind" in table.weather.effects)
    if not (in_six := table.land(group.scene.land).lost + blind):
        return None
    call = Call(None, "J5", "Getting lost", 1, 6, in_six, secret=True, kindest="high", daily=True)
    return table.dice.check(call)
