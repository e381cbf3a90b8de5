"""Eight hours a day, at one of three paces (X4)."""

from types import MappingProxyType

from wayworn.rules.api.loads import Loads
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Reading
from wayworn.rules.common.ways import ByTheHour, feet_of

MILES_AN_HOUR = {"slow": 2, "normal": 3, "fast": 4}
USUAL_FEET = 40


class ByPace(ByTheHour):
    paces = MappingProxyType({pace: f"{mph} miles an hour" for pace, mph in MILES_AN_HOUR.items()})
    usual_pace = "normal"
    loads = Loads()

    def hours(self, table: Reading) -> int:
        return 8

    def own_speed(self, table: Reading, m: Moment) -> float:
        pace = self.pace_of(table.group(m.member.group))
        return MILES_AN_HOUR[pace] * min(feet_of(m) / USUAL_FEET, 1)
