"""How far a company's journey has come (T5)."""

from typing import Literal

from wayworn.model import Count, Frozen, Label
from wayworn.party.scene import Region
from wayworn.rules.api.tracker import GroupTrack
from wayworn.rules.one_ring.hero import Role

JourneyEvent = Literal[
    "terrible-misfortune", "despair", "ill-choices", "mishap",
    "short-cut", "chance-meeting", "joyful-sight",
]  # fmt: skip
QUARTERS = 4  # of a day: what a hex takes on a forced march, riding


class Trial(Frozen):
    """A journey event that waits for the target's skill roll."""

    event: JourneyEvent
    role: Role
    hero: Count
    forced: bool = False


class Journey(GroupTrack):
    affects_members = False
    kind: Literal["journey"] = "journey"
    under_way: bool = False
    quarters_ahead: Count = 0  # by rounding the legs so far up to whole days
    days_saved: Count = 0  # by a short cut, off the next leg
    trial: Trial | None = None
    # As the last leg had them.
    region: Region = "wild"
    riding: bool = False
    forced: bool = False
    bound_for: Label = ""

    def rejoined(self, other: "Journey") -> "Journey":
        return (self if self.under_way else other).but(trial=self.trial or other.trial)

    def days_for(self, hexes: int, hard: int, *, riding: bool, forced: bool) -> tuple[int, int]:
        """A leg's days, and the quarters then in hand: the book rounds once, over the journey."""
        quarters = (hexes * (2 if forced else 4) + hard * 4) // (2 if riding else 1)
        days = -(-max(0, quarters - self.quarters_ahead) // QUARTERS)
        return days, self.quarters_ahead + days * QUARTERS - quarters
