"""A day on the road, and its night (T4, T5)."""

from collections.abc import Sequence
from typing import Literal

from wayworn.clock import HOUR, until_dawn
from wayworn.model import Count, Step
from wayworn.rules.api.action import Action
from wayworn.rules.api.moment import Table, Voice
from wayworn.rules.api.steps import PitchCamp, Wait
from wayworn.rules.one_ring import events, rests
from wayworn.rules.one_ring.hero import HeroTrack, OneRingOptions, company


class JourneyDay(Action):
    affects_members = False
    kind: Literal["journey-day"] = "journey-day"
    group: Count = 0
    days: Count  # this one, and those after it
    forced: bool = False

    def perform(self, table: Table) -> None:
        if not self.days:
            return
        options = table.options(OneRingOptions)
        hours = options.forced_march_hours if self.forced else options.march_hours
        table.then(
            Wait(
                seconds=hours * HOUR,
                activity="forced-march" if self.forced else "march",
                group=self.group,
            ),
            Night(group=self.group),
            self.but(days=self.days - 1),
        )

    def give_up(self, table: Table, steps: Sequence[Step]) -> None:
        if self.days:
            Voice(table).say(events.T5_GAVE_UP, days=self.days)


class Night(Action):
    kind: Literal["night"] = "night"
    group: Count = 0

    def perform(self, table: Table) -> None:
        for m in company(table, self.group):
            # However late the day's march ended, its night counts as the prolonged rest.
            m.put(rests.sleep(m.track(HeroTrack), until_dawn(table.now)))
        table.then(PitchCamp())
