"""The numbers to use right now. Always derived from the sheet and the tracks, never stored."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from wayworn.party.beasts import Animal, Flyer
from wayworn.party.member import Body
from wayworn.party.people import Character, Scores

Condition = Literal[
    "fresh", "weary", "fatigued", "exhausted", "down",
    "passed-out", "unconscious", "comatose", "dead",
]  # fmt: skip
CONDITIONS: tuple[Condition, ...] = get_args(Condition)  # from best to worst
# The gaps leave room for harms that are no condition.
RANKS = dict(zip(CONDITIONS, (0, 20, 30, 40, 50, 60, 70, 80, 100), strict=True))


class Status(NamedTuple):
    """How a member is, in the words of their row."""

    condition: Condition
    troubles: tuple[str, ...] = ()  # such as "Fatigue 2", which no condition tells of

    def __str__(self) -> str:
        condition = self.condition.replace("-", " ")
        named = (condition, *self.troubles)
        return ", ".join(self.troubles if self.troubles and condition == "fresh" else named)


def worst(first: Condition, second: Condition) -> Condition:
    return max(first, second, key=CONDITIONS.index)


class Penalty(NamedTuple):
    rule: str
    points: int  # negative
    applies_to: str


@dataclass(slots=True)
class Standing:
    condition: Condition
    hp: int
    max_hp: int
    ac: int
    move: float  # feet for people, inches for animals
    scores: Scores | None
    own_points: str = ""  # what a rule set counts in place of hit points, if anything
    allows_for_ground: bool = False  # the move is already that for the going underfoot
    hit: int = 0
    damage: int = 0
    save: int = 0
    penalties: list[Penalty] = field(default_factory=list)

    @classmethod
    def unhindered(cls, member: Body) -> "Standing":
        sheet = member.sheet
        return cls(
            condition="dead" if member.dead else "fresh",
            hp=member.hp,
            max_hp=member.max_hp,
            ac=member.ac,
            move=0 if isinstance(sheet, Animal | Flyer) else sheet.move,
            scores=sheet.scores if isinstance(sheet, Character) else None,
        )

    @property
    def unit(self) -> str:
        return self.own_points or "hp"

    def penalise_all_rolls(self, rule: str, points: int) -> None:
        if points:
            self.hit -= points
            self.damage -= points
            self.save -= points
            self.penalties.append(Penalty(rule, -points, "all rolls"))

    def penalise_attacks(self, rule: str, points: int) -> None:
        self.hit -= points
        self.damage -= points
        self.penalties.append(Penalty(rule, -points, "attacks and damage"))
