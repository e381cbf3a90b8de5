"""Living off the land: foraging, hunting and looking for water (J7), and being at home (P4)."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from wayworn.core.clock import HOUR
from wayworn.core.model import Count, Part, Signed, Step
from wayworn.core.rulings import Refusal
from wayworn.party.activity import PASSIVE
from wayworn.rules.api.action import Action, Effort
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.steps import Wait
from wayworn.rules.api.table import Reading, Table, characters
from wayworn.rules.common import events
from wayworn.world.lands import MOST_LANDS, ROAD, LandName

Quest = Literal["forage", "hunt", "search for water"]
Bonus = Annotated[int, Field(ge=-6, le=6)]


class AtHome(Part):
    kind: Literal["at-home"] = "at-home"
    lands: Annotated[tuple[LandName, ...], Field(max_length=MOST_LANDS, title="at home in")] = ()


def skill(table: Reading, group: int, land: str) -> int:
    """1 if anyone who is up and about is at home in this land."""
    at_home = (m for m in table.moments(group) if land in m.part(AtHome).lands)
    return any(
        m.standing.hp > 0 and m.standing.move and m.member.activity not in PASSIVE for m in at_home
    )


def succeeds(voice: Voice, rule: str, task: str, in_six: int) -> bool:
    if in_six >= 6:
        return voice.total(rule, f"The {task}, failing only on two 1s", 2, 6, "high") > 2
    return voice.check(rule, f"The {task}", in_six, sides=6)


def strike_water(table: Table, group: int) -> None:
    scene = table.group(group).scene
    if not scene.has_water:
        table.set_scene(group, scene.but(has_water=True, found_water=True))
        table.lift_denials()
    Voice(table).say(events.J7_WATER)


class LiveOffTheLand(Action):
    sets_out, affects_members = True, False
    quest: ClassVar[Quest]
    group: Count = 0
    land: LandName | None = None  # None is the land that the group is in
    bonus: Bonus = 0

    def in_six(self, table: Reading) -> int:
        named = self.land if self.land != ROAD else None
        land = table.land(named or table.group(self.group).scene.land)
        usual = land.hunt if self.quest == "hunt" else land.forage
        return usual + self.bonus + skill(table, self.group, land.name)

    def effort(self, table: Table) -> Effort:
        anyone = frozenset(m.who for m in characters(table, self.group)[:1])
        return Effort(table.figures.finding_hours * HOUR, self.group, "explore", pacers=anyone)

    def perform(self, table: Table) -> None:
        if table.group(self.group).scene.place != "wilderness":
            raise Refusal("J7", "Nobody lives off the land in a town or a dungeon.")
        if not characters(table, self.group):
            raise Refusal("J7", f"There is no character here to {self.quest}.")
        table.set_activity(self.group, "explore")
        table.then(
            Wait(seconds=table.figures.finding_hours * HOUR, activity="explore", group=self.group),
            ComeBack(group=self.group, quest=self.quest, in_six=self.in_six(table)),
        )


class ForageHere(LiveOffTheLand):
    kind: Literal["forage-here"] = "forage-here"
    quest = "forage"


class HuntHere(LiveOffTheLand):
    kind: Literal["hunt-here"] = "hunt-here"
    quest = "hunt"


class LookForWater(LiveOffTheLand):
    kind: Literal["look-for-water"] = "look-for-water"
    quest = "search for water"


class ComeBack(Action):
    """With whatever the hours have brought."""

    concludes, affects_members = True, False
    kind: Literal["come-back"] = "come-back"
    group: Count
    quest: Quest
    in_six: Signed

    def perform(self, table: Table) -> None:
        voice, task = Voice(table), self.quest
        went = any(m.activity not in PASSIVE for m in characters(table, self.group))
        if not (went and succeeds(voice, "J7", task, self.in_six)):
            voice.say(events.J7_NOTHING, task=task)
        else:
            self._bring_in(table)
            table.note_find(self.group, f"the {task} succeeded")
        table.set_activity(self.group, "rest")

    def _bring_in(self, table: Table) -> None:
        if self.quest == "search for water":
            strike_water(table, self.group)
            return
        rations = Voice(table).total("J7", "Rations", *table.figures.rations_found, "high")
        event = events.J7_GATHERED if table.stock("food", rations) else events.J7_UNCOUNTED
        Voice(table).say(event, task=self.quest, rations=rations)

    def give_up(self, table: Table, steps: Sequence[Step]) -> None:
        Voice(table).say(events.J7_GAVE_UP, task=self.quest)
