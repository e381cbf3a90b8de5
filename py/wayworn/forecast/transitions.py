"""The states of a team's Markov chain, and the transitions between them.

A transition is one jump of the engine. Tracks count seconds spent and never instants, so a
transition holds at any hour and for any equal team, and is worked out once.
"""

from collections.abc import Callable
from functools import lru_cache
from math import lcm

from wayworn import registry
from wayworn.campaign import CLOSE_DAY, SETTLE, Campaign
from wayworn.core.clock import DAY
from wayworn.core.rulings import Refusal
from wayworn.engine import agenda, time
from wayworn.forecast.team_play import TeamPlay
from wayworn.forecast.teams import Team
from wayworn.forecast.timeline import Context
from wayworn.party.activity import WORK
from wayworn.party.member import Member
from wayworn.party.standing import CONDITIONS, Status
from wayworn.rules.api.action import Action
from wayworn.settings import Settings

Marks = frozenset[tuple[int, str]]  # a member's id, with a condition reached or a harmful event
Seats = tuple[tuple[bool, str], ...]  # for each passenger: are they borne, and what are they doing
MOST_REMEMBERED = 20_000
# Damage stops counting this far below 0 hp, or every further dive would add dozens of states.
MOST_HP_BELOW_ZERO = 50


class State:
    """Equal teams are one object, so that cases merge by identity."""

    __slots__ = ("marks", "peers", "statuses", "team")

    def __init__(
        self, team: Team, statuses: tuple[Status, ...], peers: dict[Team, "State"]
    ) -> None:
        self.team = team  # the live members, and then their passengers
        self.statuses = statuses  # of the live members
        self.peers = peers  # every state with the same passengers, which saves hashing them again
        self.marks: Marks = frozenset(
            (one.id, each)
            for one, status in zip(team, statuses, strict=False)
            for each in CONDITIONS[1 : CONDITIONS.index(status.condition) + 1]
        )


class Transition:
    __slots__ = ("during", "ends", "idle", "out_of", "ready", "seats", "seconds")

    seconds: int
    ready: Team  # as they set out
    during: tuple[Status, ...]
    seats: Seats
    idle: bool  # the first member gets rest while the group works
    # Each end state, its weight, the harms on the way, and what befell the passengers.
    ends: tuple[tuple[State, int, Marks, tuple[Action, ...]], ...]
    out_of: int


# Gives a state's next transition, of at most so many seconds, and is told if those end at dawn.
Following = Callable[[State, int, bool], Transition]


class StateSpace:
    """Remembers every state and transition met under one campaign's settings."""

    def __init__(self, settings: Settings, longest_rest: int) -> None:
        self.play = TeamPlay(Campaign(name="-", settings=settings, seed=""))
        self.longest_rest = longest_rest
        self.size = 0  # transitions worked out
        self._states: dict[Team, dict[Team, State]] = {}  # by passengers, then the live members
        self._lookups: dict[Context, Following] = {}

    def state(self, team: Team, live: int) -> State:
        passengers = team[live:]
        return self._state(team[:live], passengers, self._states.setdefault(passengers, {}))

    def transitions(self, context: Context) -> Following:
        if lookup := self._lookups.get(context):
            return lookup
        campaign, due = self.play.campaign_for(context), dict[State, int]()
        known: dict[tuple[State, int, bool], Transition] = {}

        def following(state: State, most: int, dawn: bool) -> Transition:
            seconds = due.get(state, most)
            found = known.get((state, seconds, False) if seconds < most else (state, most, dawn))
            if found is None:
                self.size += 1
                if context.step:
                    found = self._step(campaign, context, state)
                else:
                    found, due[state] = self._jump(campaign, context, state, most, dawn)
                known[state, found.seconds, dawn and found.seconds == most] = found
            return found

        self._lookups[context] = following
        return following

    def _state(self, live: Team, passengers: Team, peers: dict[Team, State]) -> State:
        found = peers.get(live)
        if found is None:
            plain = tuple(map(self._blurred, live))
            if any(new is not old for new, old in zip(plain, live, strict=True)):
                found = self._state(plain, passengers, peers)
            else:
                found = State(live + passengers, self.play.statuses(live), peers)
            peers[live] = found
        return found

    def _blurred(self, member: Member) -> Member:
        if member.hp < -MOST_HP_BELOW_ZERO and not member.is_beast:
            member = member.but(damage=member.max_hp + MOST_HP_BELOW_ZERO)
        if not member.tracks:
            return member
        if member.dead:
            return member.but(tracks=(), damage=0, coping=None)
        for tracker in registry.beast_trackers(self.play.rules, member.sheet.kind):
            for track in member.tracks:
                if type(track) is tracker.track:
                    plain = tracker.blur(track, self.longest_rest)
                    if plain is not track:
                        tracks = tuple(plain if one is track else one for one in member.tracks)
                        member = member.but(tracks=tracks)
        return member

    def _jump(
        self, campaign: Campaign, context: Context, state: State, most: int, dawn: bool
    ) -> tuple[Transition, int]:
        """Time passing. Also gives the seconds until something is due, which may exceed `most`."""
        play, jump, live = self.play, Transition(), len(state.statuses)
        play.enter(campaign, context, state.team, live)
        changed = play.set_out()
        due, moments = time.next_jump(play, DAY), play.lineup.moments
        jump.seconds, jump.ready = min(due, most), play.team()
        jump.during = play.statuses(jump.ready[:live]) if changed else state.statuses
        seated = (moments[one.id] for one in state.team[live:])
        jump.seats = tuple((m.mount is not None, m.activity) for m in seated)
        recovers = jump.during[0].condition in ("fresh", "fatigued")
        jump.idle = (
            recovers and context.groups[0].activity in WORK and moments[play.live[0]].resting
        )
        play.spend(jump.seconds, until_dawn=dawn and jump.seconds == most)
        self._branch(jump, state, lambda: time.settle(play))
        return jump, due

    def _step(self, campaign: Campaign, context: Context, state: State) -> Transition:
        """A meal, a camp or an action. Passengers take part only to change activity."""
        play, transition, step = self.play, Transition(), context.step
        transition.seconds, transition.during, transition.idle = 0, state.statuses, False
        transition.ready, transition.seats = (), ()
        play.enter(campaign, context, state.team, len(state.team))

        def perform() -> None:
            assert step
            play.campaign = campaign
            try:
                agenda.perform(play, step)
            except Refusal:
                return  # it was meant for others
            if step == CLOSE_DAY:
                agenda.perform(play, SETTLE)

        self._branch(transition, state, perform)
        return transition

    def _branch(self, transition: Transition, state: State, run: Callable[[], None]) -> None:
        play, live = self.play, len(state.statuses)
        ids = [one.id for one in state.team[:live]]
        ends: dict[tuple[State, Marks, tuple[Action, ...]], list[tuple[int, int]]] = {}
        for _, ways, out_of in play.every_way(ids, run):
            after = play.team()
            if transition.seconds:
                end = self._state(after[:live], state.team[live:], state.peers)
            else:
                passengers = map(_with_activity, state.team[live:], after[live:])
                end = self.state((*after[:live], *passengers), live)
            harms = frozenset([harm for harm in play.harms if harm[0] in ids])
            ends.setdefault((end, harms, tuple(play.effects)), []).append((ways, out_of))
        common = transition.out_of = lcm(*(out_of for each in ends.values() for _, out_of in each))
        transition.ends = tuple(
            (end, sum(ways * (common // out_of) for ways, out_of in each), harms, effects)
            for (end, harms, effects), each in ends.items()
        )


def _with_activity(before: Member, after: Member) -> Member:
    return before if before.activity == after.activity else before.but(activity=after.activity)


_remembered = lru_cache(maxsize=6)(StateSpace)


def space_for(settings: Settings, longest_rest: int) -> StateSpace:
    if _remembered(settings, longest_rest).size > MOST_REMEMBERED:
        forget()
    return _remembered(settings, longest_rest)


def forget() -> None:
    """Drops all that is remembered, as a benchmark must."""
    _remembered.cache_clear()
