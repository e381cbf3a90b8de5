"""The route planner: a steady pace beside a pushed one, and the tap that follows either."""

from collections.abc import Iterator
from typing import NamedTuple

from wayworn.campaign import Campaign
from wayworn.clock import counted, day_of
from wayworn.engine import Play, meals
from wayworn.forecast.legs import Measure, Wayfarer, measure_of
from wayworn.forecast.odds import MemberOdds, PartyOdds
from wayworn.forecast.rehearsal import Rehearsal, answers_for, uninterrupted
from wayworn.forecast.secrets import public
from wayworn.forecast.solver import Solver
from wayworn.forecast.span import about_party
from wayworn.forecast.teams import teams_of
from wayworn.forecast.work import Work, share
from wayworn.model import Frozen
from wayworn.party.supplies import Store, Stores
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.one_ring.hero import HeroTrack
from wayworn.rules.travel_points.points import budget
from wayworn.rulings import Refusal

MOST_PUSH = 4  # any more hours, and the night is too short to clear an animal's day (B1)


class Supply(NamedTuple):
    store: Store
    needed: float  # rations, for every meal before the arrival
    held: float | None  # None when the stores are not counted
    runs_out: int | None  # the first day on which someone goes without


class Problem(NamedTuple):
    leg: int  # its index in the route
    rule: str
    reason: str


class Plan(NamedTuple):
    """With a problem, it goes only as far as the end of the leg before."""

    measure: Measure
    push: int  # points or hours a day; 0 is steady
    arrivals: tuple[int, ...]  # the instant at which each leg ends
    arrives: int
    days: int  # on which the party is on the road
    debt: int  # Travel Points that will come off the day after the arrival
    fatigue: dict[int, int]  # each One Ring hero's, on arrival
    supplies: tuple[Supply, ...]
    members: tuple[MemberOdds, ...]
    problem: Problem | None
    withheld: tuple[str, ...]
    assumptions: tuple[str, ...]


class NextLeg(NamedTuple):
    commands: tuple[Frozen, ...]
    arrives: int  # if nothing interrupts
    camps: int  # on the way, or before setting out
    moves_on: bool  # False when the tap only camps where the party is


def _wayfarer(campaign: Campaign, group: int, push: int) -> Wayfarer:
    if not campaign.route:
        raise Refusal("C9", "There is no route to follow.")
    if not 0 <= push <= MOST_PUSH:
        raise Refusal("C1", f"A pace is pushed by at most {MOST_PUSH} points or hours a day.")
    return Wayfarer(Rehearsal(uninterrupted(campaign), answers_for(campaign)), group, push)


def next_leg(campaign: Campaign, group: int, push: int = 0) -> NextLeg:
    """Raises `Refusal`, with the reason, if the leg cannot be done at this pace."""
    wayfarer = _wayfarer(public(campaign)[0], group, push)
    list(wayfarer.next_tap())
    play, timeline = wayfarer.play, wayfarer.rehearsal.timeline
    camps = sum(isinstance(period.context.step, PitchCamp) for period in timeline)
    return NextLeg((wayfarer.tap,), play.now, camps, len(play.campaign.route) < len(campaign.route))


def plan_route(
    campaign: Campaign, group: int, push: int = 0, *, secrets: bool = False
) -> Work[Plan]:
    """A missing route or a bad push is refused by this call, before any work is done."""
    plain, withheld = public(campaign)
    wayfarer = _wayfarer(plain, group, push)
    # The timetable never rests on a secret, so that following it gives none away.
    start = Play(uninterrupted(campaign if secrets else plain))
    withheld &= set() if secrets else {m.who for m in start.moments(group)}
    return _plan(start, wayfarer, withheld)


def _travel(wayfarer: Wayfarer) -> Work[tuple[list[int], Problem | None]]:
    rehearsal, play = wayfarer.rehearsal, wayfarer.play
    legs, arrivals = len(play.campaign.route), list[int]()
    reached = play.frozen(), list(rehearsal.timeline), rehearsal.needed.copy()
    try:
        while play.campaign.route:
            for _ in wayfarer.next_tap():
                yield len(arrivals) / legs
            if len(play.campaign.route) < legs - len(arrivals):
                arrivals.append(play.now)
                reached = play.frozen(), list(rehearsal.timeline), rehearsal.needed.copy()
    except Refusal as why:
        campaign, rehearsal.timeline, rehearsal.needed = reached
        play.load(campaign)
        return arrivals, Problem(len(arrivals), why.rule, why.reason)
    return arrivals, None


def _plan(start: Play, wayfarer: Wayfarer, withheld: frozenset[int]) -> Work[Plan]:
    rehearsal, end, group, push = wayfarer.rehearsal, wayfarer.play, wayfarer.group, wayfarer.push
    stores, provided = (
        start.campaign.stores,
        _wayfarer(end.frozen().but(stores=Stores()), group, push),
    )
    arrivals, problem = yield from share(_travel(wayfarer), 0, 0.2)
    needed = rehearsal.needed
    if rehearsal.ran_out:
        # Hunger slows or ends a journey. What to buy is what the unhindered one takes.
        yield from share(_travel(provided), 0.2, 0.3)
        needed = provided.rehearsal.needed
    supplies = tuple(
        Supply(
            store,
            round(needed[store], 2),
            stores.holds(store) if stores.counted else None,
            rehearsal.ran_out.get(store),
        )
        for store in meals.STORES
        if needed[store] or store in rehearsal.ran_out
    )
    solver = Solver(start.campaign.settings, [end.now])
    work = solver.solve(teams_of(start, group), rehearsal.timeline, rehearsal.answers)
    party = PartyOdds(start, (yield from share(work, 0.3, 0.95)), withheld)
    members = yield from share(party.members(), 0.95, 1)
    measure = measure_of(start.rules)
    end.reset_lineup()
    heroes = ((m.who, end.track(m.who, HeroTrack)) for m in end.moments(group))
    return Plan(
        measure=measure,
        push=push,
        arrivals=tuple(arrivals),
        arrives=end.now,
        days=day_of(end.now - 1) - day_of(start.now) + 1 if end.now > start.now else 0,
        debt=budget(end, group).ledger.overspent if measure == "points" else 0,
        fatigue={who: track.fatigue for who, track in heroes if track},
        supplies=supplies,
        members=members,
        problem=problem,
        withheld=start.names(withheld),
        assumptions=(*_about_pace(measure, push, members), *about_party(start, rehearsal)),
    )


def _about_pace(measure: Measure, push: int, members: tuple[MemberOdds, ...]) -> Iterator[str]:
    if measure == "hexes":
        yield f"Every day is a {'forced march' if push else 'plain march'}, with no journey events."
    elif measure == "points" and push:
        yield f"The party overspends by up to {counted(push, 'point')} a day."
    elif measure == "points":
        yield "The party camps rather than overspend."
    elif push:
        yield f"The party goes up to {counted(push, 'hour')} past dusk or an animal's safe hours."
    else:
        yield "The party travels from dawn to dusk, within every animal's safe hours."
    if any(0 < chance < 1 for each in members for chance in each.ever.values()):
        yield "The times hold if the dice are kind; anyone who tires may make the party later."
        yield "The odds are for keeping these hours whoever tires, with fatigued animals driven on."
    yield "No water or game is found on the way."
