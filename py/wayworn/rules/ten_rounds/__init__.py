"""The "ten rounds" variant of Die Hard Endurance (V)."""

from wayworn.rules.api.rule_set import Game, RuleSet, lazily
from wayworn.rules.api.samples import fighting_band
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
    rulebook=lazily(__name__, "rulebook.rules"),
    sample=fighting_band,
    game=Game(
        8,
        "ten-rounds",
        "Ten rounds",
        "A growing penalty in long fights",
        ("ten-rounds",),
        "Hakon's levy",
        lazily("wayworn.rules.common", "adventures.bandit_hunt"),
        house_rule=True,
    ),
    columns=lambda kind, layout: layout.showing("con"),
)
