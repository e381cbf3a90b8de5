"""Levels of exhaustion, and what they do (E3, E8)."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from wayworn.core.model import Count, Frozen, Seconds, Track
from wayworn.dice import Edge
from wayworn.rules.api.moment import Moment
from wayworn.rules.fifth_edition.sheet import con_save
from wayworn.rules.fifth_edition.tables import is_2014

DEADLY = 6
Level = Annotated[int, Field(ge=0, le=DEADLY)]


class LongRest(Frozen):
    """One that is under way (E4)."""

    passed: Seconds = 0  # resting or on watch
    slept: Seconds = 0
    broken: Seconds = 0  # by anything else
    fights: Count = 0
    fighting: bool = False  # this fight has been counted


class Exhaustion(Track):
    kind: Literal["levels-of-exhaustion"] = "levels-of-exhaustion"
    level: Level = 0
    # Of those levels, the ones that wait for a full ration (E5).
    hunger: Level = 0
    thirst: Level = 0
    lean_halves: Count = 0  # half days without food (E8)
    # Today's travel past the eighth hour (E2).
    extra_hours: Count = 0
    into_hour: Seconds = 0
    rest: LongRest | None = None
    until_next_rest: Seconds = 0

    def at(self, level: int) -> "Exhaustion":
        thirst = min(self.thirst, level)
        return self.but(level=level, thirst=thirst, hunger=min(self.hunger, level - thirst))


class Test(NamedTuple):
    """A d20 test, as it would be rolled now."""

    bonus: int
    dc: int
    edge: Edge = ""

    @property
    def chance(self) -> float:
        one = min(20, max(0, 21 + self.bonus - self.dc)) / 20
        return {"": one, "advantage": 1 - (1 - one) ** 2, "disadvantage": one**2}[self.edge]


def penalty(level: int, m: Moment) -> int:
    """On every d20 test."""
    return 0 if is_2014(m) else -2 * level


def save_against(dc: int, level: int, m: Moment) -> Test:
    edge: Edge = "disadvantage" if is_2014(m) and level >= 3 else ""
    return Test(con_save(m) + penalty(level, m), dc, edge)


def speed(level: int, m: Moment) -> int:
    """Whatever they carry."""
    feet = m.character.move
    if not is_2014(m):
        return max(0, feet - 5 * level)
    return 0 if level >= 5 else feet // 2 if level >= 2 else feet


def most_hit_points(level: int, m: Moment) -> int:
    most = m.member.max_hp
    return max(1, most // 2) if is_2014(m) and level >= 4 else most


def keep_within_maximum(level: int, m: Moment) -> None:
    """Hit points above a halved maximum are lost, and do not come back with it."""
    if (excess := m.member.hp - most_hit_points(level, m)) > 0:
        m.hurt(excess)
