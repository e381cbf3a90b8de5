"""Seeded journeys of every kind, and the ways in which a referee can play one."""

from itertools import groupby
from random import Random

from tests.examples.driver import Game
from tests.forecast import brute
from tests.forecast.parties import HORSE
from wayworn import commands as c
from wayworn.campaign import Campaign, Follow, Timer
from wayworn.core.clock import DAY, HOUR, MINUTE
from wayworn.core.rulings import Refusal
from wayworn.core.work import finish
from wayworn.engine import Play, apply, remainders
from wayworn.forecast.dice import KindDice
from wayworn.forecast.route import Trip
from wayworn.party.supplies import Stores
from wayworn.rules.animals.events import B2_FATIGUED
from wayworn.rules.api.action import Action
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.one_ring.journey import JourneyLeg, SetWay
from wayworn.rules.one_ring.road import Journey
from wayworn.rules.travel_points.travel import Cross
from wayworn.world.calendar import SEASONS, Calendar, Month
from wayworn.world.lands import LANDS
from wayworn.world.route import Leg
from wayworn.world.weather import WEATHER_TABLES

MULE = "animal Bill species=Mule"
RIDER = f"animal Dapple {HORSE}; character A rides=Dapple"
PARTIES = {
    "walking": "rules wsg; character A; character B move=30",
    "encumbered": "rules dsg; character A carries=1000; character B",
    "enduring": "rules die-hard; character A carries=1400 con=15; character B",
    "mounted": f"rules wsg animals; {RIDER}; {MULE}",
    "flying": "rules wsg animals; flyer Wing species=Griffon; character A rides=Wing",
    "points": "rules travel-points; character A; character B move=30",
    "points-mounted": f"rules travel-points animals; {RIDER}; {MULE}",
    "ring": "rules one-ring; character A; character B",
    "ring-mounted": f"rules one-ring; {MULE}; character A rides=Bill",
}
WEATHERS = tuple({one.effects: one for table in WEATHER_TABLES for one in table.entries}.values())


def any_calendar(rng):
    """One season, or a new one every other day."""
    months = [Month(name=name, days=2, season=name) for name in SEASONS] * rng.randint(0, 1)
    return Calendar(season=rng.choice(SEASONS), months=months, offset=rng.randrange(8))


def tires(campaign):
    """Pushed far enough, an animal tires whatever the dice, and the law promises nothing."""
    trip, said = Trip(campaign, 0), []
    record = trip.play.record
    trip.play.record = lambda event, *rest: (said.append(event), record(event, *rest))
    finish(trip.travel())
    return B2_FATIGUED in said


def any_journey(kind, seed):
    """The weather is not rolled, since the kindest roll is not always a fair day."""
    rng, game = Random(f"{kind} {seed}"), Game(PARTIES[kind])
    loads = rng.random() < 0.5
    game.configure(calendar=any_calendar(rng), loads=loads, getting_lost=True, wandering=True)
    if kind in ("encumbered", "enduring") and not loads:
        game.edit("A", encumbrance="severe", move=20)
    game.dice, hexes = KindDice(), game.play.way.unit == "hex"
    game.send(c.SetWeather(weather=rng.choice(WEATHERS)))
    food, water = rng.choice([3, 12, 20]), rng.choice([2, 6, 12])
    stores = Stores(counted=rng.random() < 0.7, food=food, water=water, fodder=8)
    game.send(c.SetStores(stores=stores))
    if hours := rng.choice([0, 0, 1, 5, 14, 22]):
        game.finish(c.Pass(count=hours, unit="hour", activity="rest"))
    lengths = (40, 75) if kind == "flying" else (1.5, 4, 7, 11)
    route = [
        Leg(land=rng.choice(LANDS).name, miles=rng.choice(lengths), label=rng.choice(["", f"{n}"]))
        for n in range(rng.randint(3, 6) if hexes else rng.randint(2, 3))
    ]
    route = [
        leg.but(miles=5 * leg.miles, aboard=rng.choice([18, 36, 50]))
        if game.play.land(leg.land).afloat
        else leg
        for leg in route
    ]
    if any(leg.aboard for leg in route):
        # Nothing grazes afloat, and a mount that lands starving never sets out.
        game.send(c.SetStores(stores=stores.but(fodder=8 if loads else 60)))
    push = rng.choice([0, rng.randrange(1, len(game.play.way.pushes))])
    game.send(c.SetRoute(route=route))
    game.send(c.SetPace(push=push, by_air=kind == "flying"))
    if kind == "ring-mounted":
        game.send(SetWay(riding=True))
    while push and tires(game.campaign):
        push -= 1
        game.send(c.SetPace(push=push))
    return game.campaign, rng


class Traveller:
    """With `rng`, timers pause the clock at odd times, and each pause is met in any way."""

    def __init__(self, campaign, rng=None):
        self.campaign, self.rng, self.arrived = campaign, rng, None
        for _ in range(6 if rng else 0):
            minutes = rng.randint(1, rng.choice([8 * HOUR, 2 * DAY]) // MINUTE)
            self.send(c.StartTimer(timer=Timer(name="Pause", left=minutes * MINUTE)))

    @property
    def route(self):
        return self.campaign.groups[0].travel.route

    def send(self, command):
        self.campaign, _ = apply(self.campaign, command, KindDice())
        if not (self.route or self.arrived):
            self.arrived = self.campaign.now

    def tap(self, command, *, stoppable=True):
        """False if it was stopped midway. Nobody stops in a hex, since that gives it up (C11)."""
        self.send(command)
        while halt := self.campaign.halt:
            way = self.rng and halt.kind == "paused" and self.rng.randrange(4)
            steps = remainders.foremost(self.campaign.agenda)
            if way == 1:
                self.campaign = Campaign.model_validate_json(self.campaign.model_dump_json())
            elif way == 2:
                self.send(c.SetActivity(activity="fight"))
                self.send(c.EndFight())
            elif way == 3 and stoppable and not any(isinstance(one, Action) for one in steps):
                self.send(c.Stop())
                return False
            if self.campaign.halt:
                self.send(brute.answer(self.campaign))
        return True

    def camp(self):
        while not self.tap(PitchCamp()):
            pass


def to_the_end(party, trip):
    while party.route and party.campaign.now <= trip.play.now:
        party.tap(Follow())


def by_leg(party, trip):
    while party.route and party.campaign.now <= trip.play.now:
        party.tap(Follow(until="leg"))


def by_day(party, trip):
    while party.route and party.campaign.now < trip.play.now:
        try:
            if not party.tap(Follow(until="dusk")):
                continue
        except Refusal as refusal:
            if "Make camp" not in refusal.reason:
                raise
        if party.route:
            party.camp()


def timetable(trip):
    """Each camp, and between them each stretch of one activity with the instant that it ends."""
    camp_ends = 0

    def doing(period):
        nonlocal camp_ends
        if isinstance(step := period.context.step, PitchCamp):
            camp_ends = period.at + step.seconds
        return "camp" if period.at < camp_ends else period.context.groups[0].activity

    told = (one for one in trip.timeline if one.seconds or isinstance(one.context.step, PitchCamp))
    for activity, periods in groupby(told, doing):
        *_, last = periods
        yield activity, last.at + last.seconds


def by_the_clock(party, trip):
    """An hour at a time, for the plan's hours."""
    for activity, ends in timetable(trip):
        while party.campaign.now < ends:
            if activity == "camp":
                party.camp()
            else:
                minutes = -(-min(HOUR, ends - party.campaign.now) // MINUTE)
                party.tap(c.Pass(count=minutes, unit="minute", activity=activity))


def by_hex(party, trip):
    for activity, ends in timetable(trip):
        while party.campaign.now < ends:
            if activity == "march" and party.route[0].aboard:
                party.tap(Follow(until="leg"))
            elif activity == "march":
                party.tap(Cross(land=party.route[0].land))
            else:
                party.camp()


def by_marching_test(party, trip):
    while party.route:
        if party.route[0].aboard:
            party.tap(Follow(until="leg"))
            continue
        hexes = min(len(party.route), party.rng.randint(1, 4) if party.rng else 3)
        riding = Play(party.campaign).group_track(0, Journey).riding
        party.tap(JourneyLeg(hexes=hexes, riding=riding, forced=bool(trip.push)))


def ways_to_play(kind):
    if kind.startswith("ring"):
        return to_the_end, by_leg, by_marching_test
    return to_the_end, by_leg, by_day, by_hex if kind.startswith("points") else by_the_clock
