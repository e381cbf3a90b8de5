"""Die Hard 0e Endurance (D)."""

from wayworn.rules.base import RuleSet
from wayworn.rules.die_hard.actions import Charge, CriticalHit, SetEndurance
from wayworn.rules.die_hard.endurance import DieHardOptions, EnduranceTracker

DIE_HARD = RuleSet(
    name="die-hard",
    title="Die Hard Endurance",
    trackers=(EnduranceTracker(),),
    options=DieHardOptions,
    actions=(CriticalHit, Charge, SetEndurance),
    round_seconds=30,
    fells_fighters=True,
    excludes=frozenset({"ten-rounds"}),
)
