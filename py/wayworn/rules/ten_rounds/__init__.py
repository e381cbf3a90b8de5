"""The "ten rounds" variant of Die Hard Endurance (V)."""

from wayworn.rules.base import RuleSet
from wayworn.rules.ten_rounds.strain import SetStrain, StrainTracker

TEN_ROUNDS = RuleSet(
    name="ten-rounds",
    title="Ten rounds",
    trackers=(StrainTracker(),),
    options=None,
    actions=(SetStrain,),
    round_seconds=60,
    fells_fighters=True,
    excludes=frozenset({"die-hard"}),
)
