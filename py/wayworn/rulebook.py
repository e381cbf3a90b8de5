"""A short explanation of every rule id. `tools/rule_docs.py` copies them into the manual."""

from wayworn import registry
from wayworn.rules.api.rulebook import Rule
from wayworn.rules.common.rulebook import COMMON
from wayworn.rules.common.rulebook.map import MAP


def entries(rules: tuple[str, ...], *, mapped: bool = False) -> list[Rule]:
    """What a campaign with these rule sets uses, the common rules first.

    Naming every rule set, which no campaign can do, gives the whole book.
    """
    sets = registry.rule_sets(rules)
    whole = set(rules) == set(registry.RULE_SETS)
    weighs, heals = registry.loads(rules).weighs, registry.healing_die(rules)
    applies = {"L1": weighs, "L2": weighs, "L6": heals, "J7": registry.lives_off_the_land(rules)}
    common = [rule for rule in COMMON if whole or applies.get(rule.id, True)]
    for reword in () if whole else filter(None, (each.reword for each in sets)):
        common = [*map(reword, common)]
    return [*common, *MAP * (whole or mapped), *(rule for each in sets for rule in each.rulebook())]


def explain(rule_id: str, rules: tuple[str, ...] = ()) -> Rule | None:
    """As these rule sets have it, or else any: a journal may tell of one that is turned off."""
    every = (*entries(rules), *entries(tuple(registry.RULE_SETS)))
    return next((rule for rule in every if rule.id == rule_id), None)
