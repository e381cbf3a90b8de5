"""How far a company's journey has come (T5)."""

from collections.abc import Sequence
from itertools import takewhile
from typing import ClassVar, Literal

from pydantic import Field

from wayworn.core.model import Count, Frozen, Label, Part
from wayworn.rules.api.table import Reading
from wayworn.rules.api.tracker import GroupTrack
from wayworn.rules.one_ring.hero import Role
from wayworn.world.calendar import Season
from wayworn.world.lands import LANDS, LandColumns, Rows
from wayworn.world.route import Leg

Region = Literal["border", "wild", "dark"]
JourneyEvent = Literal[
    "terrible-misfortune", "despair", "ill-choices", "mishap",
    "short-cut", "chance-meeting", "joyful-sight",
]  # fmt: skip
QUARTERS = 4  # of a day: what a hex takes on a forced march, riding


class LegRegion(Part):
    kind: Literal["region"] = "region"
    region: Region | None = None  # None is that of the leg before


class Ground(LandColumns):
    kind: Literal["ground"] = "ground"
    hard: bool = Field(default=False, title="It is hard ground")

    built_in: ClassVar[Rows] = {
        land.name: {"hard": True} for land in LANDS if land.going != "normal"
    }


def marching_test(icons: int | None, season: Season) -> int:
    """The hexes to the next event. None is a failure."""
    if icons is None:
        return 1 if season in ("autumn", "winter") else 2
    return 3 + icons


def is_hard(table: Reading, leg: Leg) -> bool:
    if leg.terrain is None:
        return table.land(leg.land).part(Ground).hard
    return leg.terrain != "normal"


def ashore(table: Reading, route: Sequence[Leg]) -> list[Leg]:
    """The hexes that can be walked before any water, or any leg aboard (J8)."""
    return [*takewhile(lambda leg: not (leg.aboard or table.land(leg.land).afloat), route)]


def quarters(hexes: int, hard: int, *, riding: bool, forced: bool) -> int:
    return (hexes * (2 if forced else 4) + hard * 4) // (2 if riding else 1)


class Trial(Frozen):
    """A journey event that waits for the target's skill roll."""

    event: JourneyEvent
    role: Role
    hero: Count
    forced: bool = False


class Journey(GroupTrack):
    kind: Literal["journey"] = "journey"
    under_way: bool = False
    by_route: bool = False
    there: bool = False  # the last leg is behind them
    quarters_ahead: Count = 0  # by rounding the legs so far up to whole days
    days_saved: Count = 0  # by a short cut, off the next leg
    trial: Trial | None = None
    # As the last leg had them.
    region: Region = "wild"
    riding: bool = False
    bound_for: Label = ""

    def rejoined(self, other: "Journey") -> "Journey":
        return (self if self.under_way else other).but(trial=self.trial or other.trial)

    def timetable(self, costs: Sequence[int]) -> tuple[list[int], "Journey"]:
        """The hexes done at once and then on each day, given the quarters that each one takes.

        The book rounds once, over the whole journey, so what is left of the last day stays in hand.
        """
        in_hand, saved, done = self.quarters_ahead, self.days_saved, [0]
        for cost in costs:
            while cost > in_hand:
                in_hand += QUARTERS
                done += [] if saved else [0]
                saved -= bool(saved)
            in_hand -= cost
            done[-1] += 1
        return done, self.but(quarters_ahead=in_hand, days_saved=saved)
