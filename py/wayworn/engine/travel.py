"""Position: setting out, covering ground and arriving, whichever button passed the time (J3)."""

from typing import TYPE_CHECKING

from wayworn.core.clock import HOUR, MINUTE
from wayworn.core.rulings import Refusal
from wayworn.engine import lapses, sites, straying
from wayworn.engine.pace import is_travelling, pace
from wayworn.party.activity import TRAVEL, Activity
from wayworn.party.group import Group
from wayworn.party.member import Member
from wayworn.party.standing import Status
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.tracker import soonest
from wayworn.rules.common import events
from wayworn.world.route import MOST_LEGS, Ending, Leg
from wayworn.world.scene import Place, Scene

if TYPE_CHECKING:
    from wayworn.engine.play import Play


def scene_on(play: "Play", scene: Scene, leg: Leg | None) -> Scene:
    """Out in the open, on this leg or on the land where they were."""
    around = play.land(scene.land)
    scene = scene.moved_to("wilderness", around).but(name="", safe=False)
    if not leg:
        return scene
    scene = scene.entering(play.land(leg.land), around)
    own = {"terrain": leg.terrain, "has_water": leg.has_water, "grazing": leg.grazing}
    return scene.but(**{name: value for name, value in own.items() if value is not None})


def on_the_road(play: "Play", group_id: int, activity: Activity | None = None) -> "Play":
    """A draft of the group on the ground that it would be covering, were the clock to move."""
    draft, group = play.draft(), play.group(group_id)
    route = group.travel.route
    draft.set_activity(group_id, activity or group.activity)
    if not play.pacer:
        leg = route[0] if route and not route[0].begun else None
        draft.set_scene(group_id, scene_on(play, group.scene, leg))
    return draft


def refuse_or_halt(play: "Play", group: int, refusal: Refusal) -> None:
    """Once time has passed, a refusal would undo it, so the group stops instead."""
    if play.tapped_at == play.now:
        raise refusal
    play.set_activity(group, "rest")
    Voice(play).say(events.J3_HALTED, group=play.group(group).name, why=refusal.reason)


def overburdened(play: "Play", group: int) -> Refusal | None:
    campaign = play.campaign
    if not campaign.unstowed or campaign.stores.carrier != group:
        return None
    drop = f"cannot lift it all: drop {campaign.unstowed:,} coins' weight."
    for m in play.moments(group):
        if wanting(m.member) and (status := play.status(m)) != Status("fresh"):
            return Refusal("L2", f"{m.member.name} is {status}{wanting(m.member)}, and they {drop}")
    return Refusal("L2", f"They {drop}")


def wanting(member: Member) -> str:
    """To follow what is wrong with a member, since that is most often the cause."""
    diets = {"food": member.food, "water": member.water}
    lacks = " and ".join(course for course, diet in diets.items() if diet.days_without)
    return f" for want of {lacks}" if lacks else ""


def _leave(play: "Play", group: Group, leg: Leg | None) -> None:
    scene = group.scene
    if scene.sheltered:
        place = scene.name or ("the town" if scene.place == "town" else "its safe place")
        Voice(play).say(events.C9_LEFT, group=group.name, place=place)
    play.set_scene(group.id, scene_on(play, scene, leg))


def enter(play: "Play", group_id: int, leg: Leg | None) -> None:
    """The group takes to the road, and may lose its way."""
    group = play.group(group_id)
    was = group.scene
    _leave(play, group, leg)
    if play.group(group_id).scene.has_water != was.has_water:
        play.lift_denials()
    if straying.check_is_due(play, play.group(group_id)):
        straying.check(play, play.group(group_id))


def set_out(play: "Play") -> bool:
    """Whether anything changed, so that the jump must be worked out afresh."""
    before = play.campaign.groups
    for group in before:
        if group.activity in TRAVEL and group.scene.place == "dungeon" and group.scene.safe:
            play.set_scene(group.id, group.scene.but(safe=False))
            Voice(play).say(events.C12_UNSAFE, group=group.name)
    for group in filter(is_travelling, before):
        route, scene = group.travel.route, group.scene
        if play.pacer:
            if scene.sheltered:
                _leave(play, group, None)
        elif route and not route[0].begun:
            play.set_travel(
                group.id, group.travel.but(route=(route[0].but(begun=True), *route[1:]))
            )
            enter(play, group.id, route[0])
        elif scene.sheltered or scene.name or straying.check_is_due(play, group):
            enter(play, group.id, None)
    return play.campaign.groups is not before


def until_change(play: "Play", group: Group) -> int | None:
    """Seconds until the ground, the pace or the kind of march is different."""
    travel, route = group.travel, () if play.pacer else group.travel.route
    if route and not route[0].left:
        return MINUTE - play.now % MINUTE
    if not is_travelling(group):
        return None
    spans = []
    if group.activity != "fly" and not travel.overlong:
        spans.append(play.settings.figures.long_day_hours * HOUR - travel.marched)
    if group.activity == "forced-march" and not play.pacer:
        calendar = play.settings.calendar
        light = calendar.is_light(play.now)
        turns_at = calendar.sun_at(play.now)[1] if light else calendar.next_sunrise(play.now)
        spans.append(turns_at - play.now)
    if route and (speed := pace(play, group).speed):
        spans.append(-(-route[0].left // speed))
    return soonest(*spans)


def cover(play: "Play", seconds: int) -> bool:
    """Before the clock moves. Whether there is any progress to take stock of afterwards."""
    moving = [group for group in play.campaign.groups if is_travelling(group)]
    speeds = [0 if play.pacer else pace(play, group).speed for group in moving]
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
        marched = travel.marched + seconds * (group.activity != "fly")
        play.set_travel(group.id, travel.but(distance=travel.distance + distance, marched=marched))
    play.keep_lineup(lineup)
    routes = (group.travel.route for group in play.campaign.groups)
    return bool(moving) or any(route and not route[0].left for route in routes)


def _here(group: Group) -> Leg:
    return Leg(land=group.scene.underfoot)


def take_stock(play: "Play") -> None:
    hours = play.settings.figures.long_day_hours
    for group in play.campaign.groups:
        travel = group.travel
        if travel.marched >= hours * HOUR and not travel.overlong:
            play.set_travel(group.id, travel.but(overlong=True))
            if group.activity == "march" and not play.pacer and play.moments(group.id):
                Voice(play).say(events.J3_OVERLONG, hours=hours)
        route = () if play.pacer else travel.route
        # A journey ends on a whole minute, so that the clock stays easy to read.
        if route and not route[0].left and (len(route) > 1 or not play.now % MINUTE):
            _reach(play, group.id, route[0], on_route=True)


def cross_hex(play: "Play", group_id: int, leg: Leg | None, label: str) -> None:
    """`leg` comes off the route if it is the route's first. `label` names it if it has no name."""
    group = play.group(group_id)
    on_route = leg in group.travel.route[:1]
    leg = leg and leg.but(label=leg.label or label)
    walk_hex(play, group_id, leg or _here(group))
    if leg:
        _reach(play, group_id, leg, on_route=on_route)


def walk_hex(play: "Play", group_id: int, leg: Leg) -> None:
    travel = straying.strayed(play.group(group_id).travel, leg, None)
    play.set_travel(group_id, travel.but(hexes=travel.hexes + 1))


def reach(play: "Play", group_id: int, leg: Leg) -> None:
    _reach(play, group_id, leg, on_route=True)


def _reach(play: "Play", group_id: int, leg: Leg, *, on_route: bool) -> None:
    group, voice = play.group(group_id), Voice(play)
    travel = group.travel.but(route=group.travel.route[on_route:])
    last, place = on_route and not travel.route, leg.label or "the end of the route"
    # Nobody can be lost and at the gates of the town that they were making for.
    revealed = travel.lost and travel.strayed and (last or _ending(play, leg) == "town")
    if last or revealed:
        play.set_activity(group_id, "rest")
    if revealed:
        voice.say(
            events.J5_REVEALED,
            group=group.name,
            place=place,
            distance=straying.astray(play, travel),
        )
        play.set_travel(group_id, straying.back_on_course(play, travel, has_route=True))
        return
    trail = (*travel.trail, leg.label)[-MOST_LEGS:] if leg.label else travel.trail
    play.set_travel(group_id, travel.but(trail=trail))
    play.set_scene(group_id, _scene_at(play, group.scene, leg, last=last))
    sites.remember(play, play.group(group_id).scene)
    if last:
        voice.say(events.J3_ARRIVED, group=group.name, place=place)
        lapses.end_push(play, group_id)
    elif leg.label and not play.pacer:
        voice.say(events.J3_REACHED, group=group.name, place=place, secret_lost=travel.lost)


def _ending(play: "Play", leg: Leg) -> Ending:
    site = sites.named(play.campaign, leg.label)
    if leg.ends_in or not site:
        return leg.ends_in or "open"
    return "town" if site.town else "safe" if site.safe else "open"


def _scene_at(play: "Play", scene: Scene, leg: Leg, *, last: bool) -> Scene:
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
