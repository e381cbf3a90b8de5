"""Crossing a hex, and searching, foraging, hunting and tracking in one (P2, P4)."""

from collections.abc import Sequence
from typing import Literal

from wayworn.core.model import Count, Label, Signed, Step
from wayworn.core.rulings import Event, Fact, Refusal
from wayworn.party.activity import Activity
from wayworn.rules.api.action import Action, Effort
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.steps import Wait
from wayworn.rules.api.table import Table, characters
from wayworn.rules.api.tracker import GroupTrack
from wayworn.rules.common.finding import Bonus, skill, strike_water, succeeds
from wayworn.rules.travel_points import events
from wayworn.rules.travel_points.points import (
    POINT,
    Ledger,
    SpendPoint,
    afford,
    begun_today,
    budget,
)
from wayworn.rules.travel_points.tables import Task, TravelOptions, points_to_cross
from wayworn.world.lands import LandName
from wayworn.world.route import Leg
from wayworn.world.scene import Scene

CALLED = {
    "search-thoroughly": "thorough search",
    "track": "tracking",
    "find-water": "search for water",
}


def crossing_activity(doing: Activity) -> Activity:
    return doing if doing in ("fly", "forced-march") else "march"


def outside(table: Table, group: int) -> Scene:
    scene = table.group(group).scene
    return scene.moved_to("wilderness", table.land(scene.land))


class NextHex(GroupTrack):
    """What the referee has chosen for the hexes and tasks to come."""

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
    mustered: bool = False  # the referee has been asked about those who cannot move (C5)

    def effort_of(self, table: Table, activity: Activity, points: int, scene: Scene) -> Effort:
        day, here = budget(table, self.group), table.moments(self.group)
        was = table.group(self.group).scene
        other_going = any(one.terrain != table.land(one.underfoot).going for one in (was, scene))
        if self.meanwhile or was.place == "dungeon" or other_going:
            # The day's points there are not those that the outing will be paid from.
            pacers = here
        else:
            # An animal's rate can halve on the way. The points also need one character.
            slow = [m for m in here if m.member.is_beast and m.standing.move < 24]
            pacers = [*characters(table, self.group)[:1], *day.slowest[:1], *slow]
        return Effort(
            0 if self.meanwhile else points * POINT,
            self.group,
            activity,
            scene,
            overspent=pacers is here or points > day.left or begun_today(table, points) < points,
            pacers=frozenset(m.who for m in pacers),
        )

    def set_out(self, table: Table, activity: Activity, ending: "Ending") -> None:
        table.set_activity(self.group, activity)
        # The points are reckoned at wilderness rates, wherever the party was.
        table.set_scene(self.group, outside(table, self.group))
        # Any pause comes before a point is charged, so that stopping there wastes none.
        muster = Wait(seconds=0, activity=activity, group=self.group)
        people = characters(table, self.group)
        day = budget(table, self.group)
        if not (self.mustered or day.daily) and any(m.standing.move for m in people):
            table.then(muster, self.but(mustered=True))
            return
        afford(table, day, ending.points)
        point = SpendPoint(group=self.group, meanwhile=self.meanwhile)
        table.then(*[muster, point] * ending.points, ending)


class Ending(Action):
    """What comes of an outing, once its points are spent."""

    concludes, affects_members = True, False
    group: Count
    land: LandName
    label: Label
    points: Count

    @property
    def what(self) -> str:
        return f"crossing of {self.land}"

    def resume(self, table: Table, steps: Sequence[Step]) -> None:
        if unpaid := _unpaid(steps):
            afford(table, budget(table, self.group), unpaid)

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
    land: LandName

    def leg(self, table: Table) -> Leg:
        """The route's next, if it is that."""
        travel = table.group(self.group).travel
        route = () if travel.leg_aboard else travel.route
        if route and route[0].land == self.land and len({self.label, route[0].label} - {""}) < 2:
            return route[0]
        return Leg(land=self.land, label=self.label)

    def effort(self, table: Table) -> Effort:
        activity = crossing_activity(table.group(self.group).activity)
        scene = table.scene_on(self.group, self.leg(table))
        return self.effort_of(table, activity, points_to_cross(table.land(self.land)), scene)

    def perform(self, table: Table) -> None:
        if not table.has_land(self.land):
            raise Refusal("J2", f"There is no land called {self.land}.")
        leg, points = self.leg(table), points_to_cross(table.land(self.land))
        label, activity = (
            self.label or leg.label,
            crossing_activity(table.group(self.group).activity),
        )
        table.enter_hex(self.group, leg)
        if leg.at:  # If they are lost, it may not be the land that they chose.
            leg = table.group(self.group).travel.route[0]
            points = points_to_cross(table.land(leg.land))
        table.put_group_track(self.group, table.group_track(self.group, NextHex).but(label=""))
        self.set_out(
            table, activity, Arrive(group=self.group, land=leg.land, label=label, points=points)
        )


class Arrive(Ending):
    kind: Literal["arrive"] = "arrive"

    def perform(self, table: Table) -> None:
        facts: dict[str, Fact] = {"land": self.land, "label": self.label}
        if self.label and table.group(self.group).travel.lost:
            facts["secret_lost"] = True
        self.account(table, events.P2_CROSSED, events.P3_OVERSPENT, **facts)
        leg = Cross(group=self.group, land=self.land, label=self.label).leg(table)
        table.cross_hex(self.group, leg, self.label)


class Seek(Outing):
    kind: Literal["seek"] = "seek"
    task: Task
    land: LandName | None = None  # None is the land that the group is in
    bonus: Bonus = 0

    def effort(self, table: Table) -> Effort:
        return self.effort_of(
            table,
            "explore",
            table.options(TravelOptions).cost_of(self.task),
            outside(table, self.group),
        )

    def perform(self, table: Table) -> None:
        land = self.land if self.land not in (None, "road") else table.group(self.group).scene.land
        if land == "road":
            raise Refusal("P4", "Choose the land that the road runs through.")
        assert land
        options = table.options(TravelOptions)
        find = Find(
            group=self.group,
            land=land,
            label=self.label or table.group(self.group).scene.name,
            points=options.cost_of(self.task),
            task=self.task,
            in_six=options.in_six(self.task, table.land(land))
            + self.bonus
            + skill(table, self.group, land),
        )
        self.set_out(table, "explore", find)


class Find(Ending):
    kind: Literal["find"] = "find"
    task: Task
    in_six: Signed

    @property
    def what(self) -> str:
        return CALLED.get(self.task, self.task)

    def perform(self, table: Table) -> None:
        voice, options, task = Voice(table), table.options(TravelOptions), self.what
        found = succeeds(voice, "P4", task, self.in_six)
        if found and self.task == "find-water":
            strike_water(table, self.group)
        elif found and self.task in ("forage", "hunt"):
            rations = voice.total("P4", "Rations", options.yield_dice, options.yield_sides, "high")
            event = events.P4_GATHERED if table.stock("food", rations) else events.P4_UNCOUNTED
            voice.say(event, task=task, land=self.land, label=self.label, rations=rations)
        else:
            event = events.P4_FOUND if found else events.P4_NOTHING
            voice.say(event, task=task, land=self.land, label=self.label)
        if found:
            table.note_find(self.group, f"the {task} succeeded")
        self.account(table, events.P2_SPENT, events.P3_SPENT, task=task)
