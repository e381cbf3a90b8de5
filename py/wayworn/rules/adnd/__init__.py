"""AD&D characters, by the Wilderness or the Dungeoneer's Survival Guide (A)."""

from dataclasses import replace

from wayworn.rules.adnd.fatigue import FatigueTracker, SetFatigue
from wayworn.rules.adnd.loads import AdndLoads
from wayworn.rules.adnd.options import AdndOptions
from wayworn.rules.adnd.starvation import SetStarvation, StarvationTracker
from wayworn.rules.api.rule_set import Game, RuleSet, lazily

WSG = RuleSet(
    name="wsg",
    title="AD&D fatigue (Wilderness Survival Guide)",
    trackers=(FatigueTracker(), StarvationTracker()),
    options=AdndOptions,
    starts_with=lambda: AdndOptions(starving=True),
    actions=(SetFatigue, SetStarvation),
    round_seconds=60,
    loads=AdndLoads("severe"),
    healing_die=1,
    excludes=frozenset({"dsg"}),
    rulebook=lazily(__name__, "rulebook.rules"),
    sample=lazily(__name__, "sample.party"),
    game=Game(
        3,
        "adnd",
        "AD&D 1e",
        "Fatigue, mounts and flight",
        ("wsg", "animals"),
        "Brenna's company",
        lazily(__name__, "sample.adventure"),
        first_sample=True,
    ),
    columns=lambda kind, layout: layout.showing(
        "class", "level", "str", "int", "wis", "dex", "con", "cha", "ac"
    ),
)
DSG = replace(
    WSG,
    name="dsg",
    title="AD&D fatigue (Dungeoneer's Survival Guide)",
    excludes=frozenset({"wsg"}),
    loads=AdndLoads("encumbered", "severe"),
    game=None,
)
