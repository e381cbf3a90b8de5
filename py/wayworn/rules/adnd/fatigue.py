"""Strenuous time, CON checks and rest (A1 to A8)."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.clock import TURN
from wayworn.core.model import Seconds, Small, Track
from wayworn.party.standing import Condition, Standing
from wayworn.rules.adnd import effects, events, starvation
from wayworn.rules.adnd.options import AdndOptions, highest_pass
from wayworn.rules.api.action import Overrule
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Table
from wayworn.rules.api.tracker import Obstacle, Tracker, just_before

Stage = Literal["fresh", "fatigued", "exhausted"]
DROP: dict[Stage, int] = {"fresh": 0, "fatigued": 2, "exhausted": 4}
FIRST_GAP_TURNS = 6
FATIGUE_REST = 12 * TURN
DISTRESSED_GAP = 2 * TURN
OUTCOMES = {
    "A2": (events.A2_PASSED, events.A2_FAILED),
    "A6": (events.A6_PASSED, events.A6_FAILED),
    "A13": (events.A13_PASSED, events.A13_FAILED),
}


class Fatigue(Track):
    kind: Literal["fatigue"] = "fatigue"
    stage: Stage = "fresh"
    exerted: Seconds = 0  # since the last check
    checks_passed: Annotated[int, Field(ge=0, lt=FIRST_GAP_TURNS)] = 0  # as far as they matter
    rested: Seconds = 0

    @property
    def clear(self) -> bool:
        return self.stage == "fresh" and not self.exerted and not self.checks_passed

    @property
    def rest_needed(self) -> int:
        """For the next step back: A7, A8, A4 and A3 in turn."""
        if self.stage == "fatigued":
            return FATIGUE_REST
        return 6 * TURN if self.stage == "exhausted" or self.checks_passed else 2 * TURN


def rule_of_check(track: Fatigue, m: Moment) -> str:
    if track.stage != "fresh":
        return "A6"
    return "A13" if starvation.stage_of(m) == "distressed" else "A2"


def gap(track: Fatigue, m: Moment) -> int:
    """Strenuous time from one check to the next."""
    if rule_of_check(track, m) == "A13":
        return DISTRESSED_GAP
    turns = FIRST_GAP_TURNS - track.checks_passed if track.stage == "fresh" else 1
    if m.character.endurance_skill:
        turns *= m.options(AdndOptions).endurance_multiplies
    return turns * TURN


def constitution(track: Fatigue, m: Moment) -> int:
    return effects.lowered(m, DROP[track.stage]).constitution


def target(track: Fatigue, m: Moment) -> int:
    return highest_pass(constitution(track, m), m)


def worsen(track: Fatigue, stage: Stage, m: Moment) -> Fatigue:
    effects.lose_spells(m, DROP[track.stage], DROP[stage])
    lost = effects.hit_points_lost(m, DROP[stage])
    hp = m.member.hp - lost
    if lost and hp <= 0:
        m.say(events.A9_NO_HIT_POINTS, hp=hp)
    return Fatigue(stage=stage)


def _past_rallying(track: Fatigue, m: Moment) -> bool:
    """With no hit points left, there are no checks until healed (C5)."""
    exhausted = track.stage == "exhausted"
    return exhausted and m.member.hp <= effects.hit_points_lost(m, DROP["exhausted"])


class FatigueTracker(Tracker[Fatigue]):
    track = Fatigue
    sheets = ("character",)

    def condition(self, track: Fatigue, m: Moment) -> Condition:
        return track.stage

    def adjust(self, track: Fatigue, m: Moment, standing: Standing) -> None:
        effects.apply(m, DROP[track.stage], standing)

    def hindrance(self, track: Fatigue, m: Moment) -> Obstacle | None:
        if track.stage == "exhausted":
            return Obstacle("A8", "is exhausted, and stirs only for life or death", forceable=True)
        return None

    def due(self, track: Fatigue, m: Moment) -> int | None:
        if m.resting:
            return None if track.clear else track.rest_needed - track.rested
        if m.strenuous and track.stage != "exhausted":
            return gap(track, m) - track.exerted
        return None

    def spend(self, track: Fatigue, m: Moment, seconds: int) -> Fatigue:
        if m.resting:
            return track if track.clear else track.but(rested=track.rested + seconds)
        if m.strenuous and track.stage != "exhausted":
            return track.but(exerted=track.exerted + seconds, rested=0)
        clears = m.options(AdndOptions).ordinary_activity == "clears"
        if clears and track.stage == "fresh" and not track.checks_passed:
            return Fatigue()
        return track.but(rested=0) if track.rested else track

    def settle(self, track: Fatigue, m: Moment) -> Fatigue:
        if track.rested >= track.rest_needed:
            return self._recover(track, m)
        if track.exerted >= gap(track, m):
            return self._check(track, m)
        return track

    def _check(self, track: Fatigue, m: Moment) -> Fatigue:
        rule, con = rule_of_check(track, m), constitution(track, m)
        bore_it, failed = OUTCOMES[rule]
        if not m.check(rule, "CON check", target(track, m)):
            m.say(failed, con=con)
            return worsen(track, "fatigued" if rule == "A2" else "exhausted", m)
        passed = min(track.checks_passed + 1, FIRST_GAP_TURNS - 1) if rule != "A6" else 0
        track = track.but(exerted=0, checks_passed=passed)
        m.say(bore_it, con=con)
        return track

    def _recover(self, track: Fatigue, m: Moment) -> Fatigue:
        if _past_rallying(track, m):
            return Fatigue(stage="exhausted")
        if track.stage == "exhausted":
            rallied = m.check("A8", "CON check to rally", target(track, m))
            m.say(events.A8_RALLIED if rallied else events.A8_FAILED, con=constitution(track, m))
            return Fatigue(stage="fatigued" if rallied else "exhausted")
        if track.stage == "fatigued":
            m.say(events.A7_RECOVERED)
        else:
            m.say(events.A4_CLEARED if track.checks_passed else events.A3_CLEARED)
        return Fatigue()

    def safe_for(self, track: Fatigue, m: Moment) -> int | None:
        if not m.strenuous or track.stage == "exhausted" or target(track, m) >= 20:
            return None
        return just_before(gap(track, m) - track.exerted, m)

    def rest_owed(self, track: Fatigue, m: Moment) -> int:
        if track.clear or _past_rallying(track, m):
            return 0
        return track.rest_needed - track.rested + FATIGUE_REST * (track.stage == "exhausted")


class SetFatigue(Overrule):
    kind: Literal["set-fatigue"] = "set-fatigue"
    condition: Stage | None = None
    strenuous_turns: Small | None = Field(default=None, title="turns of strain")
    checks_passed: Annotated[int, Field(ge=0, lt=FIRST_GAP_TURNS)] | None = None
    turns_rested: Small | None = None

    def perform(self, table: Table) -> None:
        m, track = self.subject(table, Fatigue, "C7")
        if self.condition and self.condition != track.stage:
            worse = DROP[self.condition] > DROP[track.stage]
            track = worsen(track, self.condition, m) if worse else Fatigue(stage=self.condition)
        if self.strenuous_turns is not None and track.stage != "exhausted":
            track = track.but(exerted=self.strenuous_turns * TURN)
        if self.checks_passed is not None and track.stage == "fresh":
            track = track.but(checks_passed=self.checks_passed)
        if self.turns_rested is not None:
            track = track.but(rested=self.turns_rested * TURN)
        track = Fatigue() if track.clear else track
        m.put(track)
        self.note(
            m,
            strenuous_turns=track.exerted // TURN,
            checks_passed=track.checks_passed,
            turns_rested=track.rested // TURN,
        )
