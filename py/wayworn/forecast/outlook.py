"""What if we press on? One group, one activity, one span."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from wayworn.campaign import Campaign
from wayworn.clock import DAY, HOUR, MINUTE, TURN, YEAR, spoken
from wayworn.engine import Play
from wayworn.forecast.chain import Chain
from wayworn.forecast.moves import world_for
from wayworn.forecast.odds import Anyone, Party, Prospect, discreet, foresee, names
from wayworn.forecast.rehearsal import Answers, Rehearsal, quietened, runs_short
from wayworn.forecast.sums import Sums, acts
from wayworn.forecast.teams import cues, nameless, teams_of
from wayworn.forecast.work import Work, share
from wayworn.party.activity import STRENUOUS, WORK, Activity
from wayworn.rules.steps import Wait
from wayworn.rulings import Refusal

MOST_STEPS = 24  # of a chart
LONGER_STEPS = (TURN, 3 * TURN, HOUR, 2 * HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR)


class Forecast(NamedTuple):
    activity: Activity
    seconds: int
    samples: tuple[int, ...]  # seconds from now: the first is 0, and the last the whole span
    members: tuple[Prospect, ...]
    anyone: Anyone
    # In a fight, however long: the chance of first going down in each round. Round 0 is already.
    goes_down: dict[int, dict[int, Fraction]]
    withheld: tuple[str, ...]  # the names of animals left out to keep a secret
    assumptions: tuple[str, ...]


def longest_span(activity: Activity) -> int:
    return DAY if activity in WORK or activity == "fly" else 7 * DAY


def taken_up(
    campaign: Campaign, group: int, activity: Activity, *, driven_on: bool
) -> tuple[Play, Answers]:
    """Those being carried stay so; any other earlier answer (C5) gives way to `driven_on`."""
    play = Play(quietened(campaign))
    play.set_activity(group, activity)
    carried = frozenset(one.id for one in campaign.members if one.coping == "carry")
    for one in play.members.values():
        if one.coping and one.id not in carried:
            play.update(one.but(coping=None))
    play.recast()
    return play, Answers(driven_on, carried)


def rehearse(play: Play, answers: Answers, seconds: int) -> Work[Rehearsal]:
    """The members bear on a span's timetable only by emptying the stores."""
    short = runs_short(play, (play.now % DAY + seconds) // DAY)
    rehearsal = Rehearsal(play.frozen(), answers, None if short else ())
    for now in rehearsal.run(Wait(seconds=seconds)):
        yield (now - play.now) / max(seconds, 1)
    return rehearsal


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
    campaign, withheld = (campaign, frozenset()) if secrets else discreet(campaign)
    play, answers = taken_up(campaign, group, activity, driven_on=driven_on)
    if not play.moments(group):
        raise Refusal("C9", "There is nobody here to forecast for.")
    withheld &= {m.who for m in play.moments(group)}
    return _forecast(play, group, seconds, answers, withheld)


def _forecast(
    play: Play, group: int, seconds: int, answers: Answers, withheld: frozenset[int]
) -> Work[Forecast]:
    activity = play.group(group).activity
    samples = _samples(seconds, play.round_seconds, in_rounds=activity == "fight")
    rehearsal = yield from share(rehearse(play, answers, seconds), 0, 0.05)
    sums = Sums(play.campaign.settings, [play.now + each for each in samples])
    work = foresee(sums, teams_of(play, group), rehearsal.beats, answers)
    party = Party(play, (yield from share(work, 0.05, 0.9)), withheld)
    members = yield from share(party.prospects(), 0.9, 0.95)
    goes_down = yield from share(_goes_down(play, group, answers), 0.95, 1)
    assumptions = (*_about_effort(play, group, answers, members), *about_party(play, rehearsal))
    anyone, left_out = party.anyone(members), names(play, withheld)
    return Forecast(activity, seconds, samples, members, anyone, goes_down, left_out, assumptions)


def _samples(seconds: int, round_seconds: int, *, in_rounds: bool) -> tuple[int, ...]:
    rounds = [round_seconds * each for each in (1, 2, 5, 10)]
    finest = rounds if in_rounds else [MINUTE] if seconds <= TURN else []
    step = next(step for step in (*finest, *LONGER_STEPS) if seconds <= step * MOST_STEPS)
    return (*range(0, seconds, step), seconds)


def _goes_down(play: Play, group: int, answers: Answers) -> Work[dict[int, dict[int, Fraction]]]:
    fighters = [m for m in play.moments(group) if not m.member.is_beast]
    if play.group(group).activity != "fight" or not {"die-hard", "ten-rounds"} & {*play.rules}:
        return {}
    rehearsal = Rehearsal(play.frozen(), answers, ())
    list(rehearsal.run(Wait(seconds=DAY)))
    world, found = world_for(play.campaign.settings, YEAR), {}
    for done, m in enumerate(fighters):
        # A mount makes no difference to someone who is fighting.
        alone = (play.members[m.who],)
        start, down = world.state(nameless(alone), 1), (0, "down")
        if down in start.marks:
            found[m.who] = {0: Fraction(1)}
        elif (m.member.activity or "fight") == "fight":
            timetable = acts(world, cues(alone, rehearsal.beats, answers))
            work = Chain(start, until=down).run(timetable)
            chain = yield from share(work, done / len(fighters), (done + 1) / len(fighters))
            rounds: dict[int, Fraction] = {}
            for at, chance in chain.reached.items():
                in_round = -((play.now - at) // play.round_seconds)
                rounds[in_round] = rounds.get(in_round, 0) + chance
            found[m.who] = rounds
    return found


def _about_effort(
    play: Play, group: int, answers: Answers, members: tuple[Prospect, ...]
) -> Iterator[str]:
    activity, moments = play.group(group).activity, play.moments(group)
    tiring = {each.who for each in members if each.ever}
    if activity != "rest" and answers.driven_on:
        yield "Anyone who cannot go on is driven on, where the rules allow it."
    elif activity != "rest":
        yield "Anyone who cannot go on rests until able, and then joins in again."
    if any(m.who in tiring and m.activity in WORK and m.member.is_beast for m in moments):
        yield "A fatigued animal is kept at work until it drops."
    if activity in STRENUOUS - {"fight"} and any(m.riders and m.who in tiring for m in moments):
        yield "A rider whose mount stops goes on afoot."
    if activity == "fight":
        yield "Wounds and critical hits are not counted."
    if own := [m.member.name for m in moments if m.member.activity]:
        yield f"Keeping to an activity of their own: {', '.join(own)}."
    if any(play.campaign.rota) and play.campaign.camp:
        yield "Watches are stood by the rota until the camp ends."


def about_party(play: Play, rehearsal: Rehearsal) -> Iterator[str]:
    if carried := names(play, rehearsal.answers.carried):
        yield f"Carried whenever they cannot go on: {', '.join(carried)}."
    for store, day in rehearsal.ran_out.items():
        yield f"The {store} runs short on day {day}, and is served in party order."
    yield "Nothing interrupts, and nobody is healed or given an extra meal."
