"""Being lost on the map: each step is turned one side of the hex (M5)."""

from wayworn.dice import Call
from wayworn.engine.map import legs
from wayworn.engine.map.costs import costs_for
from wayworn.engine.map.reading import atlas_of
from wayworn.engine.view import View
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import map_events
from wayworn.world.hexes import Hex
from wayworn.world.route import MOST_WANDERED, Leg, Route

TURNS = {"left": -1, "right": 1, None: 0}
BEARING = Call(None, "M5", "Straying: 1 left, 2 right", 1, 2, secret=True, daily=True)


def roll_side(play: View, group_id: int) -> None:
    """Once, for a group that is lost on the map."""
    group = play.group(group_id)
    travel = group.travel
    stepping = travel.route and travel.route[0].at
    if (
        travel.lost
        and not travel.veer
        and (stepping or (travel.at and play.campaign.map.key.digest))
    ):
        travel = travel.but(veer="left" if play.dice.total(BEARING) == 1 else "right")
        play.set_travel(group_id, travel)
        Voice(play).say(map_events.M5_VEERS, group=group.name, side=str(travel.veer))


def true_end(play: View, group: int, truly: Hex, believed: Hex, leg: Leg) -> Hex | None:
    """Where this step really leads. None if they can go neither aside nor straight on."""
    atlas, travel = atlas_of(play.campaign), play.group(group).travel
    side = believed.side_towards(leg.at or believed, atlas.layout)
    if side is None:
        return None
    near = truly.neighbours(atlas.layout)
    ends = [one for one in (near[(side + TURNS[travel.veer]) % 6], near[side]) if atlas.land(one)]
    costs = costs_for(play, group, "air" if travel.by_air else "land", {*map(atlas.land, ends)})
    passable = (one for one in ends if costs.of(atlas.land(one), by_road=truly in atlas.roads(one)))
    return next(passable, None)


def is_balked(play: View, group: int) -> bool:
    """Whether the next step must show a group that it is not where it believes."""
    travel = play.group(group).travel
    leg = travel.next_leg
    if not (leg and travel.is_turned and travel.at and travel.believed) or travel.heading:
        return False
    if leg.aboard or len(travel.wandered) >= MOST_WANDERED:
        return True
    return bool(leg.at) and not true_end(play, group, travel.at, travel.believed, leg)


def begin_step(play: View, group: int) -> Leg:
    """The route's first, with the ground that they really find."""
    travel = play.group(group).travel
    leg, heading = travel.route[0].but(begun=True), None
    if travel.lost and travel.at and travel.believed and not leg.aboard:
        heading = true_end(play, group, travel.at, travel.believed, leg)
    if heading:
        leg = legs.onto(atlas_of(play.campaign), leg, travel.at, heading)
    play.set_travel(group, travel.but(route=(leg, *travel.route[1:]), heading=heading))
    return leg


def true_route(play: View, group: int, most: int) -> Route:
    """Its first few legs as they will really be walked, for a game that counts them out ahead."""
    travel = play.group(group).travel
    truly, believed, route = travel.at, travel.believed, list(travel.route[:most])
    for n, leg in enumerate(route if travel.veer else ()):
        if not (truly and believed and leg.at) or leg.aboard:
            break
        if leg.begun:
            end = travel.heading or leg.at
        elif found := true_end(play, group, truly, believed, leg):
            end, route[n] = found, legs.onto(atlas_of(play.campaign), leg, truly, found)
        else:
            break
        truly, believed = end, leg.at
    return tuple(route)
