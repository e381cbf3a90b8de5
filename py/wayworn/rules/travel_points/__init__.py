"""Travel Points and Fatigue, a house rule for Old-School Essentials (P)."""

from wayworn.rules.base import RuleSet
from wayworn.rules.travel_points.hardship import HardshipTracker, SetHardship
from wayworn.rules.travel_points.points import AdjustPoints, Ledger
from wayworn.rules.travel_points.tables import TravelOptions
from wayworn.rules.travel_points.travel import Cross, Prepare, Seek

TRAVEL_POINTS = RuleSet(
    name="travel-points",
    title="OSE Travel Points and Fatigue",
    trackers=(HardshipTracker(),),
    options=TravelOptions,
    actions=(Cross, Seek, AdjustPoints, SetHardship, Prepare),
    group_tracks=(Ledger,),
    round_seconds=10,
    meters_travel=True,
)
