"""The end of a step on the map, and what it brings to light (M2, M5)."""

from wayworn.campaign import Follow
from wayworn.engine import lapses
from wayworn.engine.activities import take_up
from wayworn.engine.map import position, veering
from wayworn.engine.map.reading import atlas_of
from wayworn.engine.pace import clock_covers
from wayworn.engine.view import View
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import events, map_events
from wayworn.world.route import Leg


def arrive(play: View, group_id: int, leg: Leg) -> None:
    """At the end of the route's first leg."""
    group, voice = play.group(group_id), Voice(play)
    play.set_travel(group_id, group.travel.but(route=group.travel.route[1:]))
    noted = position.step_in(play, group_id, leg)
    travel, place = play.group(group_id).travel, play.group(group_id).scene.name
    last = not travel.route
    at_goal = leg.waypoint and not (travel.route and travel.route[0].at)
    if travel.lost and (at_goal or leg.ends_in == "town" or veering.is_balked(play, group_id)):
        if travel.is_astray:
            reveal(play, group_id, leg)
        else:
            position.find_bearings(play, group_id)
    if travel.is_astray and not play.group(group_id).travel.lost:
        pass  # which has said where they are
    elif last:
        take_up(play, group_id, "rest")
        voice.say(events.J3_ARRIVED, group=group.name, place=place, secret_lost=travel.is_turned)
        lapses.end_push(play, group_id)
    elif clock_covers(play, leg):
        voice.say(events.J3_REACHED, group=group.name, place=place, secret_lost=travel.is_turned)
    now = play.group(group_id).travel
    if now.is_turned and now.at:
        voice.say(map_events.M5_TRULY, group=group.name, hex=atlas_of(play.campaign).label(now.at))
    if noted:
        position.stop_for_notes(play, group_id)


def reveal(play: View, group_id: int, done: Leg | None = None) -> None:
    """The clock stops, and the way is planned afresh. `done` is the step that has just ended."""
    group, atlas = play.group(group_id), atlas_of(play.campaign)
    travel = group.travel
    assert travel.at
    assert travel.believed
    take_up(play, group_id, "rest")
    if travel.strayed:
        Voice(play).say(events.J5_FOUND, distance=play.way.length(travel.strayed))
    believed, place = atlas.label(travel.believed), atlas.title(travel.at)
    event = map_events.M5_FOUND_OUT if travel.at == travel.believed else map_events.M5_REVEALED
    Voice(play).say(event, group=group.name, believed=believed, place=place)
    if done and not (travel.route and travel.route[0].at) and travel.at != done.at:
        # The goal is still to be reached.
        again = done.but(begun=False, covered=0)
        play.set_travel(group_id, play.group(group_id).travel.but(route=(again, *travel.route)))
    position.find_bearings(play, group_id)
    # The step that they were taking is over, however many the new way has.
    left = len(play.group(group_id).travel.route)
    for n, step in enumerate(play.agenda):
        if isinstance(step, Follow) and (step.group, step.until) == (group_id, "leg"):
            play.agenda[n] = step.but(legs_after=left)
    if not left:
        lapses.end_push(play, group_id)
