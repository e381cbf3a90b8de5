"""The rules that every campaign shares. Loremasters read them, so time is in minutes."""

from wayworn.rules.common.rulebook.clock import CLOCK
from wayworn.rules.common.rulebook.journey import JOURNEY
from wayworn.rules.common.rulebook.loads import LOADS

COMMON = (*CLOCK, *JOURNEY, *LOADS)
