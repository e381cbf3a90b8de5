"""Dice that roll nothing: one kind always falls kindly, and the other falls every way in turn."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, product
from math import gcd
from typing import TypeVar

from wayworn.dice import Call, Dice

T = TypeVar("T")


class KindDice(Dice):
    """Each roll falls as the party would wish."""

    def throw(self, call: Call) -> tuple[int, ...]:
        return (call.sides if call.kindest == "high" else 1,) * call.dice

    def faces(self, call: Call) -> tuple[int, ...]:
        return self.throw(call)

    def test(self, call: Call) -> bool:
        assert call.dc is not None
        return call.sides + call.bonus >= call.dc


@lru_cache(maxsize=64)
def ways_to_total(dice: int, sides: int) -> tuple[tuple[int, int], ...]:
    """Each total, with the number of throws that give it."""
    ways = [1]
    for _ in range(dice):
        sums = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for low, high in zip(sums, sums[sides:], strict=False)]
    return tuple(enumerate(ways, dice))


class ExhaustiveDice(KindDice):
    """Branches on the outcomes of some members' rolls. Everyone else's fall kindly."""

    def __init__(self, whose: Container[int | None]) -> None:
        super().__init__()
        self.whose = whose
        self._untried: list[tuple[int, ...]] = []
        self._path: tuple[int, ...] = ()
        self._depth = 0
        self._ways = self._out_of = 1

    def outcomes(self, run: Callable[[], T]) -> Iterator[tuple[T, int, int]]:
        """Calls `run` once for each way that its rolls can fall: (result, ways, out of)."""
        self._untried = [()]
        while self._untried:
            self._path, self._depth = self._untried.pop(), 0
            self._ways = self._out_of = 1
            yield run(), self._ways, self._out_of

    def check(self, call: Call) -> bool:
        if call.is_certain or not self._branches(call):
            return super().check(call)
        assert call.target is not None
        met = sum(n for total, n in ways_to_total(call.dice, call.sides) if total <= call.target)
        return self._either(met, call.sides**call.dice)

    def test(self, call: Call) -> bool:
        if call.is_certain or not self._branches(call):
            return super().test(call)
        assert call.dc is not None
        failing, every = call.dc - call.bonus - 1, call.sides**call.dice  # faces of one die
        if call.edge == "advantage":
            return self._either(every - failing**call.dice, every)
        return self._either((call.sides - failing) ** call.dice, every)

    def _either(self, met: int, every: int) -> bool:
        common = gcd(met, every)
        options = ((True, met // common), (False, (every - met) // common))
        return self._choose(options, every // common)

    def total(self, call: Call) -> int:
        if not self._branches(call):
            return super().total(call)
        return self._choose(ways_to_total(call.dice, call.sides), call.sides**call.dice)

    def faces(self, call: Call) -> tuple[int, ...]:
        if not self._branches(call):
            return super().faces(call)
        throws = product(range(1, call.sides + 1), repeat=call.dice)
        return self._choose([(faces, 1) for faces in throws], call.sides**call.dice)

    def pick(self, call: Call) -> int:
        return 0

    def _branches(self, call: Call) -> bool:
        return call.who in self.whose

    def _choose(self, options: Sequence[tuple[T, int]], out_of: int) -> T:
        if self._depth == len(self._path):
            self._untried += [(*self._path, other) for other in range(1, len(options))]
            self._path += (0,)
        value, ways = options[self._path[self._depth]]
        self._depth += 1
        self._ways *= ways
        self._out_of *= out_of
        return value
