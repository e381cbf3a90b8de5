"""Startling animals, and what characters can do about it (R1, R3 to R7)."""

from fractions import Fraction
from typing import Literal, NamedTuple

from wayworn.core.model import Count, Label
from wayworn.core.rulings import Refusal
from wayworn.party.people import Character, Scores
from wayworn.rules.animals import events
from wayworn.rules.animals.breeds import Trigger
from wayworn.rules.animals.mood import Cause, Mood, at_ease, calmed, react
from wayworn.rules.animals.sheet import Riding, Temperament
from wayworn.rules.animals.tracks import Crisis, is_fatigued
from wayworn.rules.api.action import Action, MemberAction
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Table

UNTRAINED_PERCENT = 20
UNTRAINED_TRIES = 2
BEST_PROFICIENCY_ROLL = 18
HANDLING_MODIFIER = {"excited": 1, "agitated": 3, "panicked": 5}


class Startle(Action):
    kind: Literal["startle"] = "startle"
    trigger: Trigger
    mild: bool = False
    everyday: bool = False  # a campfire or a familiar noise, which some have got used to
    note: Label = ""
    group: Count = 0
    who: Count | None = None  # None startles the whole group

    def perform(self, table: Table) -> None:
        near = table.moments(self.group if self.who is None else None)
        animals = [m for m in near if table.track(m.who, Mood) and self.who in (None, m.who)]
        if not animals:
            raise Refusal("R1", "There is no land animal here to startle.")
        for m in animals:
            used_to = {
                "fire": m.part(Temperament).used_to_campfire,
                "noise": m.part(Temperament).used_to_noise,
            }
            if m.track(Crisis).exhausted or m.member.hp <= 0:
                m.say(events.B7_OBLIVIOUS)
            elif self.everyday and used_to.get(self.trigger):
                m.say(events.R4_USED_TO_IT)
            else:
                cause = Cause(trigger=self.trigger, mild=self.mild, note=self.note)
                m.put(react(m.track(Mood).but(untrained_tries=()), cause, m))


class Attempt(NamedTuple):
    """It succeeds at or under the target."""

    target: int
    sides: int

    @property
    def chance(self) -> Fraction:
        return Fraction(max(self.target, 0), self.sides)


def _scores_if_able(table: Table, person: Moment, animal: Moment, rule: str) -> Scores:
    name, standing = table.name_of(person), person.standing
    if not isinstance(person.member.sheet, Character) or not standing.scores:
        raise Refusal(rule, f"{name} is not a character.")
    if not person.member.in_play or person.member.group != animal.member.group:
        raise Refusal(rule, f"{name} is not there.")
    if standing.hp <= 0 and not standing.own_points:
        raise Refusal("C5", f"{name} has no hit points left.")
    if standing.condition in ("passed-out", "unconscious", "comatose"):
        raise Refusal(rule, f"{name} is {standing.condition.replace('-', ' ')}.")
    return standing.scores


def calming_attempt(table: Table, person: Moment, animal: Moment) -> Attempt:
    """What this character needs to calm this animal, or why they cannot try."""
    wisdom = _scores_if_able(table, person, animal, "R5").wisdom
    name, beast, mood = table.name_of(person), table.name_of(animal), animal.track(Mood)
    if mood.temper == "calm":
        raise Refusal("R5", f"{beast} is calm already.")
    moods = (table.track(m.who, Mood) for m in table.moments())
    if any(other and person.who in other.tended_by for other in moods):
        raise Refusal("R5", f"{name} has used this round.")
    handler = person.part(Riding).animal_handling
    if is_fatigued(animal) and not handler:
        raise Refusal("R6", f"Only a handler can calm {beast} while it is fatigued.")
    if handler and not is_fatigued(animal):
        return Attempt(min(wisdom - HANDLING_MODIFIER[mood.temper], BEST_PROFICIENCY_ROLL), 20)
    if not handler and mood.temper != "excited":
        raise Refusal("R5", f"Only a handler can calm {beast} while it is {mood.temper}.")
    if not handler and mood.untrained_tries.count(person.who) >= UNTRAINED_TRIES:
        raise Refusal("R5", f"{name} has had two tries at {beast}.")
    return Attempt(UNTRAINED_PERCENT, 100)


def lore_attempt(table: Table, person: Moment, animal: Moment) -> Attempt:
    intelligence = _scores_if_able(table, person, animal, "R7").intelligence
    if not person.part(Riding).animal_lore:
        raise Refusal("R7", f"{table.name_of(person)} has no animal lore.")
    if not animal.track(Mood).cause:
        raise Refusal("R7", f"Nothing is troubling {table.name_of(animal)}.")
    return Attempt(min(intelligence, BEST_PROFICIENCY_ROLL), 20)


class Calm(MemberAction):
    kind: Literal["calm"] = "calm"
    by: Count

    def perform(self, table: Table) -> None:
        animal, mood = self.subject(table, Mood, "R5")
        person = table.moment(self.by)
        attempt = calming_attempt(table, person, animal)
        mood = mood.but(tended_by=(*mood.tended_by, self.by), tended_for=table.round_seconds)
        if not person.part(Riding).animal_handling:
            mood = mood.but(untrained_tries=(*mood.untrained_tries, self.by))
        if person.check("R5", f"Calming {table.name_of(animal)}", *attempt):
            person.say(events.R5_CALMED, animal=table.name_of(animal))
            mood = calmed(mood).but(rolls_again_in=table.round_seconds if mood.cause else None)
        else:
            person.say(events.R5_FAILED, animal=table.name_of(animal))
        animal.put(mood)


class ReadAnimal(MemberAction):
    kind: Literal["read-animal"] = "read-animal"
    by: Count

    def perform(self, table: Table) -> None:
        animal, mood = self.subject(table, Mood, "R7")
        person = table.moment(self.by)
        if person.check("R7", "Animal lore", *lore_attempt(table, person, animal)) and mood.cause:
            person.say(events.R7_REVEALED, animal=table.name_of(animal), cause=mood.cause.words)
            animal.put(mood.but(cause=mood.cause.but(revealed=True)))
        else:
            person.say(events.R7_FAILED, animal=table.name_of(animal))


class EndCause(Action):
    """A panic still runs its course (R3)."""

    kind: Literal["end-cause"] = "end-cause"
    group: Count = 0

    def perform(self, table: Table) -> None:
        moods = ((m, table.track(m.who, Mood)) for m in table.moments(self.group))
        upset = [(m, mood) for m, mood in moods if mood and (mood.cause or mood.temper != "calm")]
        if not upset:
            raise Refusal("R3", "Nothing is troubling any animal here.")
        for m, mood in upset:
            if mood.temper == "panicked":
                m.put(mood.but(cause=None, cornered=False))
                m.say(events.R3_RUNS_ON)
            else:
                m.put(at_ease(mood))
                m.say(events.R3_SETTLED)


class HoldPanic(MemberAction):
    kind: Literal["hold-panic"] = "hold-panic"
    cornered: bool

    def perform(self, table: Table) -> None:
        m, mood = self.subject(table, Mood, "R3")
        if mood.temper != "panicked":
            raise Refusal("R3", f"{table.name_of(m)} is not panicking.")
        m.say(events.R3_CORNERED if self.cornered else events.R3_CLEAR)
        m.put(mood.but(cornered=self.cornered))
