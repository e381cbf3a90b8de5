"""Foraging on the way, and a day's hunt (O4)."""

from collections.abc import Sequence
from typing import Literal

from wayworn.core.clock import HOUR, day_of, until_dawn
from wayworn.core.model import Count, Step
from wayworn.core.rulings import Refusal
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Voice
from wayworn.rules.api.steps import Wait
from wayworn.rules.api.table import Reading, Table
from wayworn.rules.ose import events
from wayworn.rules.ose.day import DAY_HOURS, Day
from wayworn.rules.ose.options import OseOptions
from wayworn.rules.ose.rests import weeks


class ForageOnTheWay(Action):
    affects_members = False
    kind: Literal["ose-forage"] = "ose-forage"

    def perform(self, table: Table) -> None:
        voice, in_six = Voice(table), table.options(OseOptions).forage_in_six
        if not voice.check("O4", "Foraging", in_six, sides=6, daily=True):
            voice.say(events.O4_NO_FORAGE)
            return
        rations = voice.total("O4", "Rations", 1, 6, "high", daily=True)
        counted = table.stock("food", rations)
        voice.say(events.O4_FORAGED if counted else events.O4_UNCOUNTED, rations=rations)


def why_no_hunt(table: Reading, group: int) -> str:
    here = weeks(table, group)
    if table.group(group).scene.place != "wilderness":
        return "There is no hunting in a town or a dungeon."
    if not here:
        return "There is no character here to hunt."
    if any(day.hunted for m in table.moments(group) if (day := table.track(m.who, Day))):
        return "They have hunted today already."
    if any(week.has_set_out for week in here):
        return "Hunting takes the day, and they have travelled today."
    if until_dawn(table.now) < DAY_HOURS * HOUR:
        return f"Hunting takes {DAY_HOURS} hours, and the day has fewer left."
    return ""


class HuntForADay(Action):
    sets_out, affects_members = True, False
    kind: Literal["ose-hunt"] = "ose-hunt"
    group: Count = 0

    def perform(self, table: Table) -> None:
        if why := why_no_hunt(table, self.group):
            raise Refusal("O4", why)
        Voice(table).say(events.O4_HUNTING, group=table.group(self.group).name)
        table.set_activity(self.group, "explore")
        # Any question comes before the day is given to it, so that stopping there wastes nothing.
        muster = Wait(seconds=0, activity="explore", group=self.group)
        table.then(
            muster,
            GiveTheDay(group=self.group),
            muster.but(seconds=DAY_HOURS * HOUR),
            EndHunt(group=self.group, day=day_of(table.now)),
        )


class GiveTheDay(Action):
    kind: Literal["ose-give-the-day"] = "ose-give-the-day"
    group: Count

    def perform(self, table: Table) -> None:
        for m in table.moments(self.group):
            if day := table.track(m.who, Day):
                m.put(day.but(hunted=True))


class EndHunt(Action):
    concludes, affects_members = True, False
    kind: Literal["ose-end-hunt"] = "ose-end-hunt"
    group: Count
    day: Count

    def perform(self, table: Table) -> None:
        voice = Voice(table)
        found = voice.check("O4", "The hunt", table.options(OseOptions).hunt_in_six, sides=6)
        voice.say(events.O4_GAME if found else events.O4_NO_GAME)
        if found:
            table.note_find(self.group, "the hunt met game")
        table.set_activity(self.group, "rest")

    def resume(self, table: Table, steps: Sequence[Step]) -> None:
        if day_of(table.now) != self.day:
            raise Refusal("O4", "The day of that hunt is over.")

    def give_up(self, table: Table, steps: Sequence[Step]) -> None:
        Voice(table).say(events.O4_GAVE_UP)
