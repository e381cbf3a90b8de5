"""Crossing a hex, and searching, foraging, hunting and tracking in one (P2, P4)."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.model import Count, Label
from wayworn.party.activity import Activity
from wayworn.party.scene import Land
from wayworn.rules.base import Action
from wayworn.rules.moment import Table, Voice
from wayworn.rules.steps import Wait
from wayworn.rules.travel_points.points import SpendPoint, afford, budget
from wayworn.rules.travel_points.tables import Task, TravelOptions
from wayworn.rulings import Refusal

Bonus = Annotated[int, Field(ge=-6, le=6)]


def crossing_activity(doing: Activity) -> Activity:
    return doing if doing in ("fly", "forced-march") else "march"


class Outing(Action):
    group: Count = 0
    label: Label = ""  # the hex
    meanwhile: bool = False

    def set_out(self, table: Table, activity: Activity, points: int, ending: Action) -> None:
        table.set_activity(self.group, activity)
        # The points are reckoned at wilderness rates, wherever the party was.
        table.set_scene(self.group, table.group(self.group).scene.but(place="wilderness"))
        afford(table, self.group, points)
        # Any pause comes before a point is charged, so that stopping there wastes none.
        muster = Wait(seconds=0, activity=activity, group=self.group)
        point = SpendPoint(group=self.group, meanwhile=self.meanwhile)
        table.then(*[muster, point] * points, ending)


class Cross(Outing):
    kind: Literal["cross"] = "cross"
    land: Land

    def perform(self, table: Table) -> None:
        points = table.options(TravelOptions).cost_to_cross(self.land)
        doing = table.group(self.group).activity
        arrive = Arrive(group=self.group, land=self.land, label=self.label, points=points)
        self.set_out(table, crossing_activity(doing), points, arrive)


class Arrive(Action):
    kind: Literal["arrive"] = "arrive"
    group: Count
    land: Land
    label: Label
    points: Count

    def perform(self, table: Table) -> None:
        scene = table.group(self.group).scene
        land = scene.land_around(self.land)
        table.set_scene(self.group, scene.but(land=land, name=self.label, safe=False))
        day = budget(table, self.group)
        event = "P3.overspent" if day.ledger.overspent else "P2.crossed"
        Voice(table).say(
            event,
            land=self.land,
            label=self.label,
            points=self.points,
            left=day.left,
            debt=day.ledger.overspent,
        )


class Seek(Outing):
    kind: Literal["seek"] = "seek"
    task: Task
    land: Land | None = None  # None is the land that the group is in
    bonus: Bonus = 0

    def perform(self, table: Table) -> None:
        land = self.land if self.land not in (None, "road") else table.group(self.group).scene.land
        if land == "road":
            raise Refusal("P4", "Choose the land that the road runs through.")
        assert land
        options = table.options(TravelOptions)
        in_six = options.in_six(self.task, land) + self.bonus
        find = Find(task=self.task, land=land, label=self.label, in_six=in_six)
        self.set_out(table, "explore", options.cost_of(self.task), find)


class Find(Action):
    kind: Literal["find"] = "find"
    task: Task
    land: Land
    label: Label
    in_six: int

    def perform(self, table: Table) -> None:
        voice, options = Voice(table), table.options(TravelOptions)
        task = "thorough search" if self.task == "search-thoroughly" else self.task
        if self.in_six >= 6:
            found = voice.total("P4", f"The {task}, failing only on two 1s", 2, 6) > 2
        else:
            found = voice.check("P4", f"The {task}", self.in_six, sides=6)
        if found and self.task in ("forage", "hunt"):
            rations = voice.total("P4", "Rations", options.yield_dice, options.yield_sides)
            table.stock("food", rations)
            voice.say("P4.gathered", task=task, land=self.land, label=self.label, rations=rations)
        else:
            event = "P4.found" if found else "P4.nothing"
            voice.say(event, task=task, land=self.land, label=self.label)
