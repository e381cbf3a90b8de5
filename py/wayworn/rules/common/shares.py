"""Sharing a cargo out among those who can bear it (L2). It knows nothing of members."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from wayworn.party.loads import Weights


class Cargo(NamedTuple):
    """Nothing but coins can be split between porters."""

    counts: tuple[int, ...]  # of each thing that `weights` names, and then of coins
    weights: Weights

    @property
    def sizes(self) -> tuple[int, ...]:
        return *self.weights, 1

    @property
    def weight(self) -> int:
        return sum(map(int.__mul__, self.counts, self.sizes))

    def spare(self, slots: Sequence[int]) -> list[int]:
        """Of the slots of each size, once it and every bigger thing are in."""
        so_far = accumulate(map(int.__mul__, self.counts, self.sizes))
        return [
            n - weight // size for n, weight, size in zip(slots, so_far, self.sizes, strict=True)
        ]

    def slots(self, rooms: Iterable[int]) -> list[int]:
        """How many things of each size these rooms could hold."""
        every = list(rooms)
        return [sum(room // size for room in every) for size in self.sizes]

    def fits(self, slots: Sequence[int]) -> bool:
        return min(self.spare(slots)) >= 0

    def after_filling(self, room: int) -> "Cargo":
        left = []
        for count, size in zip(self.counts, self.sizes, strict=True):
            taken = min(count, room // size)
            room -= taken * size
            left.append(count - taken)
        return self._replace(counts=tuple(left))


class Porter(NamedTuple):
    who: int
    rank: int  # pack animals, then mounts, then people
    tiers: tuple[tuple[int, float], ...]  # room to spare at each speed, the fastest first
    at_ease: int  # room to spare before it is above normal load, or encumbered

    def room_at(self, speed: float) -> int:
        return max((room for room, own in self.tiers if own >= speed), default=0)


def best_speed(cargo: Cargo, porters: Sequence[Porter]) -> float:
    """0 if they cannot lift it."""
    ceiling = min((one.tiers[0][1] for one in porters), default=0)
    speeds = sorted({min(own, ceiling) for one in porters for _, own in one.tiers}, reverse=True)
    return next((one for one in speeds if cargo.fits(_slots_at(cargo, porters, one))), 0)


def _slots_at(cargo: Cargo, porters: Sequence[Porter], speed: float) -> list[int]:
    return cargo.slots(one.room_at(speed) for one in porters)


def room_for_water(cargo: Cargo, porters: Sequence[Porter]) -> int:
    """How many more rations of it they could bear at the same speed."""
    spare = cargo.spare(_slots_at(cargo, porters, best_speed(cargo, porters)))
    each = (n * size // cargo.weights.water for n, size in zip(spare, cargo.sizes, strict=True))
    return max(0, min(each))


def shares(cargo: Cargo, porters: Sequence[Porter]) -> tuple[dict[int, int], int]:
    """The weight of each porter's share, and the weight left over."""
    given = {who: pack.weight for who, pack in packs(cargo, porters).items()}
    return given, cargo.weight - sum(given.values())


def packs(cargo: Cargo, porters: Sequence[Porter]) -> dict[int, Cargo]:
    """What each porter bears."""
    speed = best_speed(cargo, porters)
    most = {one.who: one.room_at(speed) for one in porters}
    rooms = {one.who: min(one.at_ease, most[one.who]) for one in porters}
    slots = cargo.slots([*rooms.values()])
    # As few as possible are burdened: animals before people, and the roomiest first.
    for one in sorted(porters, key=lambda one: (one.rank == 2, rooms[one.who] - most[one.who])):
        if cargo.fits(slots):
            break
        gains = zip(slots, cargo.slots([most[one.who]]), cargo.slots([rooms[one.who]]), strict=True)
        slots, rooms[one.who] = [total + new - old for total, new, old in gains], most[one.who]
    # Nobody is slowed while others could take it at no cost.
    unslowed = {one.who: min(one.tiers[0][0], rooms[one.who]) for one in porters}
    beasts = {one.who: rooms[one.who] for one in porters if one.rank < 2}
    if cargo.fits(cargo.slots([*(unslowed | beasts).values()])):
        rooms = unslowed | beasts
    given = {}
    for one in sorted(porters, key=lambda one: (one.rank, -rooms[one.who])):
        rest = cargo.after_filling(rooms[one.who])
        given[one.who] = cargo._replace(counts=(*map(int.__sub__, cargo.counts, rest.counts),))
        cargo = rest
    return given
