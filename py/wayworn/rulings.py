"""What the rules decided, as data. `journal` puts it into words."""

from typing import NamedTuple

from wayworn.dice import Roll

Fact = int | float | str


class Ruling(NamedTuple):
    at: int
    event: str  # the rule's id, a dot, and what happened: "A2.failed"
    who: str  # the name as it was then; empty for the party
    rolls: tuple[Roll, ...]
    facts: dict[str, Fact]
    grave: bool = False  # pauses a long advance
    secret: bool = False  # for the referee's eyes only

    @property
    def rule(self) -> str:
        return self.event.partition(".")[0]


class Refusal(Exception):
    """A command that the rules do not allow. Nothing has changed."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(f"{reason} ({rule})")
        self.rule = rule
        self.reason = reason
