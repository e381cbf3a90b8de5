"""Turns aloft, rest on the ground, and the dive when a flying mount tires (F1 to F7)."""

from typing import Literal

from wayworn.core.clock import TURN
from wayworn.core.model import Count, Seconds, Track
from wayworn.party.activity import Activity
from wayworn.party.beasts import Band
from wayworn.party.standing import Condition, Standing
from wayworn.rules.animals import events
from wayworn.rules.animals.options import AnimalOptions
from wayworn.rules.animals.sheet import Riding
from wayworn.rules.animals.species import wings
from wayworn.rules.api.action import MemberAction
from wayworn.rules.api.beasts import BeastTracker
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Table
from wayworn.rules.api.tracker import Obstacle

GLIDE_YARDS = 100


class Flight(Track):
    kind: Literal["flight"] = "flight"
    aloft: bool = False
    flown: Seconds = 0
    rested: Seconds = 0
    overran: bool = False
    at_risk: Seconds = 0  # of the present turn
    fatigued: bool = False


def band(m: Moment) -> Band:
    species = m.flyer.species
    load = m.band(species.normal_load, species.max_load)
    return "overloaded" if load == "heavy" and species.max_load == species.normal_load else load


def safe_time(m: Moment) -> int:
    turns = wings(m.flyer.species).safe_turns
    if band(m) == "heavy":
        turns -= max(1, turns // m.options(AnimalOptions).heavy_flight_loses_one_in)
    return turns * TURN


def safe_left(track: Flight, m: Moment) -> int:
    return 0 if track.overran or track.fatigued else max(0, safe_time(m) - track.flown)


def tires_on(m: Moment) -> int:
    """At or under this on a d10 (F2)."""
    return max(0, 10 - wings(m.flyer.species).rest_turns)


def rest_needed(track: Flight, m: Moment) -> int:
    return wings(m.flyer.species).rest_turns * TURN * (3 if track.fatigued else 1)


def dive_yards(m: Moment) -> int:
    return max(0, m.flyer.altitude_yards - (0 if m.flyer.kept_aloft else GLIDE_YARDS))


def _come_down(m: Moment) -> None:
    """It ends on the ground, and so does any order to force it (F5)."""
    yards = dive_yards(m)
    m.say(events.F5_DIVED if yards else events.F5_LANDED, yards=yards)
    m.amend(coping=None, sheet=m.flyer.but(kept_aloft=False))
    for who in m.riders if yards else ():
        m.befall(who, Dive(who=who, yards=yards))


class Dive(MemberAction):
    """What it does to one rider (F6)."""

    kind: Literal["dive"] = "dive"
    yards: Count

    def perform(self, table: Table) -> None:
        rider = table.moment(self.who)
        riding, standing = rider.part(Riding), rider.standing
        if not rider.member.mounted:
            return
        if riding.straps == "none":
            damage, event = (
                rider.total("F6", "Thrown, plus 10", 3, 10, "low") + 10,
                events.F6_THROWN,
            )
            rider.amend(mounted=False)
        else:
            damage, event = (
                rider.total("F6", "Buffeting", self.yards // 10, 2, "low"),
                events.F6_BUFFETED,
            )
            if riding.straps == "full" or riding.airborne_riding:
                damage, event = damage // 2, events.F6_BRACED
        left = standing.hp - damage
        left = max(0, left) if standing.own_points else left
        rider.say(event, damage=damage, unit=standing.unit, hp=left)
        table.strike(self.who, damage)


class FlightTracker(BeastTracker[Flight]):
    track = Flight
    sheets = ("flyer",)

    def condition(self, track: Flight, m: Moment) -> Condition:
        return "fatigued" if track.fatigued else "fresh"

    def adjust(self, track: Flight, m: Moment, standing: Standing) -> None:
        species = m.flyer.species
        rate = {"overloaded": 0, "heavy": wings(species).heavy_rate}.get(band(m), species.rate)
        standing.move = round(rate * 2 / 3, 1) if track.fatigued else rate

    def hindrance(self, track: Flight, m: Moment) -> Obstacle | None:
        if band(m) == "overloaded":
            return Obstacle("F1", "will not take off above its maximum load")
        if track.fatigued:
            return Obstacle("F7", "refuses to fly until it has rested", forceable=True)
        return None

    def diversion(self, track: Flight, m: Moment) -> Activity | None:
        """It stays aloft under riders who fight (F5)."""
        if not m.riders or m.member.activity:
            return None
        doing, flying = m.riders_doing, "fly" in (m.group_activity, m.before_fight)
        return (
            "fly" if "fight" in doing and (track.aloft or (flying and not track.fatigued)) else None
        )

    def begin(self, track: Flight, m: Moment) -> Flight:
        if track.aloft and m.activity != "fly":
            m.say(events.F3_ALIGHTS)
            return track.but(aloft=False)
        return track

    def due(self, track: Flight, m: Moment) -> int | None:
        if m.activity == "fly":
            return safe_left(track, m) or TURN - track.at_risk
        return self.rest_owed(track, m) or None

    def spend(self, track: Flight, m: Moment, seconds: int) -> Flight:
        if m.activity != "fly":
            rested = track.rested + seconds if self.rest_owed(track, m) else 0
            return track.but(rested=rested)
        safe = safe_left(track, m)
        if not safe:
            return track.but(aloft=True, overran=True, rested=0, at_risk=track.at_risk + seconds)
        if safe == seconds:
            m.say(events.F2_LIMIT, percent=10 * tires_on(m))
        return track.but(aloft=True, flown=track.flown + seconds)

    def settle(self, track: Flight, m: Moment) -> Flight:
        if track.rested >= rest_needed(track, m):
            m.say(events.F7_RECOVERED if track.fatigued else events.F3_RESTED)
            return Flight()
        if track.at_risk < TURN:
            return track
        if not m.chance("F2", "Tiring aloft", tires_on(m), sides=10):
            m.say(events.F2_HELD)
            return track.but(at_risk=0)
        track = Flight(fatigued=True)
        m.say(events.F2_FATIGUED, rest=rest_needed(track, m))
        _come_down(m)
        return track

    def safe_for(self, track: Flight, m: Moment) -> int | None:
        return safe_left(track, m) if m.activity == "fly" and tires_on(m) else None

    def rest_owed(self, track: Flight, m: Moment) -> int:
        spent = track.flown or track.overran or track.fatigued
        return rest_needed(track, m) - track.rested if spent else 0
