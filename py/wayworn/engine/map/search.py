"""The quickest way between two hexes (M3)."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from wayworn.core.work import Work
from wayworn.engine.map.costs import Costs
from wayworn.world.atlas import Atlas
from wayworn.world.hexes import STEPS, Hex
from wayworn.world.patches import MOST_IN_A_PATCH

PER_COST = 4 * MOST_IN_A_PATCH  # A step weighs 1 more than its cost, so that fewer win a tie.
SLICE = 100  # hexes

Place = tuple[int, int]  # A plain pair is much quicker to make than a `Hex`.
Allowed = Callable[[Hex, Hex], bool]


def quickest(
    atlas: Atlas,
    costs: Costs,
    ends: tuple[Hex, Hex],
    allowed: Allowed | None = None,
    under_way: tuple[Hex, float] | None = None,
) -> Work[list[Hex] | None]:
    """Each hex after the start. `under_way` is a first step, and the share of it that is left.

    It searches back from the goal, so that the lowest label can be taken at each fork going out.
    """
    start, goal = ends
    axis, steps = STEPS[atlas.layout]

    def ways_into(end: Hex) -> Iterator[tuple[Place, int]]:
        if not (land := atlas.land(end)):
            return
        roads, (column, row) = atlas.roads(end), end
        in_the_open, by_road = costs.open.get(land), costs.by_road.get(land)
        for across, down in steps[end[axis] % 2]:
            before = column + across, row + down
            cost = by_road if before in roads else in_the_open
            if cost is None or (allowed and not allowed(Hex(*before), end)):
                continue
            if under_way and before == start and end == under_way[0]:
                cost = round(cost * under_way[1])
            yield before, cost * PER_COST + 1

    best: dict[Place, int] = {goal: 0}
    onward: dict[Place, Hex] = {}
    queue: list[tuple[int, Place]] = [(0, goal)]
    done, expected = 0, 3 * (start.distance(goal, atlas.layout) + 1) ** 2
    while queue and queue[0][1] != start:
        weight, place = heappop(queue)
        if weight > best[place]:
            continue
        if not (done := done + 1) % SLICE:
            yield done / (done + expected / 4)
        end = Hex(*place)
        for before, step in ways_into(end):
            total, known = weight + step, best.get(before)
            if known is None or total < known or (total == known and end < onward[before]):
                best[before], onward[before] = total, end
                heappush(queue, (total, before))
    return _followed(onward, start) if queue else None


def _followed(onward: dict[Place, Hex], start: Hex) -> list[Hex]:
    path = [onward[start]]
    while path[-1] in onward:
        path.append(onward[path[-1]])
    return path
