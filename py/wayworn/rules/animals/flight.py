"""Turns aloft, rest on the ground, and the dive when a flying mount tires (F1 to F7)."""

from typing import Literal

from wayworn.clock import TURN
from wayworn.model import Frozen, Seconds
from wayworn.party.beasts import Band
from wayworn.party.people import Character
from wayworn.party.standing import Condition, Standing
from wayworn.rules.animals.options import AnimalOptions
from wayworn.rules.base import Obstacle, Tracker
from wayworn.rules.moment import Moment

GLIDE_YARDS = 100


class Flight(Frozen):
    kind: Literal["flight"] = "flight"
    aloft: bool = False
    flown: Seconds = 0
    rested: Seconds = 0
    overran: bool = False
    at_risk: Seconds = 0  # of the present turn
    fatigued: bool = False


def band(m: Moment) -> Band:
    species = m.flyer.species
    load = m.flyer.band_within(species.normal_load, species.max_load)
    return "overloaded" if load == "heavy" and species.max_load == species.normal_load else load


def safe_time(m: Moment) -> int:
    turns = m.flyer.species.safe_turns
    if band(m) == "heavy":
        turns -= max(1, turns // m.table.options(AnimalOptions).heavy_flight_loses_one_in)
    return turns * TURN


def safe_left(track: Flight, m: Moment) -> int:
    return 0 if track.overran or track.fatigued else max(0, safe_time(m) - track.flown)


def tires_on(m: Moment) -> int:
    """At or under this on a d10 (F2)."""
    return max(0, 10 - m.flyer.species.rest_turns)


def rest_needed(track: Flight, m: Moment) -> int:
    return m.flyer.species.rest_turns * TURN * (3 if track.fatigued else 1)


def dive_yards(m: Moment) -> int:
    return max(0, m.flyer.altitude_yards - (0 if m.flyer.kept_aloft else GLIDE_YARDS))


def _come_down(m: Moment) -> None:
    yards = dive_yards(m)
    m.warn("F5.dived" if yards else "F5.landed", yards=yards)
    for who in m.riders if yards else ():
        _buffet(m.table.moment(who), yards)


def _buffet(rider: Moment, yards: int) -> None:
    sheet = rider.member.sheet
    straps = sheet.straps if isinstance(sheet, Character) else "lower"
    if straps == "none":
        damage, event = rider.total("F6", "Thrown, plus 10", 3, 10) + 10, "F6.thrown"
    else:
        damage, event = rider.total("F6", "Buffeting", yards // 10, 2), "F6.buffeted"
        if straps == "full" or (isinstance(sheet, Character) and sheet.airborne_riding):
            damage, event = damage // 2, "F6.braced"
    rider.hurt(damage)
    rider.warn(event, damage=damage, hp=rider.standing.hp)


class FlightTracker(Tracker[Flight]):
    track = Flight
    sheets = ("flyer",)

    def condition(self, track: Flight, m: Moment) -> Condition:
        return "fatigued" if track.fatigued else "fresh"

    def adjust(self, track: Flight, m: Moment, standing: Standing) -> None:
        rate = 0 if band(m) == "overloaded" else m.flyer.species.move[band(m) == "heavy"]
        standing.move = round(rate * 2 / 3, 1) if track.fatigued else rate

    def hindrance(self, track: Flight, m: Moment) -> Obstacle | None:
        if band(m) == "overloaded":
            return Obstacle("F1", "will not take off above its maximum load")
        if track.fatigued:
            return Obstacle("F7", "refuses to fly until it has rested", forceable=True)
        return None

    def due(self, track: Flight, m: Moment) -> int | None:
        if m.activity == "fly":
            return safe_left(track, m) or TURN - track.at_risk
        return self.rest_owed(track, m) or None

    def spend(self, track: Flight, m: Moment, seconds: int) -> Flight:
        if m.activity != "fly":
            rested = track.rested + seconds if self.rest_owed(track, m) else 0
            return track.but(aloft=False, rested=rested)
        safe = safe_left(track, m)
        if not safe:
            return track.but(aloft=True, overran=True, rested=0, at_risk=track.at_risk + seconds)
        if safe == seconds:
            m.warn("F2.limit", percent=10 * tires_on(m))
        return track.but(aloft=True, flown=track.flown + seconds)

    def settle(self, track: Flight, m: Moment) -> Flight:
        if track.rested >= rest_needed(track, m):
            m.say("F7.recovered" if track.fatigued else "F3.rested")
            return Flight()
        if track.at_risk < TURN:
            return track
        if not m.check("F2", "Tiring aloft", tires_on(m), sides=10):
            m.say("F2.held")
            return track.but(at_risk=0)
        track = Flight(fatigued=True)
        m.warn("F2.fatigued", rest=rest_needed(track, m))
        _come_down(m)
        return track

    def safe_for(self, track: Flight, m: Moment) -> int | None:
        return safe_left(track, m) if m.activity == "fly" and tires_on(m) else None

    def rest_owed(self, track: Flight, m: Moment) -> int:
        spent = track.flown or track.overran or track.fatigued
        return rest_needed(track, m) - track.rested if spent else 0
