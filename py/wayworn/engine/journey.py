"""Commands about where a group is and where it is going (J)."""

from wayworn import commands as c
from wayworn.campaign import SumUpStay
from wayworn.core.clock import DAY
from wayworn.core.rulings import Refusal
from wayworn.engine import lapses, sites, straying
from wayworn.engine.map import position, routes
from wayworn.engine.map.reading import atlas_of
from wayworn.engine.play import Play
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.steps import Wait
from wayworn.rules.common import events, map_events
from wayworn.world.lands import ROAD
from wayworn.world.route import MOST_LEGS


def set_scene(play: Play, command: c.SetScene) -> None:
    scene = command.scene
    if scene.land == ROAD:
        raise Refusal("J2", "Choose the land that the road runs through.")
    group = play.group(command.group)
    if scene == group.scene:
        return
    if scene.place == "town":
        _come_to_town(play, group.id)
        if group.travel.is_turned and scene.name == group.scene.name:
            scene = scene.but(name=play.group(group.id).scene.name)
    if scene.place == "dungeon" != group.scene.place:
        Voice(play).say(events.C9_ENTERED, group=group.name, place=scene.name or "a dungeon")
    play.set_scene(command.group, scene)
    play.lift_denials()
    sites.remember(play, scene)
    position.follow_the_scene(play, group.id)
    travel = play.group(command.group).travel
    if scene.name and scene.name not in travel.trail[-1:]:
        play.set_travel(command.group, travel.but(trail=(*travel.trail, scene.name)[-MOST_LEGS:]))
    outdoors = scene.place == "wilderness"
    words = (
        scene.name,
        scene.underfoot if outdoors else scene.place,
        f"{scene.terrain.replace('-', ' ')} ground" * (scene.terrain != "normal"),
        ("water" if scene.has_water else "no water") * (scene.place != "town"),
        "no grazing" * (outdoors and not scene.grazing),
        "safe" * scene.safe,
    )
    Voice(play).say(events.C9_SCENE, scene=", ".join(filter(None, words)))
    if group.scene.safe and not scene.sheltered:
        Voice(play).say(events.C12_UNSAFE, group=group.name)


def set_route(play: Play, command: c.SetRoute) -> None:
    travel, lands = play.group(command.group).travel, {land.name for land in play.settings.lands}
    if len(command.route) > max(MOST_LEGS, len(travel.route)):
        raise Refusal("J3", f"A route has at most {MOST_LEGS} legs.")
    for leg in command.route:
        if leg.land not in lands and leg not in travel.route:
            raise Refusal("J2", f"There is no land called {leg.land}.")
    if command.route == travel.route:
        return
    routes.change_to(play, command.group, straying.rerouted(travel, command.route))
    Voice(play).say(
        events.C9_ROUTE if command.route else events.C9_NO_ROUTE, legs=len(command.route)
    )
    if not command.route:
        lapses.end_push(play, command.group)


def set_pace(play: Play, command: c.SetPace) -> None:
    group, way = play.group(command.group), play.way
    if command.pace is not None and command.pace not in way.paces:
        raise Refusal("J3", f"These rules have no {command.pace} pace.")
    if command.foraging and not way.forages:
        raise Refusal("J3", "Under these rules nobody forages on the move.")
    old = group.travel
    new = old.but(**command.model_dump(exclude={"group"}, exclude_none=True))
    new = new.but(push=min(new.push, len(way.pushes) - 1))
    if command.pace == way.pace_of(group):
        new = new.but(pace=old.pace)
    said = {
        way.pushes[new.push]: new.push != old.push,
        f"{new.pace} pace": new.pace != old.pace,
        "foraging on the way" if new.foraging else "no foraging": new.foraging != old.foraging,
        "by air" if new.by_air else "by land": new.by_air != old.by_air,
        "guided" if new.guided else "no guide": new.guided != old.guided,
    }
    if new != old:
        play.set_travel(group.id, new)
        changes = ", ".join(words for words, changed in said.items() if changed)
        Voice(play).say(events.J3_PACE, group=group.name, changes=changes)


def find_the_way(play: Play, command: c.FindTheWay) -> None:
    Voice(play).say(events.J5_BEARINGS, group=play.group(command.group).name)
    put_on_course(play, command.group)


def _come_to_town(play: Play, group_id: int) -> None:
    """Nobody is lost in one (C12). Any ground gone astray tells of that by itself."""
    group = play.group(group_id)
    if group.travel.lost and not (group.travel.strayed or group.travel.is_turned):
        Voice(play).say(events.C12_NOT_LOST, group=group.name)
    put_on_course(play, group_id)


def put_on_course(play: Play, group: int) -> None:
    travel = play.group(group).travel
    if travel.strayed:
        Voice(play).say(events.J5_FOUND, distance=play.way.length(travel.strayed))
    if travel.is_turned and travel.at:
        Voice(play).say(map_events.M5_FOUND, place=atlas_of(play.campaign).title(travel.at))
    if travel.lost:
        position.find_bearings(play, group)
    if play.group(group).travel.trail != travel.trail and not travel.is_turned:
        play.set_scene(group, play.group(group).scene.but(name=""))
    if travel.strayed:
        straying.stand_corrected(play, group)


def set_weather(play: Play, command: c.SetWeather) -> None:
    play.change(weather=command.weather)
    play.lift_denials()
    Voice(play).say(events.J4_SET, weather=command.weather.name)


def set_encounter_tables(play: Play, command: c.SetEncounterTables) -> None:
    if {*command.tables} != {*play.campaign.encounter_tables}:
        play.change(encounter_tables=command.tables)
        Voice(play).say(events.J6_TABLES)


def put_away_encounters(play: Play, command: c.PutAwayEncounters) -> None:
    cards = enumerate(play.campaign.encounters)
    play.change(encounters=tuple(one for n, one in cards if command.card not in (None, n)))


def stay(play: Play, command: c.Stay) -> None:
    _come_to_town(play, command.group)
    group = play.group(command.group)
    town = group.scene.moved_to("town", play.land(group.scene.land)).but(safe=True)
    # The town is not the dungeon that they came from.
    play.set_scene(group.id, town.but(name="") if group.scene.place == "dungeon" else town)
    play.set_activity(group.id, "rest")
    play.lift_denials()
    here = play.moments(group.id)
    lapses.end_own_activities(play, lapses.of_group(play, group.id))
    wounds = tuple((m.who, m.member.damage) for m in here if m.member.damage)
    play.then(
        Wait(seconds=command.days * DAY, activity="rest", group=group.id),
        SumUpStay(group=group.id, began=play.now, wounds=wounds),
    )
