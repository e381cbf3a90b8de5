"""The mixes of rule sets that tests play, read from the registry."""

from itertools import combinations

from wayworn.registry import RULE_SETS, checked_mix


def _is_allowed(names):
    try:
        checked_mix(names)
    except ValueError:
        return False
    return True


def meetings(mix):
    """Each two rule sets, with whether the mix has the one and whether it has the other."""
    return {(a, a in mix, b, b in mix) for a, b in combinations(RULE_SETS, 2)}


def _pairwise(mixes):
    """Each rule set alone, and then whichever mix adds most meetings, until none is missing."""
    chosen = [mix for mix in mixes if len(mix) < 2]
    unmet = {mix: meetings(mix).difference(*map(meetings, chosen)) for mix in mixes}
    while met := unmet[best := max(mixes, key=lambda mix: len(unmet[mix]))]:
        chosen.append(best)
        unmet = {mix: left - met for mix, left in unmet.items()}
    return chosen


EVERY_MIX = [
    names
    for size in range(len(RULE_SETS) + 1)
    for names in combinations(RULE_SETS, size)
    if _is_allowed(names)
]
# Every two rule sets that can meet do so in one of these.
MIXES = _pairwise(EVERY_MIX)


def any_mix(rng, having=None):
    """Each rule set is as likely to lead, or one that mixes with few would seldom come up."""
    if not having and rng.random() < 0.3:
        return rng.choice(MIXES)
    having = having or rng.choice([*RULE_SETS])
    return rng.choice([mix for mix in EVERY_MIX if having in mix])
