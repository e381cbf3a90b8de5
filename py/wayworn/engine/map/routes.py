"""A group takes a way, and has it planned afresh when it no longer fits (M3, M5)."""

from wayworn.core.rulings import Refusal
from wayworn.core.work import finish
from wayworn.engine import lapses, road, straying
from wayworn.engine.map import legs, wayfinding
from wayworn.engine.map.reading import atlas_of
from wayworn.engine.view import View
from wayworn.map_commands import Go
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import map_events
from wayworn.world.hexes import Hex
from wayworn.world.route import MOST_LEGS, Leg, Travel


def take(play: View, go: Go, route: list[Leg]) -> None:
    old = play.group(go.group).travel
    travel = straying.rerouted(old, tuple(route)).but(
        heading=old.heading if route[0].begun else None,
        by_air=go.by == "air",
        wagon=go.by == "wagon",
    )
    change_to(play, go.group, travel)


def change_to(play: View, group_id: int, travel: Travel) -> None:
    """A step that is given up leaves them in the hex that it began from."""
    group = play.group(group_id)
    play.set_travel(group_id, travel)
    was, now = group.travel.next_leg, travel.next_leg
    stepping = was and was.at and was.begun and group.scene.place == "wilderness"
    if not stepping or (now and now.begun) or not travel.at or travel.at != group.travel.at:
        return
    if (atlas := atlas_of(play.campaign)).land(travel.at):
        here = legs.onto(atlas, Leg(), None, travel.at)
        play.set_scene(group_id, road.scene_on(play, group.scene, here).but(name=group.scene.name))


def plan_afresh(play: View, group: int, through: tuple[Hex, ...] | None = None) -> None:
    """To the same waypoints and goal, unless given others. Legs beyond them are kept."""
    travel = play.group(group).travel
    steps = legs.on_the_map(travel.route)
    if not steps:
        return
    go = Go.model_construct(
        through=through or legs.waypoints(travel.route),
        by=wayfinding.means_of(travel),
        miles_a_day=steps[0].aboard or 1,
        group=group,
    )
    beyond, route = travel.route[len(steps) :], []
    if {*go.through} != {travel.believed}:
        route = _quickest(play, go)
        if not route:
            Voice(play).say(map_events.M3_NO_WAY, group=play.group(group).name)
    heading = travel.heading if route and route[0].begun else None
    change_to(play, group, travel.but(route=(*route, *beyond)[: 2 * MOST_LEGS], heading=heading))
    if not (route or beyond):
        lapses.end_push(play, group)


def _quickest(play: View, go: Go) -> list[Leg]:
    """With secrets hidden, it keeps to what they know if that will get them there."""
    draft = play.draft()
    for hidden in dict.fromkeys((play.hides_secrets, False)):
        draft.hides_secrets = hidden
        try:
            found = finish(wayfinding.plan(draft, go, enters_neighbour=False))
        except Refusal:
            continue
        return wayfinding.route_for(draft, found)
    return []
