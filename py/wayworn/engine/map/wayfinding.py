"""From the hexes that the referee chooses to the legs of a route (M3, M4)."""

from collections.abc import Sequence
from itertools import pairwise

from wayworn.core.rulings import Refusal
from wayworn.core.work import Work, share
from wayworn.engine.map import legs
from wayworn.engine.map.costs import Costs, costs_for
from wayworn.engine.map.reading import atlas_of
from wayworn.engine.map.search import Allowed, quickest
from wayworn.engine.view import View
from wayworn.map_commands import Go, Means
from wayworn.world.atlas import Atlas
from wayworn.world.hexes import Hex
from wayworn.world.route import MILE, MOST_LEGS, Leg, Travel

BY = {"land": "by land", "air": "by air", "boat": "by water", "wagon": "for a wagon"}


def means_of(travel: Travel) -> Means:
    if travel.route and travel.route[0].aboard:
        return "wagon" if travel.wagon else "boat"
    return "air" if travel.by_air else "land"


def plan(play: View, go: Go, *, enters_neighbour: bool = True) -> Work[Go]:
    """The same command with its path found. Raises `Refusal` if there is none."""
    atlas, travel = _atlas(play), play.group(go.group).travel
    stops = _stops(atlas, travel, go)
    costs = costs_for(play, go.group, go.by, atlas.lands())
    path: list[Hex] = []
    for n, ends in enumerate(pairwise(stops)):
        yield n / len(stops)
        allowed = _afloat(play, atlas, ends) if go.by == "boat" else None
        if not n and enters_neighbour and _can_step(atlas, costs, allowed, *ends):
            path.append(ends[1])
            continue
        search = quickest(atlas, costs, ends, allowed, None if n else _under_way(travel))
        if not (found := (yield from share(search, n / len(stops), (n + 1) / len(stops)))):
            raise _no_way(play, atlas, go.by, ends[1])
        path += found
        if len(path) > 2 * MOST_LEGS:
            raise Refusal("M3", f"That way is over {2 * MOST_LEGS} hexes. Choose somewhere nearer.")
    return go.but(path=tuple(path))


def route_for(play: View, go: Go) -> list[Leg]:
    """Along a path that has been found. Raises `Refusal` if it no longer starts from here."""
    travel, atlas = play.group(go.group).travel, atlas_of(play.campaign)
    start, *stops = _stops(_atlas(play), travel, go)
    steps = pairwise((start, *go.path))
    if go.path[-1] != stops[-1] or any(a.distance(b, atlas.layout) != 1 for a, b in steps):
        raise Refusal("M3", "The party has moved since that way was planned. Choose it again.")
    if not all(map(atlas.land, go.path)):
        atlas = _atlas(play)  # Lost, they can believe in hexes beyond the edge.
    if not all(map(atlas.land, go.path)):
        raise Refusal("M3", "That way leaves the map.")
    like = Leg(aboard=go.miles_a_day if go.by in ("boat", "wagon") else None)
    route = legs.legs_along(atlas, start, go.path, like)
    for n, leg in enumerate(route if len(route) > 1 else ()):
        if stops[:1] == [leg.at] or n == len(route) - 1:
            route[n], stops = leg.but(waypoint=True), stops[1:]
    old = travel.next_leg
    if old and old.begun and old.at == route[0].at and bool(old.aboard) == bool(like.aboard):
        kept = old if travel.heading else route[0].but(begun=True, covered=old.covered)
        route[0] = kept.but(waypoint=route[0].waypoint, aboard=like.aboard)
    return route


def _atlas(play: View) -> Atlas:
    return atlas_of(play.campaign, secrets=not play.hides_secrets)


def _stops(atlas: Atlas, travel: Travel, go: Go) -> list[Hex]:
    if not (start := travel.believed):
        raise Refusal("M3", "Put the party on the map first.")
    for at in go.through:
        if not atlas.land(at):
            raise Refusal("M3", f"{atlas.label(at)} is not on the map.")
    stops = [start, *(end for before, end in pairwise((start, *go.through)) if end != before)]
    if len(stops) < 2:
        raise Refusal("M3", f"They are at {atlas.label(start)} already.")
    return stops


def _under_way(travel: Travel) -> tuple[Hex, float] | None:
    leg = travel.next_leg
    return (leg.at, leg.left / (leg.miles * MILE)) if leg and leg.at and leg.covered else None


def _can_step(atlas: Atlas, costs: Costs, allowed: Allowed | None, start: Hex, end: Hex) -> bool:
    cost = costs.of(atlas.land(end), by_road=start in atlas.roads(end))
    beside = start.distance(end, atlas.layout) == 1
    return beside and cost is not None and (not allowed or allowed(start, end))


def _afloat(play: View, atlas: Atlas, ends: Sequence[Hex]) -> Allowed:
    """A river opens into any water that it touches."""
    waters = {name for name in atlas.lands() if play.land(name).afloat}

    def is_wet(at: Hex) -> bool:
        return atlas.land(at) in waters or atlas.has_river(at)

    def allowed(start: Hex, end: Hex) -> bool:
        if not is_wet(end):
            return end == ends[1] and is_wet(start)
        if not is_wet(start):
            return start == ends[0]
        open_water = atlas.land(start) in waters or atlas.land(end) in waters
        return open_water or start in atlas.rivers(end) or start == ends[0] or end == ends[1]

    return allowed


def _no_way(play: View, atlas: Atlas, by: Means, goal: Hex) -> Refusal:
    land, known = play.land(atlas.land(goal)), " that they know of" * play.hides_secrets
    why = f" The {land.name} can be crossed only aboard or by air." * (by == "land" and land.afloat)
    return Refusal("M3", f"There is no way to {atlas.title(goal)} {BY[by]}{known}.{why}")
