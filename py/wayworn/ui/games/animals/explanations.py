"""Why a land animal is as it is, in sentences."""

from collections.abc import Iterator

from wayworn.core.clock import DAY, counted
from wayworn.rules.animals import crisis, hunger, pace, stamina
from wayworn.rules.animals.mood import Mood
from wayworn.rules.animals.species import breed
from wayworn.rules.animals.tracks import Crisis, Hunger, Stamina, is_fatigued
from wayworn.rules.api.moment import Moment
from wayworn.ui.kit.card import Explanation
from wayworn.ui.runtime.app import App

BEHAVIOUR = {
    "excited": "It is skittish.",
    "agitated": "It balks at going towards the threat.",
    "panicked": "It is fleeing.",
}


def of_crisis(app: App, m: Moment) -> Iterator[Explanation]:
    track = m.track(Crisis)
    if track.dies_in and not app.hides_secrets:
        yield "B7", f"Secret: it is doomed, and dies in {app.span(track.dies_in)}."
    elif track.critical_hours:
        hour = crisis.CRITICAL_HOURS - track.critical_hours + 1
        yield "B8", f"Critical hour {hour} of 8. Each costs 0 to 3 hp; {track.hp_lost} lost so far."
    elif track.exhausted:
        yield "B8", f"Out of danger. It regains 2 hp an hour, and has {track.hp_lost} to go."


def of_work(app: App, m: Moment) -> Iterator[Explanation]:
    track, species = m.track(Stamina), m.animal.species.name
    safe = stamina.safe_left(track, m)
    if is_fatigued(m) and not m.track(Crisis).exhausted:
        yield "B5", "Half movement, with one round at full speed in every 10 minutes."
        chance = stamina.next_exhaustion_chance(track)
        yield "B6", f"Its next hour of work risks exhaustion: {chance}%."
    if track.tired:
        owed = app.span(stamina.rest_needed(track) - track.rest.done)
        yield "B3", f"Still owed {owed} of unbroken rest for its overwork."
        return
    if safe is None:
        yield "B1", f"{species}. Only overspent Travel Points tire it."
    else:
        whole, left = app.span(pace.safe_time(m)), app.span(safe) if safe else "none"
        yield (
            "B1",
            f"{species}: {whole} of safe work a day here, and {left} left.",
        )
    yield (
        "B2",
        f"The next hour past its limit risks fatigue: {stamina.next_fatigue_chance(track, m)}%.",
    )
    if track.worked or track.overworked:
        rest = app.span(stamina.CLEARING_REST - track.rest.done)
        yield (
            "B1",
            f"Unbroken rest clears its hours in {rest}.",
        )


def of_hunger(app: App, m: Moment) -> Iterator[Explanation]:
    track, member, species = m.track(Hunger), m.member, m.animal.species
    for course, diet, bears in (
        ("food", member.food, breed(species).food_tolerance),
        ("water", member.water, breed(species).water_tolerance),
    ):
        if diet.days_without:
            yield (
                "B9",
                f"{counted(diet.days_without, 'day')} without {course}; it weakens at {bears}.",
            )
    if track.digesting:
        rest = app.span(hunger.DIGESTION - track.digesting.done)
        yield "B4", f"Fed: the fatigue of hunger ends after {rest} of rest."
    elif track.famished:
        yield "B4", "Fatigued by hunger. It needs a full ration, then 8 hours of rest."
    elif track.lean_days:
        yield "B4", f"{counted(track.lean_days, 'day')} running on less than full rations."
    if track.stage == "weakened":
        left = app.span(max(0, hunger.SAFE_HARD_WORK - track.hard_today))
        yield "B10", f"Half movement and capacity. It can bear {left} more of hard work today."
    if track.stage == "incapacitated":
        yield "B11", "It can only walk, unloaded. Ten minutes of anything more will kill it."
    if hunger.is_failing(track):
        yield "B11", f"It dies in {app.span(DAY - track.failing)} without a full ration."
    elif track.mends_after:
        yield (
            "B12",
            f"It improves after {app.span(track.mends_after - track.mending.done)} of rest.",
        )
    elif track.stage != "sound":
        yield "B12", "It needs a full ration, then 13 to 24 hours of rest."


def of_mood(app: App, m: Moment) -> Iterator[Explanation]:
    mood = m.track(Mood)
    if mood.temper != "calm":
        moving = " To calm it, a character must ride it or keep up." * mood.moving
        yield "R2", BEHAVIOUR[mood.temper] + moving
    if mood.rolls_again_in:
        yield "R6", "It is calm for now, but rolls again next round."
    if mood.cause and mood.cause.revealed:
        yield "R7", f"The cause is known: {mood.cause.words}."
    elif mood.cause and not app.hides_secrets:
        yield "R7", f"Secret: the cause is {mood.cause.words}."
