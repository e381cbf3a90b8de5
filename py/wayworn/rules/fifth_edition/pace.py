"""The pace that a group really makes (E1)."""

from typing import NamedTuple, get_args

from wayworn.party.beasts import Animal
from wayworn.party.group import Group
from wayworn.party.people import Character
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Reading
from wayworn.rules.common.ways import pace_setters
from wayworn.rules.fifth_edition.tables import Overland, Pace, is_2014

PACES: tuple[Pace, ...] = get_args(Pace)
MILES_A_DAY: dict[Pace, int] = {"slow": 18, "normal": 24, "fast": 30}
USUAL: Pace = "normal"
HOURS = 8


class Made(NamedTuple):
    pace: Pace
    chosen: Pace
    laggards: tuple[int, ...] = ()  # those who make it slower than the land would


def lags(m: Moment) -> bool:
    """At half their speed or less."""
    sheet = m.member.sheet
    if isinstance(sheet, Animal):
        return 2 * m.standing.move <= sheet.species.rate
    return isinstance(sheet, Character) and 2 * m.standing.move <= sheet.move


def _fastest(table: Reading, group: Group) -> int:
    if is_2014(table):
        return len(PACES) - 1
    return (
        PACES.index(table.land(group.scene.land).part(Overland).fastest_pace) + group.scene.on_road
    )


def made(table: Reading, group: Group) -> Made:
    chosen = next((pace for pace in PACES if pace == group.travel.pace), USUAL)
    allowed = PACES[min(PACES.index(chosen), _fastest(table, group))]
    laggards = tuple(m.who for m in pace_setters(table, group.id) if lags(m))
    if laggards and allowed != "slow":
        return Made("slow", chosen, laggards)
    return Made(allowed, chosen)
