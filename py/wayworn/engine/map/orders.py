"""The referee's commands about the map (M)."""

from wayworn import map_commands as c
from wayworn.core.rulings import Refusal
from wayworn.core.work import finish
from wayworn.engine import journey, lapses, remainders, road
from wayworn.engine.activities import take_up
from wayworn.engine.map import arriving, legs, marks, position, routes, veering, wayfinding
from wayworn.engine.map.reading import atlas_of, hex_labelled
from wayworn.engine.play import Play
from wayworn.party.activity import TRAVEL
from wayworn.party.group import Group
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import events, map_events
from wayworn.world.atlas import Atlas, titled
from wayworn.world.hexes import Hex
from wayworn.world.lands import MOST_LANDS, ROAD
from wayworn.world.map import Map
from wayworn.world.patches import MOST_IN_A_PATCH, hexes_in, patch_of
from wayworn.world.route import Leg, in_hexes


def set_map(play: Play, command: c.SetMap) -> None:
    before, old = play.campaign, play.campaign.map
    new = old.but(entered="", revealed="", marks=()) if command.afresh else old
    given = {name: getattr(command, name) for name in Map.model_fields.keys() & vars(command)}
    new = new.but(**{name: value for name, value in given.items() if value is not None})
    _add_lands(play, command)
    if new == old and play.campaign is before and not command.afresh:
        return
    _check_at_leisure(play)
    for group in before.groups:
        # What they have seen while lost has no place on another grid.
        if group.travel.wandered and (command.afresh or new.layout != old.layout):
            journey.put_on_course(play, group.id)
    play.change(map=new if command.afresh else new.but(entered=play.campaign.map.entered))
    rekeyed = new.key != old.key and new.key.digest
    Voice(play).say(map_events.M1_SET if rekeyed else map_events.M1_SAVED)
    for group in play.campaign.groups:
        _refit(play, group, Atlas(old), stays=not command.afresh)


def _add_lands(play: Play, command: c.SetMap) -> None:
    added = {land.name: land for land in command.new_lands if not play.has_land(land.name)}
    if len(lands := (*play.settings.lands, *added.values())) > MOST_LANDS:
        raise Refusal("J2", f"A campaign has at most {MOST_LANDS} lands.")
    if added:
        play.change(settings=play.settings.but(lands=lands))
    ground = command.key and command.key.ground
    for name in (*(ground.lands[1:] if ground else ()), *filter(None, [command.usual_land])):
        _check_land(play, name)


def _check_land(play: Play, name: str) -> None:
    if name == ROAD:
        raise Refusal("J2", "Choose the land that the road runs through.")
    if not play.has_land(name):
        raise Refusal("J2", f"There is no land called {name}.")


def _check_at_leisure(play: Play) -> None:
    """A hex that is paid for by the point or by the day must end where it was going."""
    remainders.besides_following(play.agenda)


def _refit(play: Play, group: Group, was: Atlas, *, stays: bool = True) -> None:
    """The group's scene, trail and way, after the map has changed under it."""
    atlas, trip, scene = atlas_of(play.campaign), group.travel, group.scene
    named_for = was.map.labels.read(scene.name)
    if not (stays and trip.at and trip.believed and atlas.land(trip.at)):
        if trip.at:
            route = tuple(leg for leg in trip.route if not leg.at)
            trail = tuple(one for one in trip.trail if not was.map.labels.read(one))
            trip = trip.but(at=None, heading=None, wandered=(), route=route, trail=trail)
            play.put_group(group.but(travel=trip, scene=scene.but(name="") if named_for else scene))
        return
    if atlas.map.labels != was.map.labels:
        hexes = ((one, was.map.labels.read(one)) for one in trip.trail)
        trail = tuple(atlas.label(found[0]) if found else one for one, found in hexes)
        play.set_travel(group.id, trip.but(trail=trail))
    if named_for and named_for[0] == trip.believed:
        if scene.place != "dungeon" and _lie_of(atlas, trip.at) != _lie_of(was, trip.at):
            _stand_in(play, group.id, trip.at, on_road=scene.on_road)
        title = titled(atlas.label(trip.believed), atlas.name(trip.at))
        if title != titled(was.label(trip.believed), was.name(trip.at)):
            play.set_scene(group.id, play.group(group.id).scene.but(name=title))
    routes.plan_afresh(play, group.id)
    if (route := play.group(group.id).travel.route) and route[0].at and route[0].begun:
        play.set_scene(group.id, road.scene_on(play, play.group(group.id).scene, route[0]))
    if veering.is_balked(play, group.id):
        arriving.reveal(play, group.id)


def _lie_of(atlas: Atlas, at: Hex) -> object:
    return atlas.land(at), atlas.is_town(at), atlas.has_river(at)


def _stand_in(play: Play, group: int, at: Hex, *, on_road: bool) -> None:
    """The scene that a hex gives, but for its name."""
    atlas, old = atlas_of(play.campaign), play.group(group).scene
    leg = legs.onto(atlas, Leg(), None, at)
    leg = leg.but(land=ROAD, country=leg.land) if on_road else leg
    scene = road.scene_on(play, old.but(predates_lands=False), leg).but(name=old.name)
    place = scene.but(place="town") if leg.ends_in == "town" else scene
    play.set_scene(group, place.but(safe=leg.ends_in != "open"))
    play.lift_denials()


def edit_hex(play: Play, command: c.EditHex) -> None:
    at, was, old = command.at, atlas_of(play.campaign), play.campaign.map.mark(command.at)
    if not (command.land or was.land(at)):
        raise Refusal("M1", f"{was.label(at)} is not on the map. Give it a land to add it.")
    bare = Atlas(was.map.but(marks=(old.but(land=None, name=None, town=None),)))
    mark = marks.with_notes(was, old, command.notes, command.notes_shown)
    if command.land not in (None, was.land(at)):
        _check_land(play, str(command.land))
        mark = mark.but(land=None if command.land == bare.land(at) else command.land)
        mark = mark.but(visit=mark.visit.but(has_water=None))
    if command.name not in (None, was.name(at)):
        mark = mark.but(name=None if command.name == bare.name(at) else command.name)
    if command.town not in (None, was.is_town(at)):
        mark = mark.but(town=None if command.town == bare.is_town(at) else command.town)
    if mark == old:
        return
    marks.keep(play, mark)
    Voice(play).say(map_events.M1_EDITED, place=was.label(at))
    atlas = atlas_of(play.campaign)
    if reshaped := _lie_of(atlas, at) != _lie_of(was, at):
        _check_at_leisure(play)
    for group in play.campaign.groups:
        if reshaped:
            _refit(play, group, was)
        elif group.travel.at == at and atlas.name(at) != was.name(at):
            _rename(play, group.id)


def _rename(play: Play, group_id: int) -> None:
    group, atlas = play.group(group_id), atlas_of(play.campaign)
    if group.travel.at and (believed := hex_labelled(play.campaign, group.scene.name)):
        name = titled(atlas.label(believed), atlas.name(group.travel.at))
        play.set_scene(group.id, group.scene.but(name=name))


def put_at(play: Play, command: c.PutAt) -> None:
    atlas, at = atlas_of(play.campaign), command.at
    if not atlas.land(at):
        raise Refusal("M1", f"{atlas.label(at)} is not on the map.")
    _check_at_leisure(play)
    before = play.group(command.group)
    play.set_travel(before.id, before.travel.but(route=(), heading=None))
    journey.put_on_course(play, before.id)
    step = legs.onto(atlas, Leg(at=at), None, at)
    if play.group(before.id).travel.trail[-1:] == (atlas.label(at),):
        trip = play.group(before.id).travel
        play.set_travel(before.id, trip.but(trail=trip.trail[:-1]))
    position.step_in(play, before.id, step)
    _stand_in(play, before.id, at, on_road=False)
    if play.group(before.id) == before:
        return
    Voice(play).say(map_events.M1_PUT, group=before.name, place=atlas.title(at))
    if before.travel.route:
        lapses.end_push(play, before.id)
    if before.scene.safe and not play.group(before.id).scene.sheltered:
        Voice(play).say(events.C12_UNSAFE, group=before.name)


def go(play: Play, command: c.Go) -> None:
    _check_at_leisure(play)
    before = play.group(command.group)
    found = command if command.path else finish(wayfinding.plan(play, command))
    if before.activity in TRAVEL and (before.activity == "fly") != (command.by == "air"):
        take_up(play, before.id, "fly" if command.by == "air" else "march")
    routes.take(play, found, wayfinding.route_for(play, found))
    if play.group(before.id) == before:
        return
    known, goal = atlas_of(play.campaign, secrets=False), found.path[-1]
    by = "" if command.by == "land" else f", by {command.by}"
    Voice(play).say(map_events.M3_PLANNED, group=before.name, place=known.title(goal), by=by)
    play.rulings[-1] = play.rulings[-1]._replace(secret=not known.land(goal))
    if veering.is_balked(play, before.id):
        arriving.reveal(play, before.id)


def reveal(play: Play, command: c.Reveal) -> None:
    chart, atlas = play.campaign.map, atlas_of(play.campaign)
    old, chosen = hexes_in(chart.revealed), {*command.hexes}
    if command.shown and (off := [at for at in command.hexes if not atlas.land(at)]):
        raise Refusal("M6", f"{atlas.label(off[0])} is not on the map.")
    new = old | chosen if command.shown else old - chosen
    if len(new) > MOST_IN_A_PATCH:
        raise Refusal("M6", f"At most {MOST_IN_A_PATCH:,} hexes can be shown.")
    if changed := new ^ old:
        play.change(map=chart.but(revealed=patch_of(new)))
        words = atlas.label(min(changed)) if len(changed) == 1 else in_hexes(len(changed))
        event = map_events.M6_REVEALED if command.shown else map_events.M6_HIDDEN
        Voice(play).say(event, hexes=words)
