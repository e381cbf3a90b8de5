"""A trial rule set, written from docs/developing/rule-sets.md. Importing it registers it."""

from tests.exhaustion.rules import EXHAUSTION
from wayworn.registry import register
from wayworn.ui.games import PACKAGES

register(EXHAUSTION)
PACKAGES[EXHAUSTION.name] = f"{__name__}.card"
