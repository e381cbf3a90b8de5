"""How an animal takes a fright, round by round (R1 to R4, R6, R8)."""

from collections.abc import Iterable
from typing import Literal, get_args

from wayworn.core.clock import TURN
from wayworn.core.model import Count, Frozen, Label, Seconds, Track
from wayworn.party.activity import WORK, Activity
from wayworn.rules.animals import events
from wayworn.rules.animals.breeds import Trigger
from wayworn.rules.animals.sheet import Temperament
from wayworn.rules.animals.species import breed
from wayworn.rules.animals.tracks import Crisis
from wayworn.rules.api.beasts import BeastTracker
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.tracker import Obstacle, just_before, soonest

Temper = Literal["calm", "excited", "agitated", "panicked"]
TEMPERS: tuple[Temper, ...] = get_args(Temper)


class Cause(Frozen):
    trigger: Trigger
    mild: bool = False  # only excitement can come of it (R4)
    note: Label = ""
    revealed: bool = False

    @property
    def words(self) -> str:
        return f"{self.note} ({self.trigger})" if self.note else self.trigger


class Mood(Track):
    kind: Literal["mood"] = "mood"
    temper: Temper = "calm"
    cause: Cause | None = None
    heading_for: Temper = "calm"
    worsens_in: Seconds | None = None
    rolls_again_in: Seconds | None = None
    panic_left: Seconds | None = None
    cornered: bool = False  # not yet clear of the threat, so the panic goes on (R3)
    moving: bool = False
    untrained_tries: tuple[Count, ...] = ()  # one member id for each try
    tended_by: tuple[Count, ...] = ()  # whose round this animal has taken
    tended_for: Seconds = 0


def calmed(track: Mood) -> Mood:
    return track.but(
        temper="calm",
        heading_for="calm",
        worsens_in=None,
        rolls_again_in=None,
        panic_left=None,
        cornered=False,
        moving=False,
    )


def at_ease(track: Mood) -> Mood:
    """The cause is over."""
    return calmed(track).but(cause=None, untrained_tries=())


def react(track: Mood, cause: Cause, m: Moment) -> Mood:
    sheet = m.animal
    shift = sum(
        quirk.shift for quirk in m.part(Temperament).quirks if quirk.trigger == cause.trigger
    )
    roll = m.total("R1", "Reaction", 1, 12, "low", secret=True) + shift
    numbers: tuple[int, ...] = getattr(breed(sheet.species), cause.trigger)
    heading = TEMPERS[sum(roll >= number for number in numbers[: 1 if cause.mild else 3])]
    needs = "/".join(map(str, numbers))
    m.say(events.R1_REACTED, cause=cause.words, total=roll, needs=needs, result=heading)
    if heading == "calm":
        return at_ease(track) if track.temper == "calm" else track
    if track.temper == "calm":
        standing = m.resting or m.group_activity == "rest"
        moving = not standing or m.chance("R2", "Starts to move", 50)
        m.say(events.R2_MOVING if moving else events.R2_EXCITED)
        track = track.but(temper="excited", heading_for="excited", moving=moving)
    if TEMPERS.index(heading) > TEMPERS.index(track.heading_for):
        worsens_in = track.worsens_in or 2 * m.round_seconds
        track = track.but(heading_for=heading, worsens_in=worsens_in)
    return track.but(cause=cause, rolls_again_in=None)


def roused(track: Mood, temper: Temper, m: Moment) -> Mood:
    track = track.but(temper=temper, heading_for=temper, worsens_in=None, rolls_again_in=None)
    if temper != "panicked":
        m.say(events.R2_AGITATED if temper == "agitated" else events.R2_EXCITED)
        return track.but(panic_left=None)
    panic = m.total("R3", "Panic, in tens of minutes", 2, 3, "low") * TURN
    m.say(events.R3_PANICKED, panic=panic)
    return track.but(panic_left=panic, moving=True)


def _less(left: int | None, seconds: int) -> int | None:
    return None if left is None else max(0, left - seconds)


class MoodTracker(BeastTracker[Mood]):
    track = Mood
    sheets = ("animal",)
    limits_work = False

    def troubles(self, track: Mood, m: Moment) -> Iterable[str]:
        return [] if track.temper == "calm" else [track.temper]

    def hindrance(self, track: Mood, m: Moment) -> Obstacle | None:
        if track.temper == "panicked" and m.activity in WORK - {"fight"}:
            return Obstacle("R3", "has bolted in a panic")
        return None

    def diversion(self, track: Mood, m: Moment) -> Activity | None:
        """Bolting is neither rest nor work (R3)."""
        return "explore" if track.temper == "panicked" else None

    def due(self, track: Mood, m: Moment) -> int | None:
        return soonest(track.worsens_in, track.rolls_again_in, track.panic_left or None)

    def spend(self, track: Mood, m: Moment, seconds: int) -> Mood:
        if track.temper == "calm" and not track.cause and not track.tended_by:
            return track
        return track.but(
            worsens_in=_less(track.worsens_in, seconds),
            rolls_again_in=_less(track.rolls_again_in, seconds),
            panic_left=_less(track.panic_left, seconds),
            tended_for=max(0, track.tended_for - seconds),
            tended_by=track.tended_by if track.tended_for > seconds else (),
        )

    def settle(self, track: Mood, m: Moment) -> Mood:
        if track.temper == "calm" and not track.cause:
            return track
        if m.track(Crisis).exhausted:
            return at_ease(track)
        if track.worsens_in == 0:
            return roused(track, track.heading_for, m)
        if track.rolls_again_in == 0 and track.cause:
            return react(track, track.cause, m)
        if track.panic_left == 0 and not track.cornered:
            m.say(events.R3_OVER)
            return at_ease(track)
        return track

    def safe_for(self, track: Mood, m: Moment) -> int | None:
        return just_before(soonest(track.worsens_in, track.rolls_again_in), m)

    def public(self, track: Mood) -> Mood:
        return track.but(heading_for=track.temper, worsens_in=None) if track.worsens_in else track

    def bears_stores(self, track: Mood, m: Moment) -> bool:
        return track.temper != "panicked"
