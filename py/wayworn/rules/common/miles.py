"""Miles an hour from dawn to dusk: the way of any game that has none of its own (J3)."""

from typing import ClassVar

from wayworn.party.activity import Activity
from wayworn.party.group import Group
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Reading
from wayworn.rules.api.way import Speed
from wayworn.rules.common import events
from wayworn.rules.common.finding import ForageHere, HuntHere, LookForWater
from wayworn.rules.common.loads import CoinLoads
from wayworn.rules.common.ways import ByTheHour, forced_when_overlong, in_weather, slowest
from wayworn.world.figures import OF_SOME_WAYS

USUAL_FEET = 40


def in_inches(feet: float) -> str:
    return f"{feet * 3 / 10:.3g}″"


class Miles(ByTheHour):
    loads = CoinLoads()
    assumption = "A steady day is the daylight, within every animal's safe hours."
    figures: ClassVar[tuple[str, ...]] = OF_SOME_WAYS
    keeps_to_daylight, counts_flight = True, False
    overlong = events.J3_OVERLONG
    lives_off = (ForageHere, HuntHere, LookForWater)

    def own_speed(self, table: Reading, m: Moment) -> float:
        figures, kind, standing = table.figures, m.member.sheet.kind, m.standing
        if kind == "flyer":
            return standing.move / 3 * figures.flight_percent / 100
        miles = standing.move / (6 if kind == "animal" else 20) * figures.pace_percent / 100
        if standing.allows_for_ground:
            return miles
        rough = {"rugged": figures.rugged_percent, "very-rugged": figures.very_rugged_percent}
        return miles * rough.get(m.scene.terrain, 100) / 100

    def speed(self, table: Reading, group: Group) -> Speed:
        hurries = group.activity == "forced-march" and not group.travel.overlong and table.is_light
        hurry = table.figures.forced_percent / 100 if hurries else 1
        fair = slowest(
            table,
            group.id,
            lambda m: self.own_speed(table, m) * (1 if m.member.is_beast else hurry),
        )
        return fair._replace(figure=in_weather(table, fair.figure))

    def until_change(self, table: Reading, group: Group) -> int | None:
        return table.until_light_changes() if group.activity == "forced-march" else None

    def rate(self, feet: float) -> str:
        return in_inches(feet)

    def hours(self, table: Reading) -> int:
        return table.figures.long_day_hours

    def doing(self, group: Group) -> Activity:
        return forced_when_overlong(group)


class AnyGamesMiles(Miles):
    def rate(self, feet: float) -> str:
        """Every game has its own unit for a move, so it is a share of a walker's."""
        return "usual speed" if feet == USUAL_FEET else f"{feet / USUAL_FEET:.0%} of usual"


MILES, ANY_GAMES_MILES = Miles(), AnyGamesMiles()
