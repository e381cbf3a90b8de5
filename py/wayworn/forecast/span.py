"""What if we press on? One group, one activity, one span."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from wayworn import registry
from wayworn.campaign import Campaign
from wayworn.core.clock import DAY, HOUR, MINUTE, TURN, YEAR, spoken
from wayworn.core.rulings import Refusal
from wayworn.core.work import Work, share
from wayworn.engine import Play
from wayworn.forecast.chain import Chain, starting_at
from wayworn.forecast.odds import MemberOdds, PartyOdds
from wayworn.forecast.rehearsal import (
    Rehearsal,
    answers_for,
    refuse_if_held_back,
    runs_short,
    uninterrupted,
)
from wayworn.forecast.secrets import public
from wayworn.forecast.solver import Solver
from wayworn.forecast.teams import nameless, teams_of, timeline_of
from wayworn.forecast.transitions import space_for
from wayworn.party.activity import STRENUOUS, WORK, Activity, Coping
from wayworn.party.standing import Condition
from wayworn.rules.api.steps import Wait

MOST_STEPS = 24  # of a chart
LONGER_STEPS = (TURN, 3 * TURN, HOUR, 2 * HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR)


class Forecast(NamedTuple):
    activity: Activity
    seconds: int
    samples: tuple[int, ...]  # seconds from now: the first is 0, and the last the whole span
    members: tuple[MemberOdds, ...]
    anyone: dict[Condition, Fraction]  # that someone newly gets to each condition or worse
    # In a fight, however long: the chance of first going down in each round. Round 0 is already.
    goes_down: dict[int, dict[int, Fraction]]
    withheld: tuple[str, ...]  # the names of animals left out to keep a secret
    assumptions: tuple[str, ...]


def longest_span(activity: Activity) -> int:
    return DAY if activity in WORK or activity == "fly" else 7 * DAY


def taken_up(campaign: Campaign, group: int, activity: Activity) -> Play:
    """The party with this activity begun. Of the earlier answers (C5), only carrying stands."""
    play = Play(uninterrupted(campaign))
    play.set_activity(group, activity)
    for one in campaign.members:
        play.update(play.members[one.id].but(coping="carry" if one.coping == "carry" else None))
    play.reset_lineup()
    return play


def forecast(
    campaign: Campaign,
    group: int,
    activity: Activity,
    seconds: int,
    *,
    driven_on: bool = False,
    secrets: bool = False,
) -> Work[Forecast]:
    """A bad span is refused by this call, before any work is done."""
    if not 0 < seconds <= longest_span(activity):
        most = spoken(longest_span(activity))
        raise Refusal("C1", f"A forecast of this activity covers from a round to {most}.")
    campaign, withheld = (campaign, frozenset()) if secrets else public(campaign)
    play = taken_up(campaign, group, activity)
    if not play.moments(group):
        raise Refusal("C9", "There is nobody here to forecast for.")
    refuse_if_held_back(play)
    withheld &= {m.who for m in play.moments(group)}
    return _forecast(play, group, seconds, driven_on, withheld)


def _forecast(
    play: Play, group: int, seconds: int, driven_on: bool, withheld: frozenset[int]
) -> Work[Forecast]:
    activity, answers = play.group(group).activity, answers_for(play.frozen(), driven_on=driven_on)
    samples = _samples(seconds, play.round_seconds, in_rounds=activity == "fight")
    # Members change a span's timeline only by emptying the stores, so most rehearsals need none.
    short = runs_short(play, (play.now % DAY + seconds) // DAY)
    routed = any(one.travel.route and one.is_moving for one in play.campaign.groups)
    rehearsal = Rehearsal(play.frozen(), answers, None if short or routed else ())
    for now in rehearsal.run(Wait(seconds=seconds)):
        yield 0.05 * (now - play.now) / seconds
    solver = Solver(play.campaign.settings, [play.now + each for each in samples])
    work = solver.solve(teams_of(play, group), rehearsal.timeline, answers)
    party = PartyOdds(play, (yield from share(work, 0.05, 0.9)), withheld)
    members = yield from share(party.members(), 0.9, 0.95)
    goes_down = yield from share(_goes_down(play, group, answers), 0.95, 1)
    assumptions = (*_about_effort(play, group, driven_on, members), *about_party(play, rehearsal))
    anyone, left_out = party.anyone(members), play.names(withheld)
    return Forecast(activity, seconds, samples, members, anyone, goes_down, left_out, assumptions)


def _samples(seconds: int, round_seconds: int, *, in_rounds: bool) -> tuple[int, ...]:
    rounds = [round_seconds * each for each in (1, 2, 5, 10)]
    finest = rounds if in_rounds else [MINUTE] if seconds <= TURN else []
    step = next(step for step in (*finest, *LONGER_STEPS) if seconds <= step * MOST_STEPS)
    return (*range(0, seconds, step), seconds)


def _goes_down(
    play: Play, group: int, answers: dict[int, Coping]
) -> Work[dict[int, dict[int, Fraction]]]:
    fighters = [m for m in play.moments(group) if not m.member.is_beast]
    fells = any(rules.fells_fighters for rules in registry.rule_sets(play.rules))
    if play.group(group).activity != "fight" or not fells:
        return {}
    rehearsal = Rehearsal(play.frozen(), answers, ())
    list(rehearsal.run(Wait(seconds=DAY)))
    space, found = space_for(play.campaign.settings, YEAR), {}
    for done, m in enumerate(fighters):
        # A mount makes no difference to someone who is fighting.
        alone = (play.members[m.who],)
        start, down = space.state(nameless(alone), 1), (0, "down")
        if down in start.marks:
            found[m.who] = {0: Fraction(1)}
        elif (m.member.activity or "fight") == "fight":
            timeline = timeline_of(alone, rehearsal.timeline, answers)
            work = Chain(space, starting_at(start), absorbing=down).run(timeline)
            chain = yield from share(work, done / len(fighters), (done + 1) / len(fighters))
            rounds: dict[int, Fraction] = {}
            for at, chance in chain.absorbed.items():
                in_round = -((play.now - at) // play.round_seconds)
                rounds[in_round] = rounds.get(in_round, 0) + chance
            found[m.who] = rounds
    return found


def _about_effort(
    play: Play, group: int, driven_on: bool, members: tuple[MemberOdds, ...]
) -> Iterator[str]:
    activity, moments = play.group(group).activity, play.moments(group)
    tiring = {each.who for each in members if each.ever}
    if activity != "rest" and driven_on:
        yield "Anyone who cannot go on is driven on, where the rules allow it."
    elif activity != "rest":
        yield "Anyone who cannot go on rests until able, and then joins in again."
    if any(m.who in tiring and m.activity in WORK and m.member.is_beast for m in moments):
        yield "A fatigued animal is kept at work until it drops."
    if activity in STRENUOUS - {"fight"} and any(m.riders and m.who in tiring for m in moments):
        yield "A rider whose mount stops goes on afoot."
    if activity == "fight":
        yield "Wounds and critical hits are not counted."
    if own := [play.name_of(m) for m in moments if m.member.activity]:
        yield f"Keeping to an activity of their own: {', '.join(own)}."
    if any(play.group(group).rota) and play.group(group).camp:
        yield "Watches are stood by the rota until the camp ends."


def about_party(play: Play, rehearsal: Rehearsal) -> Iterator[str]:
    if carried := play.names([who for who, how in rehearsal.answers.items() if how == "carry"]):
        yield f"Carried whenever they cannot go on: {', '.join(carried)}."
    for store, day in rehearsal.ran_out.items():
        yield f"The {store} runs short on day {day}, and is served in party order."
    if not rehearsal.play.restows and any(one.stowed for one in play.members.values()):
        yield "The stores stay stowed as they are now."
    if not rehearsal.play.restows and any(group.travel.route for group in play.campaign.groups):
        yield "The ground changes along the route as it would if nobody tired."
    yield f"The weather is {play.weather.name} today, and fair after it."
    yield "Nobody gets lost, meets anything, is healed or is given an extra meal."
