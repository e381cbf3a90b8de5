"""Travel by pace, for eight hours a day, with loads in pounds (E1, E6)."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import ClassVar

from wayworn.core.model import Step
from wayworn.party.activity import Activity
from wayworn.party.group import Group
from wayworn.party.loads import Weights
from wayworn.rules.api.loads import Loads
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Reading
from wayworn.rules.api.way import Speed
from wayworn.rules.common.ways import ByTheHour, feet_of, in_weather, pace_setters
from wayworn.rules.fifth_edition import events, survival
from wayworn.rules.fifth_edition.pace import HOURS, MILES_A_DAY, USUAL, lags, made
from wayworn.rules.fifth_edition.tables import is_2014
from wayworn.world.route import MILE, in_miles

POUNDS_PER_STRENGTH = 15
EFFECTS = {
    "slow": "Advantage on Perception and Survival. Stealth is as usual.",
    "normal": "Disadvantage on Stealth. Perception is as usual.",
    "fast": "Disadvantage on Perception, Survival and Stealth.",
}
EFFECTS_IN_2014 = {
    "slow": "They can use Stealth. Perception is as usual.",
    "normal": "No Stealth. Perception is as usual.",
    "fast": "−5 to passive Perception, and no Stealth.",
}


class Pounds(Loads):
    weighs = in_pounds = True
    weights = Weights(water=80, ration=20, light=10)
    flask_hours = 6

    def limits(self, m: Moment) -> Sequence[int]:
        return (10 * POUNDS_PER_STRENGTH * m.character.scores.strength,)

    def move(self, m: Moment) -> int:
        return m.character.move if m.load <= self.limits(m)[0] else 0

    def strains(self, m: Moment, *, weighed: bool) -> bool:
        return False


class PaceWay(ByTheHour):
    loads = Pounds()
    paces: ClassVar[Mapping[str, str]] = MappingProxyType(EFFECTS)
    usual_pace = USUAL
    forages = True
    assumption = "A steady day is 8 hours, at the pace that the land allows."
    overlong = events.E2_OVERLONG
    has_forced_march = has_yards = strays_in_six = False

    def hours(self, table: Reading) -> int:
        return HOURS

    def own_speed(self, table: Reading, m: Moment) -> float:
        """On land, the fastest pace that they could keep."""
        if m.member.sheet.kind == "flyer":
            return feet_of(m) / 10
        return MILES_A_DAY["slow" if lags(m) else "fast"] / HOURS if m.standing.move else 0

    def speed(self, table: Reading, group: Group) -> Speed:
        setters = pace_setters(table, group.id)
        if group.activity == "fly" or not setters or not all(m.standing.move for m in setters):
            return super().speed(table, group)
        pace, _, laggards = made(table, group)
        rough = is_2014(table) and group.scene.terrain != "normal"
        miles = MILES_A_DAY[pace] / (2 if rough else 1)
        return Speed(in_weather(table, miles / HOURS), laggards)

    def stated_day(self, figure: float, group: Group) -> int:
        return round(figure * HOURS * MILE)

    def in_words(self, figure: float) -> str:
        return f"{in_miles(self.stated_day(figure, Group()))} a day"

    def rate(self, feet: float) -> str:
        return f"{feet:.3g} feet"

    def about_pace(self, table: Reading, group: Group) -> str:
        if group.activity == "fly":
            return "Aloft, the mounts' speed sets the pace."
        pace, chosen, laggards = made(table, group)
        effects = (EFFECTS_IN_2014 if is_2014(table) else EFFECTS)[pace]
        if pace == chosen:
            return effects
        why = f"the {group.scene.land}"
        if laggards:
            why = f"{table.member(laggards[0]).name}'s speed"
        return f"Held to a {pace} pace by {why}. {effects}"

    def doing(self, group: Group) -> Activity:
        return "march" if group.activity == "forced-march" else group.activity

    def loses_way(self, table: Reading, group: Group) -> bool | None:
        return survival.loses_way(table, group)

    def setting_out(self, table: Reading, group: Group) -> Sequence[Step]:
        forages = group.travel.foraging and group.activity != "fly"
        return (
            [survival.Forage(group=group.id)] if forages and survival.forager(table, group) else ()
        )
