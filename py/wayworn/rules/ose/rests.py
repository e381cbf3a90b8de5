"""The day of rest, after six of travel or a forced march, and the dungeon's turn (O2, O3, P9)."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.clock import DAY, HOUR, day_of
from wayworn.core.model import Count, Track
from wayworn.core.rulings import Refusal
from wayworn.party.standing import Standing
from wayworn.rules.api.action import Action, Overrule
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.api.table import Reading, Table
from wayworn.rules.api.tracker import Tracker, just_before
from wayworn.rules.common.dungeon_rest import Delving, DelvingTracker
from wayworn.rules.ose import events
from wayworn.rules.ose.day import is_forced, travels

WEEK = 6  # days of travel
Days = Annotated[int, Field(ge=0, le=WEEK)]


class Week(Track):
    kind: Literal["ose-week"] = "ose-week"
    days: Days = 0  # of travel since a day of rest, today included
    forced: bool = False  # one of them was a forced march
    unrested: bool = False  # they set out when a rest was due
    today: Literal["rest", "neither", "travel", "forced"] = "rest"  # so far

    @property
    def owes_rest(self) -> bool:
        return self.days == WEEK or self.forced or self.unrested

    @property
    def has_set_out(self) -> bool:
        return self.today in ("travel", "forced")

    @property
    def rest_is_due(self) -> bool:
        return self.owes_rest and not self.has_set_out


def weeks(table: Reading, group: int) -> list[Week]:
    found = (table.track(m.who, Week) for m in table.moments(group))
    return [week for week in found if week]


class WeekTracker(Tracker[Week]):
    track = Week
    sheets = ("character",)

    def troubles(self, track: Week, m: Moment) -> Iterable[str]:
        return ["−1 for want of a day's rest"] * track.unrested

    def adjust(self, track: Week, m: Moment, standing: Standing) -> None:
        if track.unrested:
            standing.penalise_attacks("O3", 1)

    def begin(self, track: Week, m: Moment) -> Week:
        if not travels(m):
            stirs = track.today == "rest" and not (m.resting or m.on_watch)
            return track.but(today="neither") if stirs else track
        if not track.has_set_out:
            if track.owes_rest and not track.unrested:
                m.say(events.O3_PRESSED_ON)
            days = min(track.days + 1, WEEK)
            track = track.but(days=days, unrested=track.owes_rest, today="travel")
        if is_forced(m) and track.today != "forced":
            m.say(events.O2_FORCED)
            track = track.but(forced=True, today="forced")
        return track

    def close_day(self, track: Week, m: Moment) -> Week:
        if track.today == "rest":
            if track.owes_rest:
                m.say(events.O3_RESTED)
            return Week()
        if track.owes_rest and track.has_set_out and not track.unrested:
            m.say(events.O3_DUE)
        return track.but(today="rest")

    def safe_for(self, track: Week, m: Moment) -> int | None:
        if not travels(m):
            return None
        presses_on = track.rest_is_due and not track.unrested
        if presses_on or (is_forced(m) and track.today != "forced"):
            return 0
        return just_before(m.until_dawn, m)

    def rest_owed(self, track: Week, m: Moment) -> int:
        return m.until_dawn + DAY * (track.today != "rest") if track.owes_rest else 0


class Delve(Delving):
    kind: Literal["ose-delve"] = "ose-delve"


class DelveTracker(DelvingTracker[Delve]):
    track = Delve


class RestADay(Action):
    """Camps until a whole day has been rested, which is tomorrow if today is spoilt."""

    affects_members = False
    kind: Literal["rest-a-day"] = "rest-a-day"
    group: Count = 0

    def perform(self, table: Table) -> None:
        group = table.group(self.group)
        if not (found := [week for week in weeks(table, group.id) if week.days or week.owes_rest]):
            raise Refusal("O3", "Nobody here has travelled since their last day of rest.")
        if group.camp:
            ends_today = day_of(group.camp.until) == day_of(table.now)
        else:
            ends_today = not table.is_light and table.now % DAY < 6 * HOUR  # at a late sunrise
        camps = 1 + ends_today + any(week.today != "rest" for week in found)
        Voice(table).say(events.O3_RESTING, group=group.name)
        others = tuple(sorted({m.member.group for m in table.moments()} - {group.id}))
        table.then(*[PitchCamp(group=group.id, stay_up=others)] * camps)


class SetRests(Overrule):
    kind: Literal["set-rests"] = "set-rests"
    days: Days | None = Field(default=None, title="days of travel")
    forced: bool | None = Field(default=None, title="owing rest for a forced march")
    unrested: bool | None = Field(default=None, title="at −1 for a day's rest")
    skipped: bool | None = Field(default=None, title="at −1 for a turn's rest")

    def perform(self, table: Table) -> None:
        m, week = self.subject(table, Week, "C7")
        m.put(
            week.but(**self.model_dump(include={"days", "forced", "unrested"}, exclude_none=True))
        )
        if self.skipped is not None:
            m.put(m.track(Delve).but(skipped=int(self.skipped), rested=0))
        self.note(m)
