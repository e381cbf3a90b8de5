"""The end of a leg: the place that it comes to, or the discovery of being lost (J3, J5)."""

from wayworn.engine import lapses, sites, straying
from wayworn.engine.activities import take_up
from wayworn.engine.map import arriving, position
from wayworn.engine.pace import clock_covers
from wayworn.engine.view import View
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import events
from wayworn.world.route import MOST_LEGS, Ending, Leg
from wayworn.world.scene import Place, Scene


def reach(play: View, group_id: int, leg: Leg, *, on_route: bool = True) -> None:
    if leg.at and on_route:
        arriving.arrive(play, group_id, leg)
        return
    group, voice = play.group(group_id), Voice(play)
    travel = group.travel.but(route=group.travel.route[on_route:])
    last, place = on_route and not travel.route, leg.label or "the end of the route"
    # Nobody can be lost and at the gates of the town, or at the boat, that they were making for.
    landmark = last or _ending(play, leg) == "town" or (on_route and travel.leg_aboard)
    revealed = travel.lost and travel.strayed and landmark
    if last or revealed:
        take_up(play, group_id, "rest")
    if revealed:
        voice.say(
            events.J5_REVEALED,
            group=group.name,
            place=place,
            distance=play.way.length(travel.strayed),
        )
        play.set_travel(group_id, straying.back_on_course(play, travel, has_route=True))
        straying.stand_corrected(play, group_id)
        return
    trail = (*travel.trail, leg.label)[-MOST_LEGS:] if leg.label else travel.trail
    play.set_travel(group_id, travel.but(trail=trail))
    play.set_scene(group_id, _scene_at(play, group.scene, leg, last=last))
    sites.remember(play, play.group(group_id).scene)
    if position.follow_the_scene(play, group_id):
        position.stop_for_notes(play, group_id)
    if last:
        if play.group(group_id).scene.place == "dungeon":
            take_up(play, group_id, "explore")  # A forgotten "rest" would stop its clock (P9).
        voice.say(events.J3_ARRIVED, group=group.name, place=place)
        lapses.end_push(play, group_id)
    elif leg.label and clock_covers(play, leg):
        voice.say(events.J3_REACHED, group=group.name, place=place, secret_lost=travel.lost)


def _ending(play: View, leg: Leg) -> Ending:
    site = sites.named(play.campaign, leg.label)
    if leg.ends_in or not site:
        return leg.ends_in or "open"
    return "town" if site.town else "safe" if site.safe else "open"


def _scene_at(play: View, scene: Scene, leg: Leg, *, last: bool) -> Scene:
    scene, site = scene.but(name=leg.label), sites.named(play.campaign, leg.label)
    if site and site.underfoot == leg.land:
        around = play.land(site.land)
        water = site.has_water if leg.has_water is None else leg.has_water
        scene = scene.but(land=around.name, has_water=water)
    ending = _ending(play, leg)
    place: Place = "town" if ending == "town" else "wilderness"
    place = "dungeon" if ending == "dungeon" and last else place
    safe = ending in ("safe", "town")
    return scene.moved_to(place, play.land(scene.land)).but(safe=safe)
