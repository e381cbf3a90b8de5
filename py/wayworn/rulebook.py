"""A short explanation of every rule id. `tools/rule_docs.py` copies them into the manual."""

from wayworn import registry
from wayworn.rules.api.rulebook import Rule
from wayworn.rules.common_rulebook import COMMON


def entries(rules: tuple[str, ...]) -> list[Rule]:
    """What a campaign with these rule sets uses, the common rules first."""
    return [*COMMON, *(rule for each in registry.rule_sets(rules) for rule in each.rulebook())]


def explain(rule_id: str) -> Rule | None:
    """Of any rule set, since a journal may tell of one that has been turned off."""
    return next((rule for rule in entries(tuple(registry.RULE_SETS)) if rule.id == rule_id), None)
