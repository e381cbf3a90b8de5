"""Position: setting out, covering ground and arriving, whichever button passed the time (J3)."""

from typing import TypeVar

from wayworn.core.clock import HOUR, MINUTE
from wayworn.core.model import Step
from wayworn.core.rulings import Refusal
from wayworn.engine import lapses, sites, straying
from wayworn.engine.activities import take_up
from wayworn.engine.map import arriving, position, veering
from wayworn.engine.pace import (
    clock_covers,
    counts_hours,
    ground_speed,
    is_timed,
    time_left_aboard,
    timed_leg,
)
from wayworn.engine.view import View
from wayworn.party.activity import TRAVEL, Activity
from wayworn.party.group import Group
from wayworn.party.member import Body
from wayworn.party.standing import Status
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.tracker import soonest
from wayworn.rules.common import events
from wayworn.world.route import MOST_LEGS, Ending, Leg
from wayworn.world.scene import Place, Scene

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


def safe_times(play: View, group: int) -> list[tuple[int, str]]:
    """Each working animal's safe time and name, on the ground that it is about to cover."""
    there = on_the_road(play, group) if play.group(group).is_travelling else play
    beasts = (m for m in there.moments(group) if m.member.is_beast)
    return [(safe, play.name_of(m)) for m in beasts if (safe := there.safe_for(m)) is not None]


def refuse_or_halt(play: View, group: int, refusal: Refusal) -> None:
    """Once time has passed, a refusal would undo it, so the group stops instead."""
    if play.tapped_at == play.now:
        raise refusal
    take_up(play, group, "rest")
    Voice(play).say(events.J3_HALTED, group=play.group(group).name, why=refusal.reason)


def overburdened(play: View, group: int) -> Refusal | None:
    campaign = play.campaign
    if not campaign.unstowed or campaign.stores.carrier != group:
        return None
    if play.group(group).travel.leg_aboard and play.group(group).scene.place != "dungeon":
        return None
    drop = f"cannot lift it all: drop {play.loads.in_words(campaign.unstowed)}."
    for m in play.moments(group):
        if wanting(m.member) and (status := play.status(m)) != Status("fresh"):
            return Refusal(
                "L2", f"{play.name_of(m)} is {status}{wanting(m.member)}, and they {drop}"
            )
    return Refusal("L2", f"They {drop}")


def stranded(play: View, group: Group, leg: Leg | None) -> Refusal | None:
    """If this leg, or with None the land that they are in, cannot be walked (J8)."""
    land = play.land(leg.land if leg else group.scene.underfoot)
    flies = group.activity == "fly" if group.activity in TRAVEL else group.travel.by_air
    if not land.afloat or flies or (leg and leg.aboard):
        return None
    advice = "" if leg else " Add a leg aboard to the route, or set the scene ashore."
    return Refusal("J8", f"The {land.name} can be crossed only aboard or by air.{advice}")


def held_back(play: View, group_id: int) -> Refusal | None:
    """Why the clock cannot move a group on."""
    group = play.group(group_id)
    covers_ground = group.scene.place != "dungeon" and is_timed(play, group)
    by_water = stranded(play, group, timed_leg(play, group)) if covers_ground else None
    return by_water or overburdened(play, group_id)


def wanting(member: Body) -> str:
    """To follow what is wrong with a member, since that is most often the cause."""
    return f" for want of {member.gone_without}" if member.gone_without else ""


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
            _reach(play, group.id, route[0], on_route=True)


def cross_hex(play: View, group_id: int, leg: Leg | None, label: str) -> None:
    """`leg` comes off the route if it is the route's first. `label` names it if it has no name."""
    group = play.group(group_id)
    on_route = leg in group.travel.route[:1]
    leg = leg and leg.but(label=leg.label or label)
    walk_hex(play, group_id, leg or _here(group))
    if leg:
        _reach(play, group_id, leg, on_route=on_route)


def walk_hex(play: View, group_id: int, leg: Leg) -> None:
    travel = straying.strayed(play.group(group_id).travel, leg, None)
    play.set_travel(group_id, travel.but(hexes=travel.hexes + 1))


def reach(play: View, group_id: int, leg: Leg) -> None:
    _reach(play, group_id, leg, on_route=True)


def _reach(play: View, group_id: int, leg: Leg, *, on_route: bool) -> None:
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
        return
    trail = (*travel.trail, leg.label)[-MOST_LEGS:] if leg.label else travel.trail
    play.set_travel(group_id, travel.but(trail=trail))
    play.set_scene(group_id, _scene_at(play, group.scene, leg, last=last))
    sites.remember(play, play.group(group_id).scene)
    if position.follow_the_scene(play, group_id):
        position.stop_for_notes(play, group_id)
    if last:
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
