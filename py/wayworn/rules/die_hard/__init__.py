"""Die Hard 0e Endurance (D)."""

from wayworn.rules.api.rule_set import Game, RuleSet, lazily
from wayworn.rules.api.samples import fighting_band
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
    rulebook=lazily(__name__, "rulebook.rules"),
    sample=fighting_band,
    game=Game(
        7,
        "die-hard",
        "Die Hard",
        "Endurance spent round by round",
        ("die-hard",),
        "Hakon's band",
        lazily("wayworn.rules.common", "adventures.bandit_hunt"),
        house_rule=True,
    ),
    columns=lambda kind, layout: layout.showing("class", "con"),
)
