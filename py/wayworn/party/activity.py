"""What a member can be doing (C4)."""

from typing import Literal

Activity = Literal[
    "rest", "explore", "march", "forced-march", "fight", "exert", "carried", "jostled", "fly"
]

RESTFUL = frozenset({"rest", "carried"})
PASSIVE = RESTFUL | {"jostled"}  # asks nothing of the member, so even the senseless can do it
STRENUOUS = frozenset({"forced-march", "fight", "exert"})
WORK = STRENUOUS | {"march"}
HARD_WORK = frozenset({"fight", "exert"})
ON_THE_MOVE = WORK | {"fly"}
TRAVEL = frozenset({"march", "forced-march", "fly"})

# The referee's answer for a member who cannot do the party's activity (C5).
Coping = Literal["rest", "carry", "force"]
