"""Which hex a group is in, and which it has entered (M2, M5, M6)."""

from wayworn.engine import straying
from wayworn.engine.diary_keeping import truly_reaching
from wayworn.engine.map import legs, marks, routes
from wayworn.engine.map.reading import atlas_of, hex_labelled
from wayworn.engine.view import View
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import map_events
from wayworn.world.atlas import titled
from wayworn.world.route import MOST_LEGS, MOST_WANDERED, Leg, Travel, Wandering


def come_to(play: View, group: int, step: Wandering) -> bool:
    """Whether the hex has notes that nobody has come upon before."""
    atlas, travel = atlas_of(play.campaign), play.group(group).travel
    first = step.placed and not atlas.is_entered(step.truly)
    travel = travel.but(at=step.truly if step.placed else travel.at, heading=None)
    if travel.lost:
        travel = travel.but(wandered=(*travel.wandered, step)[-MOST_WANDERED:])
    else:
        marks.note_entered(play, step.truly)
    play.set_travel(group, travel)
    if travel.lost and step.placed:
        play.put_group(truly_reaching(play.group(group), atlas.title(step.truly)))
    return first and atlas.has_notes(step.truly)


def follow_the_scene(play: View, group: int) -> bool:
    """A scene that is named for a hex puts the group there. As `come_to`."""
    travel = play.group(group).travel
    at = hex_labelled(play.campaign, play.group(group).scene.name)
    if not at or at == travel.believed:
        return False
    noted = come_to(play, group, Wandering(at, at, placed=not travel.is_astray))
    if travel.route and (ahead := travel.route[0].at):
        if travel.route[0].begun or at.distance(ahead, play.campaign.map.layout) != 1:
            unbegun = travel.route[0].but(begun=False, covered=0)
            moved = play.group(group).travel.but(route=(unbegun, *travel.route[1:]))
            play.set_travel(group, moved)
        routes.plan_afresh(play, group)
    return noted


def stop_for_notes(play: View, group: int) -> None:
    Voice(play).say(map_events.M2_NOTES, group=play.group(group).name)


def find_bearings(play: View, group_id: int) -> None:
    """It ends being lost, and plans the way afresh from the true hex."""
    group, atlas = play.group(group_id), atlas_of(play.campaign)
    old = group.travel
    travel, through = old.but(trail=_true_trail(play, old)), legs.waypoints(old.route)
    if old.heading and old.route:
        turned = old.route[0].but(at=old.heading, label=atlas.label(old.heading))
        travel = travel.but(route=(turned, *old.route[1:]))
    route = travel.route
    on_the_map = bool(route and route[0].at)
    travel = straying.back_on_course(play, travel, has_route=bool(route) and not on_the_map)
    if on_the_map:
        travel = travel.but(route=route)  # A step that is under way stays so.
    scene = group.scene
    if old.is_turned and old.at and hex_labelled(play.campaign, scene.name):
        scene = scene.but(name=atlas.title(old.at))
    play.put_group(group.but(travel=travel, scene=scene))
    if old.is_turned:
        routes.plan_afresh(play, group_id, through)


def _true_trail(play: View, travel: Travel) -> tuple[str, ...]:
    atlas, trail = atlas_of(play.campaign), list(travel.trail)
    steps = list(travel.wandered)
    for n in reversed(range(len(trail))):
        if steps and hex_labelled(play.campaign, trail[n]) == steps[-1].believed:
            step = steps.pop()
            trail[n] = atlas.label(step.truly) if step.truly != step.believed else trail[n]
    return tuple(trail)


def step_in(play: View, group_id: int, leg: Leg) -> bool:
    """The group ends a step, which has come off its route, and the scene is set. As `come_to`."""
    assert leg.at
    group, atlas = play.group(group_id), atlas_of(play.campaign)
    travel, label = group.travel, atlas.label(leg.at)
    truly = travel.heading or leg.at
    play.set_travel(group_id, travel.but(trail=(*travel.trail, label)[-MOST_LEGS:]))
    placed = bool(travel.heading) or not travel.is_turned
    noted = come_to(play, group_id, Wandering(truly, leg.at, placed))
    scene = group.scene.but(name=titled(label, atlas.name(truly)))
    scene = scene.moved_to("town" if leg.ends_in == "town" else "wilderness", play.land(scene.land))
    play.set_scene(group_id, scene.but(safe=leg.ends_in in ("safe", "town")))
    return noted
