"""The day's Travel Points, and the debt for spending beyond them (P1 to P3)."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from wayworn.core.clock import HOUR, day_of, until_dawn
from wayworn.core.model import Count, Signed
from wayworn.core.rulings import Refusal
from wayworn.party.activity import PASSIVE
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.api.steps import Wait
from wayworn.rules.api.table import Reading, Table, characters
from wayworn.rules.api.tracker import GroupTrack
from wayworn.rules.common.ways import feet_of
from wayworn.rules.travel_points import events
from wayworn.rules.travel_points.tables import TravelOptions

POINT = 2 * HOUR


class Ledger(GroupTrack):
    kind: Literal["ledger"] = "ledger"
    day: Count = 0
    spent: Count = 0
    debt: Count = 0  # from yesterday
    overspent: Count = 0
    adjustment: Signed = 0

    def on(self, day: int) -> "Ledger":
        if day == self.day:
            return self
        return Ledger(day=day, debt=self.overspent if day == self.day + 1 else 0)

    def rejoined(self, other: "Ledger") -> "Ledger":
        """Those who have gone further set the limit."""
        both = (ledger.on(max(self.day, other.day)) for ledger in (self, other))
        return max(both, key=lambda one: (one.spent, one.debt, abs(one.adjustment)))

    def open_day(self, table: Table, group: int) -> None:
        if debt := self.on(day_of(table.now)).debt:
            Voice(table).say(events.P3_DEBT, debt=debt, total=budget(table, group).total)


class Budget(NamedTuple):
    ledger: Ledger
    feet: float
    slowest: tuple[Moment, ...]
    daily: int  # by P1 alone
    slow_weather: int  # the points that it takes

    @property
    def total(self) -> int:
        total = max(0, self.daily - self.ledger.debt + self.ledger.adjustment) if self.daily else 0
        return max(total - self.slow_weather, min(total, 1))

    @property
    def left(self) -> int:
        return max(0, self.total - self.ledger.spent)

    @property
    def limit_left(self) -> int:
        return max(0, 2 * self.total - self.ledger.spent)

    def debt_after(self, points: int) -> int:
        return self.ledger.overspent + max(0, points - self.left)


def _feet(m: Moment) -> float | None:
    """The member's rate on P1's scale, or None if they set nobody's pace."""
    member, kind = m.member, m.member.sheet.kind
    if kind == "monster" or member.activity in PASSIVE or member.coping in ("rest", "carry"):
        return None
    if m.mount is not None or (kind == "flyer" and not m.riders):
        return None
    return feet_of(m)


def budget(table: Reading, group: int, day: int | None = None) -> Budget:
    ledger = table.group_track(group, Ledger).on(day or day_of(table.now))
    rates = [(m, feet) for m in table.moments(group) if (feet := _feet(m)) is not None]
    feet = min((feet for _, feet in rates), default=0)
    slowest = tuple(m for m, rate in rates if rate == feet)
    daily = table.options(TravelOptions).points_at(feet) if characters(table, group) else 0
    slow = table.options(TravelOptions).slow_weather_points * ("slow" in table.weather.effects)
    return Budget(ledger, feet, slowest, daily, slow)


def begun_today(table: Table, points: int) -> int:
    """Each point is charged to the day it begins in (P2)."""
    return min(points, -(-until_dawn(table.now) // POINT))


def afford(table: Table, day: Budget, points: int) -> None:
    if not day.daily:
        stuck = ", ".join(table.name_of(m) for m in day.slowest) if day.feet < 10 else ""
        if stuck:
            raise Refusal("P6", f"{stuck} cannot move, and must be carried or left.")
        raise Refusal("P1", "There is no character here to travel.")
    today = begun_today(table, points)
    if today > day.limit_left:
        more = f"only {day.limit_left} more" if day.limit_left else "no more"
        reason = f"That costs {points}, and the party can spend {more} today."
        raise Refusal("P3", reason)
    tomorrow = day._replace(ledger=Ledger(debt=day.debt_after(today)), slow_weather=0)
    if points - today > tomorrow.limit_left:
        raise Refusal("P3", "That runs past dawn, into a day with too few points left to pay.")


class SpendPoint(Action):
    affects_members = False
    kind: Literal["spend-point"] = "spend-point"
    group: Count = 0
    meanwhile: bool = False  # in hours that another group has already put on the clock

    def perform(self, table: Table) -> None:
        day = budget(table, self.group)
        spent = day.ledger.but(spent=day.ledger.spent + 1, overspent=day.debt_after(1))
        table.put_group_track(self.group, spent)
        if not self.meanwhile:
            doing = table.group(self.group).activity
            table.then(
                Wait(seconds=POINT, activity=doing, group=self.group, overspent=not day.left)
            )


class AdjustPoints(Action):
    """For a late start, or any other reason (P1)."""

    kind: Literal["adjust-points"] = "adjust-points"
    group: Count = 0
    by: Annotated[int, Field(ge=-24, le=24)]

    def perform(self, table: Table) -> None:
        before = budget(table, self.group)
        day = before._replace(
            ledger=before.ledger.but(adjustment=before.ledger.adjustment + self.by)
        )
        if day.total == before.total:
            raise Refusal("P1", "There are no points today to adjust.")
        overspent = max(0, day.ledger.spent - day.total)
        table.put_group_track(self.group, day.ledger.but(overspent=overspent))
        Voice(table).say(events.P1_ADJUSTED, total=day.total)
