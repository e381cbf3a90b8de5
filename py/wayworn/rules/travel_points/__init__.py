"""Travel Points and Fatigue, a house rule for Old-School Essentials (P)."""

from wayworn.rules.base import RuleSet
from wayworn.rules.travel_points.hardship import HardshipTracker, SetHardship
from wayworn.rules.travel_points.points import AdjustPoints, LedgerTracker, SpendPoint
from wayworn.rules.travel_points.tables import TravelOptions
from wayworn.rules.travel_points.travel import Arrive, Cross, Find, Seek
from wayworn.rules.travel_points.wording import WORDING

TRAVEL_POINTS = RuleSet(
    name="travel-points",
    title="OSE Travel Points and Fatigue",
    trackers=(HardshipTracker(), LedgerTracker()),
    options=TravelOptions,
    actions=(Cross, Seek, AdjustPoints, SetHardship, SpendPoint, Arrive, Find),
    wording=WORDING,
    round_seconds=10,
    meters_travel=True,
)
