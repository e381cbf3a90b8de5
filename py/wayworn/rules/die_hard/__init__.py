"""Die Hard 0e Endurance (D)."""

from wayworn.rules.base import RuleSet
from wayworn.rules.die_hard.actions import Charge, CriticalHit, SetEndurance
from wayworn.rules.die_hard.endurance import DieHardOptions, EnduranceTracker
from wayworn.rules.die_hard.wording import WORDING

DIE_HARD = RuleSet(
    name="die-hard",
    title="Die Hard Endurance",
    trackers=(EnduranceTracker(),),
    options=DieHardOptions,
    actions=(CriticalHit, Charge, SetEndurance),
    wording=WORDING,
    round_seconds=30,
    excludes=frozenset({"ten-rounds"}),
)
