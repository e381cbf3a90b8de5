"""The columns for each kind of member, as the campaign's rule sets have them."""

from functools import cache
from typing import get_args

from wayworn import registry
from wayworn.importing import beasts, people
from wayworn.importing.preview import Kind, Rules
from wayworn.rules.api.importing.columns import Column, Layout


def kinds(rules: Rules) -> tuple[Kind, ...]:
    """Those that can join a campaign with these rules."""
    return tuple(kind for kind in get_args(Kind) if registry.covers(rules, kind))


@cache
def layout(kind: Kind, rules: Rules) -> Layout:
    common = {"character": people.CHARACTER, "monster": people.MONSTER}
    found = common.get(kind) or beasts.layout(kind, registry.bestiary(rules))
    for rule_set in registry.rule_sets(rules):
        found = rule_set.columns(kind, found)
    return found


def every_column() -> list[tuple[str, Column]]:
    """Of every rule set, so that a table is recognised even where these rules cannot use it."""
    mixes: list[Rules] = [(), *((name,) for name in registry.RULE_SETS)]
    layouts = (layout(kind, rules) for rules in mixes for kind in kinds(rules))
    return [pair for each in layouts for pair in each.columns.items()]


@cache
def usable(rules: Rules) -> frozenset[str]:
    """The columns of any kind that can join, and those that tell which kind a row is."""
    own = (key for kind in kinds(rules) for key in layout(kind, rules).columns)
    telling = ["species", "race", "hd", *["class"] * ("animal" in kinds(rules))]
    return frozenset({*own, *telling})
