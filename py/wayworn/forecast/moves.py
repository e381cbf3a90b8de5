"""One jump of the engine for one member, with every way that it can end. Each is worked out once.

Tracks count seconds spent and never instants, so a jump holds at any hour and for any equal member.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from wayworn import registry
from wayworn.campaign import Campaign, Settings, Traveller
from wayworn.engine import agenda, time
from wayworn.forecast.dice import ExhaustiveDice
from wayworn.forecast.solo import Setting, Solo
from wayworn.party.standing import CONDITIONS, Condition
from wayworn.rules.moment import Moment
from wayworn.rulings import Refusal

Members = tuple[Traveller, ...]
Marks = frozenset[tuple[int, str]]  # a member's id, with a condition reached or a grave ruling
Seat = tuple[tuple[bool, str], ...]  # for each passenger: are they borne, and what are they doing
MOST_REMEMBERED = 20_000


class State:
    """Equal members are one object, so that cases merge by identity."""

    __slots__ = ("conditions", "kin", "marks", "members", "moves", "reach")

    def __init__(
        self, members: Members, conditions: tuple[Condition, ...], kin: dict[Members, "State"]
    ) -> None:
        self.kin = kin  # every state with the same passengers, which saves hashing them again
        self.members = members  # those being worked out, and then their passengers
        self.conditions = conditions  # of those being worked out
        self.marks: Marks = frozenset(
            (one.id, each)
            for one, condition in zip(members, conditions, strict=False)
            for each in CONDITIONS[1 : CONDITIONS.index(condition) + 1]
        )
        self.reach: dict[Stage, int] = {}  # seconds until something is due
        self.moves: dict[tuple[Stage, int, bool], Move] = {}


class Outcome(NamedTuple):
    state: State
    ways: int
    alarms: Marks


class Move:
    __slots__ = ("during", "hurt", "idle", "out_of", "outcomes", "ready", "seat", "seconds")

    seconds: int
    ready: Members  # as they set out
    during: tuple[Condition, ...]
    seat: Seat
    idle: bool  # an animal that is not exhausted rests while its group works
    outcomes: tuple[Outcome, ...]
    out_of: int
    hurt: dict[int, Fraction]  # the damage that each rider of a flyer can expect


class Stage:
    """A setting as one object, which is quick to look up."""

    def __init__(self, world: "World", setting: Setting) -> None:
        self.world, self.setting = world, setting
        self.campaign = setting.within(world.solo.blank)

    def move(self, state: State, most: int, dawn: bool) -> Move:
        """The next jump, of at most these seconds. `dawn` is whether they end at dawn."""
        reach = state.reach.get(self, most)
        move = state.moves.get((self, min(reach, most), dawn and reach >= most))
        if move is None:
            work = self.world.step if self.setting.step else self.world.jump
            move = work(self, state, most, dawn)
            state.moves[self, move.seconds, dawn and move.seconds == most] = move
        return move


class World:
    """Remembers every state and jump met under one campaign's settings."""

    def __init__(self, settings: Settings, longest_rest: int, exact: int | None) -> None:
        self.solo = Solo(Campaign(name="-", settings=settings, seed=""))
        self.longest_rest = longest_rest
        self.exact = exact  # the member who keeps every detail
        self.states: dict[Members, dict[Members, State]] = {}  # by passengers, then the rest
        self.stages: dict[Setting, Stage] = {}
        self.moves_made = 0

    def stage(self, setting: Setting) -> Stage:
        found = self.stages.get(setting)
        if found is None:
            found = self.stages[setting] = Stage(self, setting)
        return found

    def state(self, members: Members, live: int) -> State:
        passengers = members[live:]
        return self._state(members[:live], passengers, self.states.setdefault(passengers, {}))

    def _state(self, live: Members, passengers: Members, kin: dict[Members, State]) -> State:
        found = kin.get(live)
        if found is None:
            plain = tuple(map(self._blurred, live))
            if any(new is not old for new, old in zip(plain, live, strict=True)):
                found = self._state(plain, passengers, kin)
            else:
                found = State(live + passengers, self.solo.conditions(live), kin)
            kin[live] = found
        return found

    def _blurred(self, member: Traveller) -> Traveller:
        if member.id == self.exact or not member.tracks:
            return member
        if member.dead:
            return member.but(tracks=(), damage=0, coping=None)
        for tracker in registry.trackers(self.solo.rules, member.sheet.kind):
            for track in member.tracks:
                if type(track) is tracker.track:
                    plain = tracker.blur(track, self.longest_rest)
                    if plain is not track:
                        tracks = tuple(plain if one is track else one for one in member.tracks)
                        member = member.but(tracks=tracks)
        return member

    def jump(self, stage: Stage, state: State, most: int, dawn: bool) -> Move:
        solo, move, live = self.solo, Move(), len(state.conditions)
        solo.enter(stage.campaign, stage.setting, state.members, live)
        state.reach[stage] = reach = solo.set_out()
        move.seconds = min(reach, most)
        move.ready = solo.team()
        move.during = solo.conditions(move.ready[:live]) if solo.begun else state.conditions
        move.seat = tuple(_seat(solo.cast.moments[one.id]) for one in state.members[live:])
        move.idle = solo.idles() and move.during[0] in ("fresh", "fatigued")
        solo.spend(move.seconds, dawn and move.seconds == most)
        self._branch(move, state, lambda: time.settle(solo))
        return move

    def step(self, stage: Stage, state: State, most: int, dawn: bool) -> Move:
        """A meal, a camp or a declared rest. Passengers take part only to change activity."""
        solo, move, step = self.solo, Move(), stage.setting.step
        move.seconds, move.during, move.idle = 0, state.conditions, False
        solo.enter(stage.campaign, stage.setting, state.members, len(state.members))

        def perform() -> None:
            assert step
            solo.campaign = stage.campaign
            try:
                agenda.perform(solo, step)
            except Refusal:
                return  # it was meant for others
            if step == time.CLOSE_DAY:
                agenda.perform(solo, time.SETTLE)

        self._branch(move, state, perform)
        return move

    def _branch(self, move: Move, state: State, run: Callable[[], None]) -> None:
        self.moves_made += 1
        solo, live = self.solo, len(state.conditions)
        ids = [one.id for one in state.members[:live]]
        ends: dict[tuple[State, Marks], list[tuple[int, int]]] = {}
        dived = False
        before = solo.snapshot()
        for _, ways, out_of in solo.every_way(before, ExhaustiveDice(ids), run):
            after = solo.team()
            if move.seconds:
                end = self._state(after[:live], state.members[live:], state.kin)
            else:
                passengers = map(_with_activity, state.members[live:], after[live:])
                end = self.state((*after[:live], *passengers), live)
            alarms: Marks = frozenset()
            if solo.alarms:
                alarms = frozenset(alarm for alarm in solo.alarms if alarm[0] in ids)
                dived = dived or any(event == "F5.dived" for _, event in solo.alarms)
            ends.setdefault((end, alarms), []).append((ways, out_of))
        move.out_of = lcm(*(out_of for each in ends.values() for _, out_of in each))
        move.outcomes = tuple(
            Outcome(end, sum(ways * (move.out_of // out_of) for ways, out_of in each), alarms)
            for (end, alarms), each in ends.items()
        )
        move.hurt = {}
        # One rider at a time: their dice together would multiply into millions.
        for rider in state.members[1:] if dived else ():
            falls = solo.every_way(before, ExhaustiveDice((ids[0], rider.id)), run)
            hurt = (
                (solo.members[rider.id].damage - rider.damage) * Fraction(n, d) for _, n, d in falls
            )
            move.hurt[rider.id] = sum(hurt, Fraction(0))


def _seat(m: Moment) -> tuple[bool, str]:
    return m.mount is not None, m.activity


def _with_activity(before: Traveller, after: Traveller) -> Traveller:
    return before if before.activity == after.activity else before.but(activity=after.activity)


@lru_cache(maxsize=6)
def _world(settings: Settings, longest_rest: int, exact: int | None) -> World:
    return World(settings, longest_rest, exact)


def world_for(settings: Settings, longest_rest: int, exact: int | None = None) -> World:
    if _world(settings, longest_rest, exact).moves_made > MOST_REMEMBERED:
        forget()
    return _world(settings, longest_rest, exact)


def forget() -> None:
    """Drops all that is remembered, as a benchmark must."""
    _world.cache_clear()
