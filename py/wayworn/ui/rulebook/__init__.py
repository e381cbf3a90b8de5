"""A short explanation of every rule id. `tools/rule_docs.py` copies them into the manual."""

from wayworn.ui.rulebook.adnd import ADND
from wayworn.ui.rulebook.animals import LAND_ANIMALS
from wayworn.ui.rulebook.common import COMMON
from wayworn.ui.rulebook.die_hard import DIE_HARD
from wayworn.ui.rulebook.entry import Entry
from wayworn.ui.rulebook.flight import FLIGHT
from wayworn.ui.rulebook.one_ring import ONE_RING
from wayworn.ui.rulebook.reactions import REACTIONS
from wayworn.ui.rulebook.ten_rounds import TEN_ROUNDS
from wayworn.ui.rulebook.travel_points import TRAVEL_POINTS

__all__ = ["Entry", "entries", "explain"]

_BY_RULE_SET = {
    "wsg": ADND,
    "dsg": ADND,
    "die-hard": DIE_HARD,
    "ten-rounds": TEN_ROUNDS,
    "one-ring": ONE_RING,
    "travel-points": TRAVEL_POINTS,
    "animals": LAND_ANIMALS + REACTIONS + FLIGHT,
}
_BY_ID = {entry.id: entry for chapter in (COMMON, *_BY_RULE_SET.values()) for entry in chapter}


def explain(rule_id: str) -> Entry | None:
    return _BY_ID.get(rule_id)


def entries(rules: tuple[str, ...]) -> list[Entry]:
    """What a campaign with these rule sets uses, the common rules first."""
    return [*COMMON, *(entry for name in rules for entry in _BY_RULE_SET[name])]
