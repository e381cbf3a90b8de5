"""The "ten rounds" variant of Die Hard Endurance (V)."""

from wayworn.rules.base import RuleSet
from wayworn.rules.ten_rounds.strain import SetStrain, StrainTracker

TEN_ROUNDS = RuleSet(
    name="ten-rounds",
    title="Ten rounds",
    trackers=(StrainTracker(),),
    options=None,
    actions=(SetStrain,),
    wording={
        "V1.tired": "{who} is at -{penalty} to all rolls.",
        "V2.eased": "{who} has rested a turn: -{penalty} left.",
        "V2.cleared": "{who} is fully rested.",
        "V3.passed-out": "{who} passes out for {out:span}.",
        "V3.woke": "{who} comes round.",
    },
    round_seconds=60,
    excludes=frozenset({"die-hard"}),
)
