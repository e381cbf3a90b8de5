"""These rules in our own words."""

from wayworn.rules.animals.rulebook.flight import FLIGHT
from wayworn.rules.animals.rulebook.land import LAND_ANIMALS
from wayworn.rules.animals.rulebook.reactions import REACTIONS
from wayworn.rules.api.rulebook import Rule, credited


def rules() -> list[Rule]:
    return credited("Wilderness Survival Guide", *LAND_ANIMALS, *REACTIONS, *FLIGHT)
