"""Crossing a hex, and searching, foraging, hunting and tracking in one (P2, P4)."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from wayworn.model import Count, Label, Signed, Step
from wayworn.party.activity import Activity
from wayworn.party.scene import Land
from wayworn.rules.api.action import Action, Effort
from wayworn.rules.api.moment import Table, Voice
from wayworn.rules.api.steps import Wait
from wayworn.rules.api.tracker import GroupTrack
from wayworn.rules.travel_points import events
from wayworn.rules.travel_points.points import (
    POINT,
    Ledger,
    SpendPoint,
    afford,
    begun_today,
    budget,
)
from wayworn.rules.travel_points.tables import Task, TravelOptions
from wayworn.rulings import Event, Fact, Refusal

Bonus = Annotated[int, Field(ge=-6, le=6)]


def crossing_activity(doing: Activity) -> Activity:
    return doing if doing in ("fly", "forced-march") else "march"


class NextHex(GroupTrack):
    """What the referee has chosen for the hexes and tasks to come."""

    affects_members = False
    kind: Literal["next-hex"] = "next-hex"
    label: Label = ""
    bonus: Bonus = 0
    meanwhile: bool = False


class Prepare(Action):
    kind: Literal["prepare"] = "prepare"
    group: Count = 0
    choices: NextHex

    def perform(self, table: Table) -> None:
        table.put_group_track(self.group, self.choices)


class Outing(Action):
    sets_out, affects_members = True, False
    group: Count = 0
    label: Label = ""  # the hex
    meanwhile: bool = False

    def effort_of(self, table: Table, activity: Activity, points: int) -> Effort:
        scene = table.group(self.group).scene
        day, here = budget(table, self.group), table.moments(self.group)
        if self.meanwhile or scene.place == "dungeon":
            # The day's points there are not those that the outing will be paid from.
            pacers = here
        else:
            # An animal's rate can halve on the way. The points also need one character.
            people = [m for m in here if m.member.sheet.kind == "character"]
            slow = [m for m in here if m.member.is_beast and m.standing.move < 24]
            pacers = [*people[:1], *day.slowest[:1], *slow]
        return Effort(
            0 if self.meanwhile else points * POINT,
            self.group,
            activity,
            scene.but(place="wilderness"),
            overspent=pacers is here or points > day.left or begun_today(table, points) < points,
            pacers=frozenset(m.who for m in pacers),
        )

    def set_out(self, table: Table, activity: Activity, ending: "Ending") -> None:
        table.set_activity(self.group, activity)
        # The points are reckoned at wilderness rates, wherever the party was.
        table.set_scene(self.group, table.group(self.group).scene.but(place="wilderness"))
        afford(table, self.group, ending.points)
        table.put_group_track(self.group, table.group_track(self.group, NextHex).but(label=""))
        # Any pause comes before a point is charged, so that stopping there wastes none.
        muster = Wait(seconds=0, activity=activity, group=self.group)
        point = SpendPoint(group=self.group, meanwhile=self.meanwhile)
        table.then(*[muster, point] * ending.points, ending)


class Ending(Action):
    """What comes of an outing, once its points are spent."""

    concludes, affects_members = True, False
    group: Count
    land: Land
    label: Label
    points: Count

    @property
    def what(self) -> str:
        return f"crossing of {self.land}"

    def resume(self, table: Table, steps: Sequence[Step]) -> None:
        if unpaid := _unpaid(steps):
            afford(table, self.group, unpaid)

    def give_up(self, table: Table, steps: Sequence[Step]) -> None:
        Voice(table).say(events.P2_GAVE_UP, what=self.what, points=self.points - _unpaid(steps))

    def account(self, table: Table, within: Event, beyond: Event, **facts: Fact) -> None:
        """At dawn, it is for the day in which the last point was spent."""
        day = budget(table, self.group, table.group_track(self.group, Ledger).day)
        debt = day.ledger.overspent
        Voice(table).say(
            beyond if debt else within, points=self.points, left=day.left, debt=debt, **facts
        )


def _unpaid(steps: Sequence[Step]) -> int:
    return sum(isinstance(step, SpendPoint) for step in steps)


class Cross(Outing):
    kind: Literal["cross"] = "cross"
    land: Land

    def effort(self, table: Table) -> Effort:
        points = table.options(TravelOptions).cost_to_cross(self.land)
        return self.effort_of(table, crossing_activity(table.group(self.group).activity), points)

    def perform(self, table: Table) -> None:
        points = table.options(TravelOptions).cost_to_cross(self.land)
        arrive = Arrive(group=self.group, land=self.land, label=self.label, points=points)
        self.set_out(table, crossing_activity(table.group(self.group).activity), arrive)


class Arrive(Ending):
    kind: Literal["arrive"] = "arrive"

    def perform(self, table: Table) -> None:
        scene = table.group(self.group).scene
        land = scene.land_around(self.land)
        table.set_scene(self.group, scene.but(land=land, name=self.label, safe=False))
        self.account(
            table, events.P2_CROSSED, events.P3_OVERSPENT, land=self.land, label=self.label
        )


class Seek(Outing):
    kind: Literal["seek"] = "seek"
    task: Task
    land: Land | None = None  # None is the land that the group is in
    bonus: Bonus = 0

    def effort(self, table: Table) -> Effort:
        return self.effort_of(table, "explore", table.options(TravelOptions).cost_of(self.task))

    def perform(self, table: Table) -> None:
        land = self.land if self.land not in (None, "road") else table.group(self.group).scene.land
        if land == "road":
            raise Refusal("P4", "Choose the land that the road runs through.")
        assert land
        options = table.options(TravelOptions)
        find = Find(
            group=self.group,
            land=land,
            label=self.label,
            points=options.cost_of(self.task),
            task=self.task,
            in_six=options.in_six(self.task, land) + self.bonus,
        )
        self.set_out(table, "explore", find)


class Find(Ending):
    kind: Literal["find"] = "find"
    task: Task
    in_six: Signed

    @property
    def what(self) -> str:
        return {"search-thoroughly": "thorough search", "track": "tracking"}.get(
            self.task, self.task
        )

    def perform(self, table: Table) -> None:
        voice, options, task = Voice(table), table.options(TravelOptions), self.what
        if self.in_six >= 6:
            found = voice.total("P4", f"The {task}, failing only on two 1s", 2, 6, "high") > 2
        else:
            found = voice.check("P4", f"The {task}", self.in_six, sides=6)
        if found and self.task in ("forage", "hunt"):
            rations = voice.total("P4", "Rations", options.yield_dice, options.yield_sides, "high")
            event = events.P4_GATHERED if table.stock("food", rations) else events.P4_UNCOUNTED
            voice.say(event, task=task, land=self.land, label=self.label, rations=rations)
        else:
            event = events.P4_FOUND if found else events.P4_NOTHING
            voice.say(event, task=task, land=self.land, label=self.label)
        self.account(table, events.P2_SPENT, events.P3_SPENT, task=task)
