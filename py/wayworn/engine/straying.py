"""Getting lost, and finding the way again (J5)."""

from wayworn.engine import road
from wayworn.engine.map import marks
from wayworn.engine.view import View
from wayworn.party.group import Group
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import events
from wayworn.world.route import MILE, MOST_LEGS, MOST_MILES, Leg, Travel


def check_is_due(play: View, group: Group) -> bool:
    sure = group.scene.on_road or group.travel.leg_aboard or group.travel.way_checked
    return play.settings.getting_lost and not sure


def check(play: View, group: Group) -> None:
    travel = group.travel.but(way_checked=True)
    lost = None if travel.guided or travel.lost else play.way.loses_way(play, group)
    if lost is not None:
        travel = travel.but(lost=lost)
        Voice(play).say(events.J5_LOST if travel.lost else events.J5_ON_COURSE, group=group.name)
    play.set_travel(group.id, travel)


def strayed(travel: Travel, leg: Leg, distance: int | None) -> Travel:
    """Notes a hex, or some distance along a leg, that was covered only as they believe."""
    if not travel.lost or leg.aboard:
        return travel
    if leg.at:
        return travel  # On the map, they are somewhere else instead (M5).
    earlier, piece = [*travel.strayed], leg.but(covered=0, begun=False)
    if distance is None:
        return travel.but(strayed=(*earlier, piece)[-MOST_LEGS:])
    if earlier and earlier[-1].but(miles=piece.miles) == piece:
        distance += earlier.pop().left
    longest = MOST_MILES * MILE
    lengths = (min(longest, distance - start) for start in range(0, distance, longest))
    earlier += [piece.but(miles=length / MILE) for length in lengths]
    return travel.but(strayed=tuple(earlier[-MOST_LEGS:]))


def rerouted(travel: Travel, route: tuple[Leg, ...]) -> Travel:
    """Ground gone astray is forgotten with the leg that it came off (C12)."""
    pieces, old = [*travel.strayed], travel.route
    if old and not any(leg in route for leg in old):
        pieces = []
    elif pieces and old and old[0] not in route and old[0].covered:
        last = pieces.pop()
        if last.left > old[0].covered:
            pieces.append(last.but(miles=(last.left - old[0].covered) / MILE))
    heading = travel.heading if route[:1] == old[:1] else None
    return travel.but(route=route, strayed=tuple(pieces), heading=heading)


def stand_corrected(play: View, group_id: int) -> None:
    """The ground gone astray is ahead of them again, so they are on the first of it."""
    group = play.group(group_id)
    route = group.travel.route
    if route and not route[0].at and group.scene.place == "wilderness":
        play.set_scene(group_id, road.scene_on(play, group.scene, route[0]))


def back_on_course(play: View, travel: Travel, *, has_route: bool) -> Travel:
    pieces, route = [*travel.strayed] * has_route, [*travel.route]
    on_foot = route and play.way.is_timed(route[0]) and not route[0].aboard
    if pieces and on_foot and route[0].covered:
        # The last piece is of the leg that they are on, and of any just like it before.
        last = pieces.pop()
        undone = min(last.left, route[0].covered)
        route[0] = route[0].but(covered=route[0].covered - undone)
        if last.left > undone:
            pieces.append(last.but(miles=(last.left - undone) / MILE))
    route[:1] = [leg.but(begun=False) for leg in route[:1]]
    trail = [*travel.trail]
    for piece in reversed(pieces):
        if trail[-1:] == [piece.label]:
            trail.pop()  # They were never there.
    whole = (*pieces, *route)[-2 * MOST_LEGS :]
    marks.keep_wanderings(play, travel.wandered)
    return travel.on_course().but(route=whole, trail=tuple(trail))
