"""Position: setting out and covering ground, whichever button passed the time (J3)."""

from wayworn.core.clock import HOUR, MINUTE
from wayworn.core.model import Step
from wayworn.engine import arrivals, straying
from wayworn.engine.map import veering
from wayworn.engine.pace import counts_hours, ground_speed, is_timed, time_left_aboard, timed_leg
from wayworn.engine.road import scene_on
from wayworn.engine.view import View
from wayworn.party.activity import TRAVEL
from wayworn.party.group import Group
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.tracker import soonest
from wayworn.rules.common import events
from wayworn.world.route import Leg


def _leave(play: View, group: Group, leg: Leg | None) -> None:
    scene = group.scene
    if scene.sheltered:
        place = scene.name or ("the town" if scene.place == "town" else "its safe place")
        Voice(play).say(events.C9_LEFT, group=group.name, place=place)
    play.set_scene(group.id, scene_on(play, scene, leg))


def enter(play: View, group_id: int, leg: Leg | None) -> None:
    """The group takes to the road, and may lose its way."""
    group = play.group(group_id)
    was = group.scene
    _leave(play, group, leg)
    if straying.check_is_due(play, play.group(group_id)):
        straying.check(play, play.group(group_id))
    veering.roll_side(play, group_id)
    if leg and leg.at and not leg.begun:
        step = veering.begin_step(play, group_id)
        play.set_scene(group_id, scene_on(play, was.but(predates_lands=False), step))
    if play.group(group_id).scene.has_water != was.has_water:
        play.lift_denials()


def set_out(play: View) -> bool:
    """Whether anything changed, so that the jump must be worked out afresh."""
    before = play.campaign.groups
    for group in before:
        if group.activity in TRAVEL and group.scene.place == "dungeon" and group.scene.safe:
            play.set_scene(group.id, group.scene.but(safe=False))
            Voice(play).say(events.C12_UNSAFE, group=group.name)
    for group in (one for one in before if one.is_moving):
        route, scene = group.travel.route, group.scene
        if not is_timed(play, group):
            if scene.sheltered:
                _leave(play, group, None)
        elif route and not route[0].begun:
            play.set_travel(
                group.id, group.travel.but(route=(route[0].but(begun=True), *route[1:]))
            )
            enter(play, group.id, route[0])
        elif (
            scene.sheltered or scene.name or scene.found_water or straying.check_is_due(play, group)
        ):
            enter(play, group.id, None)
    return play.campaign.groups is not before


def opening_steps(play: View) -> list[Step]:
    """Whatever the way does as a group's first travel of the day begins."""
    steps: list[Step] = []
    for group in play.campaign.groups if play.moves else ():
        travel = group.travel
        first = group.is_travelling and not (
            travel.has_set_out or travel.marched or (travel.distance and not travel.aboard)
        )
        if first and is_timed(play, group) and (own := play.way.setting_out(play, group)):
            play.set_travel(group.id, travel.but(has_set_out=True))
            steps += own
    return steps


def until_change(play: View, group: Group) -> int | None:
    """Seconds until the ground, the pace or the kind of march is different."""
    travel, leg = group.travel, timed_leg(play, group)
    if leg and not leg.left:
        return MINUTE - play.now % MINUTE
    if not group.is_moving:
        return None
    own = time_left_aboard(group) or None if group.is_aboard else play.way.until_change(play, group)
    spans = [own]
    if counts_hours(play, group) and not travel.overlong:
        spans.append(play.way.hours(play) * HOUR - travel.marched)
    if leg and (speed := ground_speed(play, group)):
        spans.append(-(-leg.left // speed))
    return soonest(*spans)


def cover(play: View, seconds: int) -> bool:
    """Before the clock moves. Whether there is any progress to take stock of afterwards."""
    moving = [group for group in play.campaign.groups if group.is_moving]
    speeds = [ground_speed(play, group) for group in moving]
    lineup = play.lineup
    for group, speed in zip(moving, speeds, strict=True):
        travel, route = group.travel, group.travel.route
        distance = min(speed * seconds, route[0].left) if route else speed * seconds
        if distance:
            travel = straying.strayed(travel, route[0] if route else _here(group), distance)
        if distance and route:
            travel = travel.but(
                route=(route[0].but(covered=route[0].covered + distance), *route[1:])
            )
        if distance and group.is_aboard:
            travel = travel.but(aboard=travel.aboard + seconds)
        marched = travel.marched + seconds * counts_hours(play, group)
        play.set_travel(group.id, travel.but(distance=travel.distance + distance, marched=marched))
    play.keep_lineup(lineup)
    routes = (group.travel.route for group in play.campaign.groups)
    return bool(moving) or any(route and not route[0].left for route in routes)


def _here(group: Group) -> Leg:
    return Leg(land=group.scene.underfoot)


def take_stock(play: View) -> None:
    hours = play.way.hours(play)
    for group in play.campaign.groups:
        travel = group.travel
        if travel.marched >= hours * HOUR and not travel.overlong:
            play.set_travel(group.id, travel.but(overlong=True))
            hurrying = group.activity == "forced-march" == play.doing(group)
            if (
                play.way.overlong
                and group.is_travelling
                and not hurrying
                and play.moments(group.id)
            ):
                Voice(play).say(play.way.overlong, hours=hours)
        route = travel.route if timed_leg(play, group) else ()
        # A journey ends on a whole minute, so that the clock stays easy to read.
        if route and not route[0].left and (len(route) > 1 or not play.now % MINUTE):
            arrivals.reach(play, group.id, route[0])


def cross_hex(play: View, group_id: int, leg: Leg | None, label: str) -> None:
    """`leg` comes off the route if it is the route's first. `label` names it if it has no name."""
    group = play.group(group_id)
    on_route = leg in group.travel.route[:1]
    leg = leg and leg.but(label=leg.label or label)
    walk_hex(play, group_id, leg or _here(group))
    if leg:
        arrivals.reach(play, group_id, leg, on_route=on_route)


def walk_hex(play: View, group_id: int, leg: Leg) -> None:
    travel = straying.strayed(play.group(group_id).travel, leg, None)
    play.set_travel(group_id, travel.but(hexes=travel.hexes + 1))
