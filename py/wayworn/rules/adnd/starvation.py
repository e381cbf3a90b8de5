"""Going without food or water (A11 to A13)."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import Field

from wayworn.core.model import Count, Frozen, Small, Track
from wayworn.party.standing import Penalty, Standing
from wayworn.party.supplies import Diet
from wayworn.rules.adnd import events
from wayworn.rules.adnd.options import AdndOptions, highest_pass
from wayworn.rules.adnd.sheet import Tolerance
from wayworn.rules.api.action import Overrule
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Table
from wayworn.rules.api.tracker import Obstacle, Tracker

Stage = Literal["sound", "weakened", "distressed", "incapacitated"]
STAGES: tuple[Stage, ...] = get_args(Stage)
FOOD_DAYS = ((15, 4), (19, 5), (24, 6), (30, 7), (35, 8))  # up to this STR plus CON
MOST_FOOD_DAYS, WATER_DAYS, FRAIL_UNDER = 10, 3, 8
SHORT_OF_FOOD, SHORT_OF_WATER = 2, 3  # the thirds of a day that a short ration counts as
WORST_PENALTY = 4
Points = Annotated[int, Field(ge=0, le=WORST_PENALTY)]
FAILED = (events.A12_WEAKENED, events.A12_DISTRESSED, events.A12_INCAPACITATED)


class Lack(Frozen):
    """What a diet's `days_without` forgets: the days up to the last short ration."""

    earlier: Count = 0  # in thirds of a day
    days_seen: Count = 0  # its `days_without`, which a short ration will clear

    def thirds(self, diet: Diet) -> int:
        return self.earlier + 3 * diet.days_without

    def closed(self, diet: Diet, short: int) -> "Lack":
        if diet.had == "short":
            return Lack(earlier=self.earlier + 3 * self.days_seen + short)
        return Lack() if diet.had == "full" else self.but(days_seen=diet.days_without)


class Starvation(Track):
    kind: Literal["starvation"] = "starvation"
    stage: Stage = "sound"
    food: Lack = Lack()
    water: Lack = Lack()
    modifier: Small = 0  # on the next check's die
    has_failed: bool = False  # in this run of checks, so the modifier climbs by 2
    penalty: Points = 0


def is_on(m: Moment) -> bool:
    return m.options(AdndOptions).starving


def stage_of(m: Moment) -> Stage:
    return m.track(Starvation).stage if is_on(m) else "sound"


def penalty(track: Starvation) -> int:
    return WORST_PENALTY if track.stage == "incapacitated" else track.penalty


def food_tolerance(m: Moment) -> int:
    scores, own = m.character.scores, m.part(Tolerance).food
    total = scores.strength + scores.constitution
    usual = next((days for most, days in FOOD_DAYS if total <= most), MOST_FOOD_DAYS)
    return usual if own is None else own


def water_tolerance(m: Moment, *, unfed: bool) -> int:
    scores, own = m.character.scores, m.part(Tolerance).water
    usual = WATER_DAYS - (min(scores.strength, scores.constitution) < FRAIL_UNDER)
    return max(0, (usual if own is None else own) - unfed)


def target(track: Starvation, m: Moment) -> int:
    """The highest d20 that passes the next check (A1, A12)."""
    needs = max(m.character.scores.strength, m.character.scores.constitution) - track.modifier
    return highest_pass(needs, m)


def _check(track: Starvation, m: Moment, cause: str, *, desperate: bool) -> Starvation:
    if m.check("A12", f"Check against {cause}", target(track, m)):
        m.say(events.A12_PASSED, cause=cause)
        return track.but(modifier=track.modifier + 1 + track.has_failed)
    worse = len(STAGES) - 1 if desperate else STAGES.index(track.stage) + 1
    track = track.but(
        stage=STAGES[worse], modifier=2, has_failed=True, penalty=max(1, track.penalty)
    )
    m.say(FAILED[worse - 1], cause=cause, penalty=penalty(track))
    return track


def _mend(track: Starvation, m: Moment) -> Starvation:
    if track.stage == "sound":
        return Starvation()
    stage = STAGES[STAGES.index(track.stage) - 1]
    m.say(events.A12_BETTER, stage=stage)
    return Starvation(stage=stage, penalty=track.penalty * (stage != "sound"))


def _suffer(track: Starvation, m: Moment) -> Starvation:
    food, water = m.member.food, m.member.water
    unfed, had = food.had == "none", track
    track = track.but(
        food=track.food.closed(food, SHORT_OF_FOOD),
        water=track.water.closed(water, SHORT_OF_WATER),
        penalty=min(track.penalty + bool(track.penalty), WORST_PENALTY),
    )
    past = {
        "hunger": track.food.thirds(food) > 3 * food_tolerance(m),
        "thirst": track.water.thirds(water) > 3 * water_tolerance(m, unfed=unfed),
    }
    cause = " and ".join(name for name in past if past[name])
    for _ in range(2 * bool(cause)):
        if track.stage != "incapacitated":
            track = _check(track, m, cause, desperate=past["thirst"] and unfed)
    if track.stage == had.stage and track.penalty != had.penalty:
        m.say(events.A13_WEAKER, penalty=track.penalty)
    return track


class StarvationTracker(Tracker[Starvation]):
    track = Starvation
    sheets = ("character",)

    def troubles(self, track: Starvation, m: Moment) -> Iterator[str]:
        if track.stage != "sound" and is_on(m):
            yield track.stage

    def adjust(self, track: Starvation, m: Moment, standing: Standing) -> None:
        if track.stage == "sound" or not is_on(m):
            return
        standing.hit -= penalty(track)
        standing.save -= penalty(track)
        standing.penalties.append(Penalty("A13", -penalty(track), "attacks and saves"))
        if track.stage == "incapacitated":
            standing.move = 0

    def hindrance(self, track: Starvation, m: Moment) -> Obstacle | None:
        helpless = track.stage == "incapacitated" and is_on(m)
        return Obstacle("A13", "is incapacitated") if helpless else None

    def peril(self, track: Starvation, m: Moment, seconds: int) -> Obstacle | None:
        if self.hindrance(track, m) and seconds >= m.until_dawn and not m.member.fed_by_dawn:
            return Obstacle("A13", "will die at dawn without full food and water", deadly=True)
        return None

    def settle(self, track: Starvation, m: Moment) -> Starvation:
        """The referee may have overruled the days without."""
        days = m.member.food.days_without, m.member.water.days_without
        if days == (track.food.days_seen, track.water.days_seen) or not is_on(m):
            return track
        return track.but(
            food=track.food.but(days_seen=days[0]), water=track.water.but(days_seen=days[1])
        )

    def close_day(self, track: Starvation, m: Moment) -> Starvation:
        if not is_on(m):
            return Starvation()
        if m.member.fully_fed:
            return _mend(track, m)
        if track.stage == "incapacitated":
            m.die(events.A13_DIED)
            return track
        return _suffer(track, m)

    def safe_for(self, track: Starvation, m: Moment) -> int | None:
        return None


class SetStarvation(Overrule):
    kind: Literal["set-starvation"] = "set-starvation"
    hunger: Stage | None = None
    penalty: Points | None = None
    modifier: Annotated[int, Field(ge=0, le=30)] | None = None

    def perform(self, table: Table) -> None:
        m, track = self.subject(table, Starvation, "C7")
        stage = self.hunger or track.stage
        points = track.penalty if self.penalty is None else self.penalty
        modifier = track.modifier if self.modifier is None else self.modifier
        points = 0 if stage == "sound" else max(1, points)
        has_failed = track.has_failed and stage != "sound"
        m.put(track.but(stage=stage, penalty=points, modifier=modifier, has_failed=has_failed))
        self.note(m, penalty=points)
