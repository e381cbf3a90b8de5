"""Six levels of exhaustion (X1 to X3, and X5)."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from tests.exhaustion.way import ByPace
from wayworn.core.clock import HOUR
from wayworn.core.model import Count, Seconds, Track
from wayworn.core.rulings import Event, Harm
from wayworn.party.activity import PASSIVE
from wayworn.party.standing import Condition, Standing
from wayworn.rules.api.action import Overrule
from wayworn.rules.api.importing.columns import Column, Layout
from wayworn.rules.api.importing.values import whole
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.rule_set import RuleSet
from wayworn.rules.api.rulebook import Rule
from wayworn.rules.api.table import Table
from wayworn.rules.api.tracker import Obstacle, Tracker, soonest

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
X5_HELD = Event("X5.held", "{who} marches on.", "routine")
X5_WORSENED = Event(
    "X5.worsened",
    "{who} is marched to exhaustion level {level}.",
    "warning",
    about="exhaustion",
    harm=Harm("worn down", 10),
)

RULES = (
    Rule("X1", "Wearing down", "Each hour of hard effort takes a CON check, or adds a level."),
    Rule("X2", "Recovering", "Four unbroken hours of rest take off a level."),
    Rule("X3", "Six levels", "Each level is 1 off all rolls. At the sixth, nothing can be done."),
    Rule("X4", "Three paces", "A day's travel is 8 hours, at 2, 3 or 4 miles an hour."),
    Rule("X5", "Going on", "Each further hour takes a CON save, at DC 10 plus those hours."),
)


class Exhaustion(Track):
    kind: Literal["exhaustion"] = "exhaustion"
    level: Level = 0
    worked: Seconds = 0
    rested: Seconds = 0
    further: Seconds = 0  # of today's travel, beyond its 8 hours
    saves: Count = 0  # made for that


def is_going_on(m: Moment) -> bool:
    return m.overlong and m.activity not in PASSIVE


def worn(track: Exhaustion, m: Moment, result: Event) -> Exhaustion:
    level = min(track.level + bool(result.harm), WORST)
    m.say(result, level=level)
    return track.but(level=level)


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
        return soonest(
            HOUR - track.worked if m.strenuous else None,
            HOUR - track.further % HOUR if is_going_on(m) else None,
            REST - track.rested if m.resting and track.level else None,
        )

    def spend(self, track: Exhaustion, m: Moment, seconds: int) -> Exhaustion:
        return track.but(
            worked=track.worked + seconds * m.strenuous,
            rested=track.rested + seconds if m.resting and track.level else 0,
            further=track.further + seconds * is_going_on(m),
        )

    def settle(self, track: Exhaustion, m: Moment) -> Exhaustion:
        if track.rested >= REST:
            track = track.but(level=track.level - 1, worked=0, rested=0)
            m.say(X2_EASED, level=track.level)
        constitution = m.character.scores.constitution
        if track.worked >= HOUR:
            held = m.check("X1", "Constitution", constitution)
            track = worn(track.but(worked=0), m, X1_HELD if held else X1_WORSENED)
        if track.further // HOUR > track.saves:
            track = track.but(saves=track.saves + 1)
            held = m.test("X5", "Constitution save", constitution // 2 - 5, 10 + track.saves)
            track = worn(track, m, X5_HELD if held else X5_WORSENED)
        return track

    def close_day(self, track: Exhaustion, m: Moment) -> Exhaustion:
        return track.but(further=0, saves=0)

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
    way=ByPace(),
    rulebook=lambda: RULES,
    columns=columns,
)
