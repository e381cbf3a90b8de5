"""An animal short of food or water (B4, B9 to B12)."""

from collections.abc import Iterable
from copy import copy

from wayworn.core.clock import DAY, HOUR, TURN
from wayworn.party.activity import HARD_WORK, PASSIVE, WORK
from wayworn.party.supplies import Course
from wayworn.rules.animals import events, pace
from wayworn.rules.animals.sheet import Climate
from wayworn.rules.animals.species import breed
from wayworn.rules.animals.tracks import NO_REST, Hunger, Nourishment
from wayworn.rules.api.beasts import BeastTracker
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.tracker import Obstacle, soonest

DIGESTION = 8 * HOUR
SAFE_HARD_WORK = 3 * TURN
STAGES: tuple[Nourishment, ...] = ("sound", "weakened", "incapacitated")


def _stage_after(days: int, tolerance: int) -> int:
    return (days >= tolerance) + (days >= max(tolerance * 3 // 2, tolerance + 1))


def _works_hard(m: Moment) -> bool:
    laden_on_rough = m.activity in WORK and m.scene.terrain != "normal" and pace.encumbered(m)
    return m.activity in HARD_WORK or laden_on_rough


def _more_than_a_walk(m: Moment) -> bool:
    if m.activity in PASSIVE:
        return False
    return m.activity not in ("march", "explore") or bool(m.riders) or pace.band(m) != "none"


def _strains(track: Hunger, m: Moment) -> bool:
    if track.stage != "incapacitated":
        return False
    # Nobody stays in the saddle of an animal that is resting.
    unridden = copy(m)
    unridden.riders = ()
    return _more_than_a_walk(m) or pace.encumbered(unridden)


def is_failing(track: Hunger) -> bool:
    return track.stage == "incapacitated" and not track.mends_after


def at_stage(track: Hunger, stage: Nourishment) -> Hunger:
    """Each step needs its own ration and roll (B12)."""
    return track.but(stage=stage, mends_after=0, mending=NO_REST, failing=0, strained=0)


class HungerTracker(BeastTracker[Hunger]):
    track = Hunger
    sheets = ("animal",)

    def troubles(self, track: Hunger, m: Moment) -> Iterable[str]:
        return [] if track.stage == "sound" else [track.stage]

    def hindrance(self, track: Hunger, m: Moment) -> Obstacle | None:
        if track.stage == "incapacitated" and _more_than_a_walk(m):
            reason = "is incapacitated: 10 minutes of more than an unloaded walk will kill it"
            return Obstacle("B11", reason, forceable=True, deadly=True)
        return None

    def peril(self, track: Hunger, m: Moment, seconds: int) -> Obstacle | None:
        if _strains(track, m) and track.strained + seconds >= TURN:
            cause = "of this load or effort" if _more_than_a_walk(m) else "unless it is unloaded"
            return Obstacle("B11", f"will die {cause}", deadly=True)
        # A ration that it had before it dropped is no cure, and the day brings no second one.
        meal_to_come = m.member.fed_by_dawn and not m.member.fully_fed
        fed_in_time = seconds == m.until_dawn and meal_to_come
        if is_failing(track) and track.failing + seconds >= DAY and not fed_in_time:
            return Obstacle("B11", "will die unless it has full food and water", deadly=True)
        return None

    def begin(self, track: Hunger, m: Moment) -> Hunger:
        if track.stage == "weakened" and track.hard_today >= SAFE_HARD_WORK and _works_hard(m):
            m.say(events.B10_DROPPED)
            return at_stage(track, "incapacitated")
        return track

    def due(self, track: Hunger, m: Moment) -> int | None:
        if track.stage == "sound" and not track.digesting:
            return None
        toiling = track.stage == "weakened" and _works_hard(m)
        return soonest(
            DIGESTION - track.digesting.done if track.digesting and m.resting else None,
            track.mends_after - track.mending.done if track.mends_after and m.resting else None,
            SAFE_HARD_WORK - track.hard_today if toiling else None,
            TURN - track.strained if _strains(track, m) else None,
            DAY - track.failing if is_failing(track) else None,
        )

    def spend(self, track: Hunger, m: Moment, seconds: int) -> Hunger:
        if track.digesting:
            track = track.but(digesting=track.digesting.after(m, seconds))
        if track.mends_after:
            track = track.but(mending=track.mending.after(m, seconds))
        if track.stage == "weakened" and _works_hard(m):
            track = track.but(hard_today=track.hard_today + seconds)
            if track.hard_today == SAFE_HARD_WORK:
                m.say(events.B10_LIMIT)
        if _strains(track, m):
            track = track.but(strained=track.strained + seconds)
        return track.but(failing=track.failing + seconds) if is_failing(track) else track

    def settle(self, track: Hunger, m: Moment) -> Hunger:
        if track.strained >= TURN:
            m.die(events.B11_STRAINED)
            return track.but(strained=0)
        # At dawn the day's meal comes first, so the close decides.
        if track.failing >= DAY and not m.at_dawn:
            m.die(events.B11_STARVED)
            return track.but(failing=0)
        if track.digesting and track.digesting.done >= DIGESTION:
            m.say(events.B4_RECOVERED)
            track = track.but(famished=False, digesting=None)
        if track.mends_after and track.mending.done >= track.mends_after:
            track = at_stage(track, STAGES[STAGES.index(track.stage) - 1])
            m.say(events.B12_IMPROVED, stage=track.stage)
        return track

    def appetite(self, m: Moment, course: Course, rations: float, days_without: int) -> float:
        sheet, species = m.animal, m.animal.species
        if course == "water" and m.scene.part(Climate).high_fahrenheit > 50:
            rations += breed(species).warm_water
        mouths = sheet.dogs if breed(species).family == "dog" else 1
        # A camel makes up for the days that it lived on its reserves.
        return rations * mouths * max(1, min(days_without + 1, breed(species).reserve_days))

    def fed(self, track: Hunger, m: Moment) -> Hunger:
        if track.famished and not track.digesting:
            m.say(events.B4_FED)
            track = track.but(digesting=NO_REST)
        if track.stage != "sound" and not track.mends_after:
            hours = m.total("B12", "Hours of rest, plus 12", 1, 12, "low") + 12
            m.say(events.B12_FED, rest=hours * HOUR)
            track = track.but(mends_after=hours * HOUR, failing=0)
        return track

    def close_day(self, track: Hunger, m: Moment) -> Hunger:
        if track.failing >= DAY:
            m.die(events.B11_STARVED)
            return track.but(failing=0)
        member, species = m.member, m.animal.species
        track = track.but(hard_today=0, lean_days=0 if member.fully_fed else track.lean_days + 1)
        empty_days = min(member.food.days_without, member.water.days_without)
        if (
            empty_days - breed(species).reserve_days >= 2
            or track.lean_days - breed(species).reserve_days >= 4
        ):
            if not track.famished:
                m.say(events.B4_FAMISHED)
            track = track.but(famished=True, digesting=None)
        stage = max(
            _stage_after(member.food.days_without, breed(species).food_tolerance),
            _stage_after(member.water.days_without, breed(species).water_tolerance),
        )
        if stage > STAGES.index(track.stage):
            m.say(events.B9_WEAKENED if stage == 1 else events.B10_INCAPACITATED)
            return at_stage(track, STAGES[stage])
        # Starving all over again undoes a ration that it never rested off.
        return track.but(mends_after=0, mending=NO_REST) if stage else track

    def safe_for(self, track: Hunger, m: Moment) -> int | None:
        if _strains(track, m) or is_failing(track):
            return 0
        toiling = track.stage == "weakened" and _works_hard(m)
        return max(0, SAFE_HARD_WORK - track.hard_today) if toiling else None

    def bears_stores(self, track: Hunger, m: Moment) -> bool:
        return track.stage != "incapacitated"

    def rest_owed(self, track: Hunger, m: Moment) -> int:
        digesting = DIGESTION - track.digesting.done if track.digesting else 0
        return max(digesting, track.mends_after - track.mending.done)
