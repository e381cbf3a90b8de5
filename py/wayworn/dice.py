"""Rules ask for named rolls; where the faces come from is the dice's business."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from hashlib import blake2b
from typing import Literal, NamedTuple

from wayworn.core.model import Count, Signed

Kindest = Literal["low", "high"]
Edge = Literal["", "advantage", "disadvantage"]  # two dice, keeping the better or the worse


class Call(NamedTuple):
    """A roll that a rule asks for."""

    who: Count | None  # a member's id, or None for the party
    rule: str
    name: str
    dice: Count
    sides: Count
    target: Signed | None = None  # met at or under
    apart: bool = False  # each face matters, not only their sum
    secret: bool = False  # even asking for it would tell the players something
    kindest: Kindest = "low"  # which faces the party would wish for
    daily: bool = False  # a table that rolls its own dice can still leave it to the app
    together: bool = False  # it hangs on no earlier roll, so the table is asked for it with them
    dc: Signed | None = None  # in place of a target: met at or over, with the bonus
    bonus: Signed = 0
    edge: Edge = ""

    @property
    def notation(self) -> str:
        return f"{self.dice if self.dice > 1 else ''}d{self.sides}"

    @property
    def is_certain(self) -> bool:
        """Whether its target or DC is met, or missed, however the dice fall."""
        if self.dc is not None:
            return not 1 < self.dc - self.bonus <= self.sides
        assert self.target is not None
        return not self.dice <= self.target < self.dice * self.sides


class Roll(NamedTuple):
    """A roll with its working. A total read off the table's own dice is a single face."""

    name: str
    notation: str
    faces: tuple[int, ...]
    target: int | None
    by_table: bool = False
    dc: int | None = None
    bonus: int = 0
    edge: Edge = ""

    @property
    def total(self) -> int:
        keep = max if self.edge == "advantage" else min
        return (keep(self.faces) if self.edge else sum(self.faces)) + self.bonus


class Dice(ABC):
    """A certain outcome takes no die."""

    def __init__(self) -> None:
        self.rolled: list[Roll] = []
        self.by_table = False  # of the latest throw

    @abstractmethod
    def throw(self, call: Call) -> tuple[int, ...]: ...

    def faces(self, call: Call) -> tuple[int, ...]:
        faces = self.throw(call)
        roll = Roll(call.name, call.notation, faces, call.target, self.by_table)
        self.rolled.append(roll._replace(dc=call.dc, bonus=call.bonus, edge=call.edge))
        return faces

    def total(self, call: Call) -> int:
        if call.dice == 0 or call.sides == 1:
            return call.dice
        return sum(self.faces(call))

    def check(self, call: Call) -> bool:
        assert call.target is not None
        if call.is_certain:
            return call.target >= call.dice
        return sum(self.faces(call)) <= call.target

    def test(self, call: Call) -> bool:
        assert call.dc is not None
        if call.is_certain:
            return call.dc - call.bonus <= 1
        self.faces(call)
        return self.rolled[-1].total >= call.dc

    def pick(self, call: Call) -> int:
        """An index chosen at random, where the choice changes no later odds."""
        return self.total(call) - 1


class SeededDice(Dice):
    """Each face depends only on the seed and the position, so undo and repeat rolls the same."""

    def __init__(self, seed: str, position: int = 0) -> None:
        super().__init__()
        self.seed = seed
        self.position = position

    def throw(self, call: Call) -> tuple[int, ...]:
        return tuple(self._face(call.sides) for _ in range(call.dice))

    def _face(self, sides: int) -> int:
        self.position += 1
        digest = blake2b(f"{self.seed}:{self.position}".encode(), digest_size=16).digest()
        return int.from_bytes(digest) % sides + 1


class ScriptedDice(Dice):
    """Faces queued beforehand, one per die."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        super().__init__()
        self.queue = deque(faces)

    def throw(self, call: Call) -> tuple[int, ...]:
        wanted = f"{call.rule} {call.name} ({call.notation})"
        if len(self.queue) < call.dice:
            raise LookupError(f"no die is queued for {wanted}")
        faces = tuple(self.queue.popleft() for _ in range(call.dice))
        if not all(1 <= face <= call.sides for face in faces):
            raise ValueError(f"{faces} cannot be rolled for {wanted}")
        return faces


class Thrown(NamedTuple):
    """What the table rolled for one call."""

    who: Count | None
    name: str  # of the call: one member's roll can put a new one ahead of another's
    faces: tuple[Count, ...]
    by_table: bool = True  # or else they left it to the app


class TableDice(SeededDice):
    """The table's own dice for some members, and seeded ones for the rest.

    A missing roll is noted and play runs on with a stand-in, so that one pass finds every member's
    roll at that instant. The engine throws that pass away.
    """

    def __init__(
        self,
        seed: str,
        position: int,
        by_hand: set[int | None],
        given: Iterable[Thrown],
        *,
        daily: bool = True,
    ) -> None:
        super().__init__(seed, position)
        self.by_hand = by_hand
        self.daily = daily  # whether the table makes the daily rolls
        self.given = list(given)
        self.missing: list[Call] = []
        self._held_back: set[int | None] = set()  # a roll of theirs waits, and all after it

    def throw(self, call: Call) -> tuple[int, ...]:
        self.by_table = False
        if call.who not in self.by_hand or (call.daily and not self.daily):
            return super().throw(call)
        for thrown in self.given:
            if (thrown.who, thrown.name) == (call.who, call.name):
                self.given.remove(thrown)
                self.by_table = thrown.by_table
                return thrown.faces
        # A member's later rolls may hang on this one, so only the first is asked for.
        own = [other for other in self.missing if other.who == call.who]
        alongside = call.together and all(other.together for other in own)
        if not own or (alongside and call.who not in self._held_back):
            self.missing.append(call)
        else:
            self._held_back.add(call.who)
        # The highest face meets no chance, so a stand-in sets off no roll for anyone else.
        return (call.sides,) * call.dice
