"""A step between two hexes, as a leg of a route (M2)."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from wayworn.world.atlas import Atlas
from wayworn.world.hexes import Hex
from wayworn.world.lands import ROAD
from wayworn.world.route import Leg, Route


def onto(atlas: Atlas, leg: Leg, start: Hex | None, end: Hex) -> Leg:
    """The leg with the ground that lies between these hexes. Its label stays as it is."""
    land, mark = atlas.land(end), atlas.mark(end)
    by_road = start in atlas.roads(end)
    water = mark.visit.has_water if mark else None
    safe = mark and mark.visit.safe
    return leg.but(
        land=ROAD if by_road else land,
        country=land if by_road else None,
        has_water=atlas.has_river(end) or None if water is None else water,
        ends_in="town" if atlas.is_town(end) else "safe" if safe else "open",
    )


def legs_along(atlas: Atlas, start: Hex, path: Sequence[Hex], like: Leg) -> list[Leg]:
    like = like.but(miles=atlas.map.miles)
    return [
        onto(atlas, like.but(at=end, label=atlas.label(end)), before, end)
        for before, end in pairwise((start, *path))
    ]


def on_the_map(route: Route) -> list[Leg]:
    """The steps that a route begins with."""
    return list(takewhile(lambda leg: leg.at, route))


def waypoints(route: Route) -> tuple[Hex, ...]:
    """Those still to come, and last the goal."""
    steps = on_the_map(route)
    return tuple(leg.at for leg in steps if leg.at and (leg.waypoint or leg is steps[-1]))
