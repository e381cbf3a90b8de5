"""AD&D characters, by the Wilderness or the Dungeoneer's Survival Guide (A)."""

from dataclasses import replace

from wayworn.rules.adnd.fatigue import FatigueTracker, SetFatigue
from wayworn.rules.adnd.options import AdndOptions
from wayworn.rules.base import RuleSet

WSG = RuleSet(
    name="wsg",
    title="AD&D fatigue (Wilderness Survival Guide)",
    trackers=(FatigueTracker(),),
    options=AdndOptions,
    actions=(SetFatigue,),
    round_seconds=60,
    excludes=frozenset({"dsg"}),
)
DSG = replace(
    WSG,
    name="dsg",
    title="AD&D fatigue (Dungeoneer's Survival Guide)",
    excludes=frozenset({"wsg"}),
)
