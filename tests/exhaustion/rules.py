"""Six levels of exhaustion (X1 to X3)."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.clock import HOUR
from wayworn.core.model import Seconds, Track
from wayworn.core.rulings import Event, Harm
from wayworn.party.standing import Condition, Standing
from wayworn.rules.api.action import Overrule
from wayworn.rules.api.importing.columns import Column, Layout
from wayworn.rules.api.importing.values import whole
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.rule_set import RuleSet
from wayworn.rules.api.rulebook import Rule
from wayworn.rules.api.table import Table
from wayworn.rules.api.tracker import Obstacle, Tracker

WORST = 6
REST = 4 * HOUR
Level = Annotated[int, Field(ge=0, le=WORST)]

X1_HELD = Event("X1.held", "{who} bears up.", "routine")
X1_WORSENED = Event(
    "X1.worsened",
    "{who} is at exhaustion level {level}.",
    "warning",
    about="exhaustion",
    harm=Harm("worn down", 10),
)
X2_EASED = Event("X2.eased", "{who} is back to exhaustion level {level}.", about="exhaustion")

RULES = (
    Rule("X1", "Wearing down", "Each hour of hard effort takes a CON check, or adds a level."),
    Rule("X2", "Recovering", "Four unbroken hours of rest take off a level."),
    Rule("X3", "Six levels", "Each level is 1 off all rolls. At the sixth, nothing can be done."),
)


class Exhaustion(Track):
    kind: Literal["exhaustion"] = "exhaustion"
    level: Level = 0
    worked: Seconds = 0
    rested: Seconds = 0


class ExhaustionTracker(Tracker[Exhaustion]):
    """It has no `safe_for`, to show that the default is safe."""

    track = Exhaustion
    sheets = ("character",)

    def condition(self, track: Exhaustion, m: Moment) -> Condition:
        return "exhausted" if track.level == WORST else "fresh"

    def troubles(self, track: Exhaustion, m: Moment) -> Iterable[str]:
        return [f"exhaustion {track.level}"] if track.level else []

    def adjust(self, track: Exhaustion, m: Moment, standing: Standing) -> None:
        standing.penalise_all_rolls("X3", track.level)

    def hindrance(self, track: Exhaustion, m: Moment) -> Obstacle | None:
        return Obstacle("X3", "is worn out") if track.level == WORST else None

    def due(self, track: Exhaustion, m: Moment) -> int | None:
        if m.strenuous:
            return HOUR - track.worked
        return REST - track.rested if m.resting and track.level else None

    def spend(self, track: Exhaustion, m: Moment, seconds: int) -> Exhaustion:
        return track.but(
            worked=track.worked + seconds * m.strenuous,
            rested=track.rested + seconds if m.resting and track.level else 0,
        )

    def settle(self, track: Exhaustion, m: Moment) -> Exhaustion:
        if track.rested >= REST:
            m.say(X2_EASED, level=track.level - 1)
            return Exhaustion(level=track.level - 1)
        if track.worked < HOUR:
            return track
        if m.check("X1", "Constitution", m.character.scores.constitution):
            m.say(X1_HELD)
            return track.but(worked=0)
        level = min(track.level + 1, WORST)
        m.say(X1_WORSENED, level=level)
        return Exhaustion(level=level)

    def rest_owed(self, track: Exhaustion, m: Moment) -> int:
        return track.level * REST - track.rested


class SetExhaustion(Overrule):
    kind: Literal["set-exhaustion"] = "set-exhaustion"
    level: Level | None = Field(default=None, title="exhaustion level")

    def perform(self, table: Table) -> None:
        m, track = self.subject(table, Exhaustion, "C7")
        self.note(m)
        m.put(track.but(level=self.level, rested=0))


def columns(kind: str, layout: Layout) -> Layout:
    if kind != "character":
        return layout
    return layout.showing("con").adding(
        "exhaustion",
        Column("Exhaustion", "exhaustion exhaustionlevel", whole(0, WORST), "0", guess=False),
        lambda who, level: [SetExhaustion(who=who, level=level)] if level else [],
    )


EXHAUSTION = RuleSet(
    name="exhaustion",
    title="Six levels of exhaustion",
    trackers=(ExhaustionTracker(),),
    actions=(SetExhaustion,),
    excludes=frozenset({"one-ring"}),  # which has no d20
    rulebook=lambda: RULES,
    columns=columns,
)
