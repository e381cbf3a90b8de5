"""Travel Points and Fatigue, a house rule for Old-School Essentials (P)."""

from wayworn.rules.api.rule_set import Game, RuleSet, lazily
from wayworn.rules.travel_points.hardship import HardshipTracker, SetHardship
from wayworn.rules.travel_points.points import AdjustPoints, Ledger
from wayworn.rules.travel_points.tables import Crossing, TravelOptions
from wayworn.rules.travel_points.travel import Cross, Prepare, Seek
from wayworn.rules.travel_points.way import PointsWay

TRAVEL_POINTS = RuleSet(
    name="travel-points",
    title="OSE Travel Points and Fatigue",
    trackers=(HardshipTracker(),),
    options=TravelOptions,
    actions=(Cross, Seek, AdjustPoints, SetHardship, Prepare),
    group_tracks=(Ledger,),
    land_columns=Crossing,
    forages=True,
    round_seconds=10,
    way=PointsWay(),
    healing_die=3,
    rulebook=lazily(__name__, "rulebook.rules"),
    sample=lazily(__name__, "sample.party"),
    game=Game(
        6,
        "travel-points",
        "Travel Points",
        "A house rule for OSE: points for each hex, and Fatigue from hunger",
        ("travel-points",),
        "Aldric's expedition",
        lazily(__name__, "sample.adventure"),
        house_rule=True,
    ),
    columns=lambda kind, layout: layout.showing("move") if kind == "character" else layout,
)
