"""Sharing a cargo out among those who can bear it (L2). It knows nothing of members."""

from collections.abc import Sequence
from typing import NamedTuple

from wayworn.party.loads import RATION, WATER


class Cargo(NamedTuple):
    """Rations cannot be split between porters. Each size divides the one before it."""

    waters: int
    rations: int  # with torches and oil
    coins: int

    @property
    def weight(self) -> int:
        return self.waters * WATER + self.rations * RATION + self.coins

    def fits(self, water_slots: int, ration_slots: int, room: int) -> bool:
        wanted = (self.waters, 2 * self.waters + self.rations, self.weight)
        return all(map(int.__le__, wanted, (water_slots, ration_slots, room)))

    def after_filling(self, room: int) -> "Cargo":
        waters = min(self.waters, room // WATER)
        rations = min(self.rations, (room - waters * WATER) // RATION)
        coins = min(self.coins, room - waters * WATER - rations * RATION)
        return Cargo(self.waters - waters, self.rations - rations, self.coins - coins)


class Porter(NamedTuple):
    who: int
    rank: int  # pack animals, then mounts, then people
    tiers: tuple[tuple[int, float], ...]  # room to spare at each speed, the fastest first
    at_ease: int  # room to spare before it is above normal load, or encumbered

    def room_at(self, speed: float) -> int:
        return max((room for room, own in self.tiers if own >= speed), default=0)


def _slots(rooms: Sequence[int]) -> list[int]:
    return [sum(room // size for room in rooms) for size in (WATER, RATION, 1)]


def best_speed(cargo: Cargo, porters: Sequence[Porter]) -> float:
    """0 if they cannot lift it."""
    ceiling = min((one.tiers[0][1] for one in porters), default=0)
    speeds = sorted({min(own, ceiling) for one in porters for _, own in one.tiers}, reverse=True)
    return next((one for one in speeds if cargo.fits(*slots_at(porters, one))), 0)


def slots_at(porters: Sequence[Porter], speed: float) -> list[int]:
    return _slots([one.room_at(speed) for one in porters])


def shares(cargo: Cargo, porters: Sequence[Porter]) -> tuple[dict[int, int], int]:
    """Each porter's share, and the weight left over."""
    speed = best_speed(cargo, porters)
    most = {one.who: one.room_at(speed) for one in porters}
    rooms = {one.who: min(one.at_ease, most[one.who]) for one in porters}
    slots = _slots([*rooms.values()])
    # As few as possible are burdened: animals before people, and the roomiest first.
    for one in sorted(porters, key=lambda one: (one.rank == 2, rooms[one.who] - most[one.who])):
        if cargo.fits(*slots):
            break
        gains = zip(slots, _slots([most[one.who]]), _slots([rooms[one.who]]), strict=True)
        slots, rooms[one.who] = [total + new - old for total, new, old in gains], most[one.who]
    # Nobody is slowed while others could take it at no cost.
    unslowed = {one.who: min(one.tiers[0][0], rooms[one.who]) for one in porters}
    beasts = {one.who: rooms[one.who] for one in porters if one.rank < 2}
    if cargo.fits(*_slots([*(unslowed | beasts).values()])):
        rooms = unslowed | beasts
    given = {}
    for one in sorted(porters, key=lambda one: (one.rank, -rooms[one.who])):
        rest = cargo.after_filling(rooms[one.who])
        given[one.who], cargo = cargo.weight - rest.weight, rest
    return given, cargo.weight
