"""How one leg of a route is travelled. The planner and the tap that follows it both ask here."""

from collections.abc import Generator, Iterator
from fractions import Fraction
from math import ceil
from typing import Literal

from wayworn.clock import DAY, HOUR, TURN, counted, until_dawn
from wayworn.commands import TravelLeg
from wayworn.engine import Play, itinerary
from wayworn.forecast.rehearsal import Rehearsal
from wayworn.forecast.safe_pace import safe_span
from wayworn.model import Frozen, Step
from wayworn.party.activity import PASSIVE, Activity
from wayworn.party.scene import Leg, Terrain
from wayworn.rules.animals.pace import safe_time
from wayworn.rules.animals.tracks import Stamina, is_fatigued
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.steps import PitchCamp, Wait
from wayworn.rules.one_ring.hero import company
from wayworn.rules.one_ring.journey import JourneyLeg
from wayworn.rules.one_ring.sheet import Hero
from wayworn.rules.travel_points.points import POINT, budget
from wayworn.rules.travel_points.tables import TravelOptions
from wayworn.rules.travel_points.travel import Cross
from wayworn.rulings import Refusal

Measure = Literal["points", "hexes", "miles"]
Steps = Generator[Step, None, None]  # each is rehearsed before the next is asked for

DAYLIGHT = 12 * HOUR
HALF_DAY = DAYLIGHT // 2  # in which a rate in inches is covered in miles
ON_FOOT: dict[Terrain, Fraction] = {
    "normal": Fraction(1),
    "rugged": Fraction(3, 4),
    "very-rugged": Fraction(1, 2),
}
HARD_LANDS = frozenset({"hills", "forest", "swamp", "mountains", "desert"})
MOST_NIGHTS = 5  # running, spent waiting for someone to recover
LONGEST_ROUTE = 60 * DAY


def measure_of(rules: tuple[str, ...]) -> Measure:
    return "hexes" if "one-ring" in rules else "points" if "travel-points" in rules else "miles"


def is_hard(leg: Leg) -> bool:
    return leg.land in HARD_LANDS or leg.terrain != "normal"


class Wayfarer:
    """Takes a rehearsal along its route. `push` is in points or hours, and 0 is a steady pace."""

    def __init__(self, rehearsal: Rehearsal, group: int, push: int) -> None:
        self.rehearsal, self.play = rehearsal, rehearsal
        self.group, self.push = group, push
        self.began = self.play.now
        self.tap: Frozen = PitchCamp()  # the latest

    def next_tap(self) -> Iterator[int]:
        """Works out `tap` by rehearsing it. Raises `Refusal` if the leg cannot be done."""
        play, route = self.play, self.play.campaign.route
        leg, here = route[0], play.group(self.group).scene
        land = here.land_around(leg.land)
        scene = here.but(name=leg.label, place="wilderness", terrain=leg.terrain, land=land)
        tap = TravelLeg(group=self.group, scene=scene.but(has_water=False, safe=False), steps=())
        before, steps = play.frozen(), list[Step]()
        itinerary.travel_leg(play, tap)
        by = {"points": self._by_points, "hexes": self._by_hexes, "miles": self._by_miles}
        for step in by[measure_of(play.rules)](route):
            sheltered = here.has_water or here.safe or here.place == "town"
            if sheltered and not steps and isinstance(step, PitchCamp):
                # The night is better spent here, so it is a tap of its own.
                play.load(before)
                self.tap = step
                yield from self._rehearse(step)
                return
            steps.append(step)
            yield from self._rehearse(step)
        self.tap = tap.but(steps=tuple(steps))

    def _rehearse(self, step: Step) -> Iterator[int]:
        self.rehearsal.stopped.clear()
        for now in self.rehearsal.run(step):
            for who, obstacle in self.rehearsal.stopped:
                if (member := self.play.members[who]).group == self.group:
                    raise Refusal(obstacle.rule, f"{member.name} {obstacle.reason}.")
            if now - self.began > LONGEST_ROUTE:
                raise Refusal("C1", f"The planner looks {LONGEST_ROUTE // DAY} days ahead at most.")
            yield now

    def _marching(self, activity: Activity = "march") -> Play:
        """The party as it would set out now."""
        play = Play(self.play.frozen())
        play.set_activity(self.group, activity)
        for who in (who for who, how in self.rehearsal.answers.items() if how == "carry"):
            play.update(play.members[who].but(coping="carry"))
        if not play.moments(self.group):
            raise Refusal("C9", "There is nobody here to travel.")
        return play

    def _unfit(self, play: Play) -> Refusal | None:
        """Why the party must wait. Raises it instead if rest is no cure."""
        waits = None
        for m in play.moments(self.group):
            if m.who in play.lineup.undecided:
                obstacle = play.lineup.hindered[m.who]
                waits = Refusal(obstacle.rule, f"{m.member.name} {obstacle.reason}.")
            elif not self.push and _is_working(m) and is_fatigued(m):
                waits = Refusal("B6", f"{m.member.name} is fatigued, and any work is a risk.")
            else:
                continue
            # A night's meal may mend what rest alone cannot, but nothing mends a load.
            if not (play.rest_owed(m) or (m.member.fed_by_dawn and play.members[m.who].tracks)):
                raise waits
        return waits

    def _camp_until_fit(self) -> Generator[Step, None, Play]:
        nights = 0
        while why := self._unfit(play := self._marching()):
            if nights == MOST_NIGHTS:
                raise why
            nights += 1
            yield PitchCamp()
        return play

    def _by_hexes(self, route: tuple[Leg, ...]) -> Steps:
        yield from self._camp_until_fit()
        heroes = [m.member for m in company(self.play, self.group) if m.part(Hero).vigour]
        heroes += [m.member for m in company(self.play, self.group) if m.member.rides is not None]
        riding = len({one.id for one in heroes if one.mounted}) == len(
            company(self.play, self.group)
        )
        forced = bool(self.push)
        leg = route[0]
        yield JourneyLeg(
            group=self.group,
            hexes=1,
            hard=is_hard(leg),
            riding=riding,
            forced=forced,
            label=leg.label,
        )

    def _by_points(self, route: tuple[Leg, ...]) -> Steps:
        leg = route[0]
        cost = self.play.options(TravelOptions).cost_to_cross(leg.land)
        for night in range(MOST_NIGHTS + 1):
            day = budget((yield from self._camp_until_fit()), self.group)
            allowed = min(day.limit_left, day.total + self.push - day.ledger.spent)
            in_time = cost * POINT <= until_dawn(self.play.now) or not self.play.now % DAY
            # With no points at all, it is for the crossing to say who is at fault.
            if (cost <= allowed and in_time) or not day.daily:
                yield Wait(seconds=0, activity="march", group=self.group)
                yield Cross(group=self.group, land=leg.land, label=leg.label)
                return
            if night == MOST_NIGHTS or (night and cost > min(2 * day.daily, day.daily + self.push)):
                break
            yield PitchCamp()
        points = counted(cost, "point")
        raise Refusal("P3", f"It costs {points}, and the party has only {day.daily} a day.")

    def _by_miles(self, route: tuple[Leg, ...]) -> Steps:
        miles = Fraction(route[0].miles)
        while miles > 0:
            play = yield from self._camp_until_fit()
            clock = play.now % DAY
            # Going on after dusk is a forced march.
            activity: Activity = "march" if clock < DAYLIGHT else "forced-march"
            rate = _slowest_rate(play, self.group)
            left = min(
                (DAYLIGHT if clock < DAYLIGHT else DAYLIGHT + self.push * HOUR) - clock,
                *(self._work_left(play, m) for m in play.moments(self.group)),
            )
            if left <= 0:
                yield PitchCamp()
                continue
            walkers = [m for m in play.moments(self.group) if not m.member.is_beast]
            spans = [(safe, m) for m in walkers if (safe := safe_span(play, m)) is not None]
            spans = spans if activity == "march" else []
            if winded := [play.rest_owed(m) for safe, m in spans if safe < TURN]:
                if any(winded):
                    yield Wait(seconds=max(winded), activity="rest", group=self.group)
                    continue
                spans = []  # not even a rested walker has a safe turn
            needed = ceil(miles / rate * HALF_DAY / TURN) * TURN
            seconds = min(needed, left, *(safe for safe, _ in spans))
            yield Wait(seconds=seconds, activity=activity, group=self.group)
            miles -= rate * seconds / HALF_DAY

    def _work_left(self, play: Play, m: Moment) -> int:
        if not _is_working(m):
            return DAY
        track = m.track(Stamina)
        # A tired animal's hours are no longer counted, so the clock stands in for them.
        worked = play.now % DAY if track.tired else track.worked
        return safe_time(m) + self.push * HOUR - worked


def _is_working(m: Moment) -> bool:
    return m.member.sheet.kind == "animal" and not m.resting


def _slowest_rate(play: Play, group: int) -> Fraction:
    """In inches, over the ground underfoot."""
    rates = []
    for m in play.moments(group):
        rides = m.mount is not None and play.members[m.mount].sheet.kind == "animal"
        if m.activity in PASSIVE or rides:
            continue
        move = Fraction(m.standing.move)
        inches = move if m.member.is_beast else move * Fraction(3, 10) * ON_FOOT[m.scene.terrain]
        if not inches:
            raise Refusal("C5", f"{m.member.name} cannot move.")
        rates.append(inches)
    if not rates:
        raise Refusal("C5", "Nobody here is on the move.")
    return min(rates)
