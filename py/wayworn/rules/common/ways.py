"""The two kinds of way that games build on: by the hour, and by the hex (J3)."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal

from wayworn.core.clock import counted
from wayworn.party.activity import PASSIVE, Activity
from wayworn.party.group import Group
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Reading
from wayworn.rules.api.way import Speed, Way
from wayworn.rules.common.finding import LookForWater
from wayworn.rules.common.straying import strays_by_land
from wayworn.world.route import MOST_PUSH, Leg, in_hexes, in_miles


def pace_setters(table: Reading, group: int) -> list[Moment]:
    """Not foes, the carried, or anyone whose mount is bearing them."""
    return [
        m
        for m in table.moments(group)
        if m.member.sheet.kind != "monster" and m.activity not in PASSIVE
        if m.mount is None or table.moment(m.mount).resting
    ]


def slowest(table: Reading, group: int, own: Callable[[Moment], float]) -> Speed:
    figures = {m.who: own(m) for m in pace_setters(table, group)}
    least = min(figures.values(), default=0)
    setters = tuple(who for who, figure in figures.items() if figure == least)
    return Speed(least, setters * (len(setters) < len(figures)))


def feet_of(m: Moment) -> float:
    """A member's move, leaving out the usual going of the land for an animal that allows for it."""
    if not m.member.is_beast:
        return m.standing.move
    usual = m.scene.terrain == m.land.going != "normal"
    return m.standing_on(m.scene.but(terrain="normal") if usual else m.scene).move * 10 / 3


def by_move(table: Reading, group: int) -> Speed:
    """In feet, up to the 40 that nobody is held back at."""
    feet = {m.who: min(feet_of(m), 40) for m in pace_setters(table, group)}
    least = min(feet.values(), default=0)
    return Speed(least, tuple(who for who in feet if feet[who] == least < 40))


def in_weather(table: Reading, miles: float) -> float:
    slowed = "slow" in table.weather.effects
    return miles * table.figures.slow_weather_percent / 100 if slowed else miles


def forced_when_overlong(group: Group) -> Activity:
    overlong = group.travel.overlong and group.is_travelling
    return "forced-march" if overlong and group.activity == "march" else group.activity


class ByTheHour(Way):
    """Any marching or flying covers miles. A game gives `loads`, `hours` and `own_speed`."""

    unit: ClassVar[Literal["mile", "hex"]] = "mile"
    pushes: ClassVar[Sequence[str]] = (
        "steady",
        *(f"pushed {counted(hours, 'hour')} a day" for hours in range(1, MOST_PUSH + 1)),
    )
    figures: ClassVar[tuple[str, ...]] = ("slow_weather_percent", "finding_hours")
    lives_off: ClassVar[tuple[type[Action], ...]] = (LookForWater,)

    def is_timed(self, leg: Leg | None) -> bool:
        return True

    def length(self, legs: Sequence[Leg]) -> str:
        return in_miles(sum(leg.left for leg in legs))

    def step_cost(self, table: Reading, group: Group, leg: Leg) -> float | None:
        speed = self.speed(table, group).figure
        return leg.miles / speed if speed > 0 else None

    def speed(self, table: Reading, group: Group) -> Speed:
        fair = slowest(table, group.id, lambda m: self.own_speed(table, m))
        return fair._replace(figure=in_weather(table, fair.figure))

    def miles_aboard(self, table: Reading, leg: Leg) -> float:
        return in_weather(table, super().miles_aboard(table, leg))

    def in_words(self, figure: float) -> str:
        miles = f"{figure:.3g}"
        return f"{miles} {'mile' if miles == '1' else 'miles'} an hour"

    def loses_way(self, table: Reading, group: Group) -> bool | None:
        return strays_by_land(table, group)


class ByTheHex(Way):
    """Only the game's own actions move a group. It gives `loads`, `pushes` and `next_steps`."""

    unit: ClassVar[Literal["mile", "hex"]] = "hex"
    figures: ClassVar[tuple[str, ...]] = ("long_day_hours",)
    counts_flight = False

    def is_timed(self, leg: Leg | None) -> bool:
        return False

    def length(self, legs: Sequence[Leg]) -> str:
        aboard = [leg.left for leg in legs if leg.aboard]
        hexes = len(legs) - len(aboard)
        said = [in_hexes(hexes)] * bool(hexes or not aboard)
        return " and ".join(said + [in_miles(sum(aboard))] * bool(aboard))

    def step_cost(self, table: Reading, group: Group, leg: Leg) -> float | None:
        return 1

    def own_speed(self, table: Reading, m: Moment) -> float:
        return min(feet_of(m), 40) // 10  # Hexes are paid for by the whole ten feet.

    def speed(self, table: Reading, group: Group) -> Speed:
        return by_move(table, group.id)

    def in_words(self, figure: float) -> str:
        return self.rate(figure)

    def hours(self, table: Reading) -> int:
        return table.figures.long_day_hours

    def doing(self, group: Group) -> Activity:
        return forced_when_overlong(group)

    def loses_way(self, table: Reading, group: Group) -> bool | None:
        return strays_by_land(table, group)
