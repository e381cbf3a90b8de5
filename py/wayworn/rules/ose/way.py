"""Miles a day, by the slowest and the ground (O1)."""

from collections.abc import Sequence

from wayworn.core.model import Step
from wayworn.party.group import Group
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Reading
from wayworn.rules.common.loads import BX_LIMITS, CoinLoads
from wayworn.rules.common.ways import ByTheHour
from wayworn.rules.ose import events
from wayworn.rules.ose.day import DAY_HOURS
from wayworn.rules.ose.finding import ForageOnTheWay
from wayworn.rules.ose.options import ON_NORMAL_GROUND, OseOptions
from wayworn.rules.ose.rests import WEEK, weeks
from wayworn.world.lands import ROAD
from wayworn.world.route import MILE, MOST_PUSH, in_miles


def miles_a_day(m: Moment) -> float:
    """A fifth of the move for a turn, which is three times that for a round."""
    feet = m.standing.move * (10 if m.member.is_beast else 3)
    own, usual = m.options(OseOptions), ON_NORMAL_GROUND
    if m.member.sheet.kind == "flyer":
        return feet / 5 * own.aloft_miles / usual
    rough = {"rugged": own.rugged_miles, "very-rugged": own.very_rugged_miles}
    road = own.road_miles if m.scene.underfoot == ROAD else usual
    return feet / 5 * rough.get(m.scene.terrain, usual) * road / usual**2


class MilesADay(ByTheHour):
    loads = CoinLoads(BX_LIMITS)
    pushes = ("steady", *(f"forced to {DAY_HOURS + n} hours" for n in range(1, MOST_PUSH + 1)))
    forages = True
    assumption = (
        f"A steady day is {DAY_HOURS} hours, and the steady plan rests when a day of rest is due. "
        "The pushed one does not. Nothing is foraged."
    )
    overlong = events.O2_OVERLONG

    def hours(self, table: Reading) -> int:
        return DAY_HOURS

    def own_speed(self, table: Reading, m: Moment) -> float:
        return miles_a_day(m) / DAY_HOURS

    def in_words(self, figure: float) -> str:
        return self.at_pace(figure, Group())

    def stated_day(self, figure: float, group: Group) -> int:
        return round(figure * (DAY_HOURS + group.travel.push) * MILE)

    def at_pace(self, figure: float, group: Group) -> str:
        return f"{in_miles(self.stated_day(figure, group))} a day"

    def rate(self, feet: float) -> str:
        return f"{3 * feet:.4g}′ ({feet:.3g}′)"

    def day_off(self, table: Reading, group: Group) -> str:
        due = [week for week in weeks(table, group.id) if week.rest_is_due]
        if not due or group.travel.marched or group.travel.leg_aboard:  # which is rest (J8)
            return ""
        cause = "a forced march" if any(week.forced for week in due) else f"{WEEK} days of travel"
        return f"A day of rest is due, after {cause}."

    def setting_out(self, table: Reading, group: Group) -> Sequence[Step]:
        return [ForageOnTheWay()] if group.travel.foraging else []
