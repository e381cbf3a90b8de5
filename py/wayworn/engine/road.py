"""The ground that a group is about to cover, and drafts of it there (J3)."""

from typing import TypeVar

from wayworn.engine import stowage
from wayworn.engine.activities import take_up
from wayworn.engine.pace import is_timed, timed_leg
from wayworn.engine.view import View
from wayworn.party.activity import Activity
from wayworn.world.route import Leg
from wayworn.world.scene import Scene

V = TypeVar("V", bound=View)


def scene_on(play: View, scene: Scene, leg: Leg | None) -> Scene:
    """Out in the open, on this leg or on the land where they were."""
    around = play.land(scene.land)
    scene = scene.moved_to("wilderness", around).but(name="", safe=False)
    if scene.found_water:
        scene = scene.but(has_water=False, found_water=False)
    if not leg:
        return scene
    # A road from the shore does not run on through the water.
    scene = scene.entering(play.land(leg.land), play.land("plains") if around.afloat else around)
    if leg.country:
        scene = scene.but(predates_lands=False).entering(
            play.land(leg.land), play.land(leg.country)
        )
    own = {"terrain": leg.terrain, "has_water": leg.has_water, "grazing": leg.grazing}
    return scene.but(**{name: value for name, value in own.items() if value is not None})


def on_the_road(play: V, group_id: int, activity: Activity | None = None) -> V:
    """A draft of the group on the ground that it would be covering, were the clock to move."""
    draft, group = play.draft(), play.group(group_id)
    take_up(draft, group_id, activity or group.activity)
    if is_timed(play, group):
        leg = timed_leg(play, group)
        draft.set_scene(group_id, scene_on(play, group.scene, None if leg and leg.begun else leg))
    return draft


def safe_times(play: View, group: int, doing: Activity | None = None) -> list[tuple[int, str]]:
    """Each working animal's safe time and name, on the ground that it is about to cover."""
    there = on_the_road(play, group, doing) if doing or play.group(group).is_travelling else play
    beasts = (m for m in there.moments(group) if m.member.is_beast)
    return [(safe, play.name_of(m)) for m in beasts if (safe := there.safe_work(m)) is not None]


def setting_out(play: V, group_id: int) -> V:
    """A draft of the group as it would be on the road this instant."""
    by_air = play.group(group_id).travel.by_air
    draft = on_the_road(play, group_id, "fly" if by_air else "march")
    stowage.keep_up(draft)
    return draft
