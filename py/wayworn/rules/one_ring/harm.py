"""Lost Endurance, sources of injury, Wounds and Dying (T2, T7)."""

from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.clock import HOUR, MINUTE
from wayworn.core.model import Count, Small
from wayworn.core.rulings import Refusal
from wayworn.rules.api.action import Action, MemberAction, Overrule
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.table import Table
from wayworn.rules.one_ring import events
from wayworn.rules.one_ring.feat import EYE, RUNE, Favour, feat, shown
from wayworn.rules.one_ring.hero import (
    HeroTrack,
    OneRingOptions,
    Severity,
    endurance,
    tell_decline,
    with_endurance,
)
from wayworn.rules.one_ring.sheet import Hero

Source = Literal["cold", "fall", "fire", "suffocation", "poison"]
TREATMENT_DAYS = 10
Icons = Annotated[int, Field(ge=0, le=9)]
WOUNDING: tuple[Source, ...] = ("fall", "fire")  # at 0 Endurance; the others leave a hero Dying
FAVOUR: dict[Severity, Favour] = {
    "moderate": "Favoured",
    "severe": "plain",
    "grievous": "Ill-favoured",
}


def unwounded(track: HeroTrack) -> HeroTrack:
    return track.but(wounded=False, wound_days=0, wound_is_light=False, had_first_aid=False)


def needs_days(track: HeroTrack) -> bool:
    """A Wound that would otherwise never heal."""
    return track.wounded and not (track.wound_days or track.wound_is_light or track.dies_in)


def dying(track: HeroTrack, m: Moment) -> HeroTrack:
    dies_in = track.dies_in or m.options(OneRingOptions).dying_minutes * MINUTE
    m.say(events.T7_DYING, left=dies_in)
    return with_endurance(track, 0, m).but(dies_in=dies_in, wakes_in=0)


def wound(track: HeroTrack, m: Moment) -> HeroTrack:
    if track.wounded:
        m.say(events.T7_SECOND_WOUND)
        return dying(track.but(wound_is_light=False), m)
    track = track.but(wounded=True, wakes_in=0)
    face = feat(m, "T7", "Wound severity")
    if face == EYE:
        m.say(events.T7_GRIEVOUS_WOUND)
        return dying(track, m)
    if face == RUNE:
        m.say(events.T7_LIGHT_WOUND)
        return track.but(wound_is_light=True)
    m.say(events.T7_WOUNDED, days=face)
    return track.but(wound_days=face)


def suffer(track: HeroTrack, source: Source, severity: Severity, m: Moment) -> HeroTrack:
    face = feat(m, "T7", f"{severity.capitalize()} {source}", FAVOUR[severity])
    if source == "poison":
        track = track.but(poison=None if face == RUNE else severity)
    if face == RUNE:
        m.say(events.T7_UNSCATHED, source=source)
        return track
    after = with_endurance(track, 0 if face == EYE else endurance(track, m) - face, m)
    m.say(events.T7_HARMED, source=source, face=shown(face), endurance=endurance(after, m))
    if endurance(after, m):
        return tell_decline(track, after, m)
    return wound(after, m) if source in WOUNDING else dying(after, m)


class ChangeEndurance(MemberAction):
    kind: Literal["change-endurance"] = "change-endurance"
    by: Annotated[int, Field(ge=-999, le=999)]

    def perform(self, table: Table) -> None:
        m, track = self.subject(table, HeroTrack, "T1")
        if track.dies_in and self.by > 0:
            raise Refusal("T7", f"{table.name_of(m)} is Dying, and must be treated first.")
        after = with_endurance(track, endurance(track, m) + self.by, m)
        points = abs(endurance(after, m) - endurance(track, m))
        event = events.T1_LOST if self.by < 0 else events.T1_REGAINED
        m.say(event, points=points, endurance=endurance(after, m))
        m.put(tell_decline(track, after, m))


class Injure(Action):
    kind: Literal["injure"] = "injure"
    heroes: Annotated[tuple[Count, ...], Field(min_length=1)]
    source: Source
    severity: Severity

    def perform(self, table: Table) -> None:
        heroes = [
            m for m in table.moments() if m.who in self.heroes and table.track(m.who, HeroTrack)
        ]
        if not heroes:
            raise Refusal("T7", "None of those heroes is here.")
        for m in heroes:
            m.put(suffer(m.track(HeroTrack), self.source, self.severity, m))


class Wound(MemberAction):
    kind: Literal["wound"] = "wound"

    def perform(self, table: Table) -> None:
        m, track = self.subject(table, HeroTrack, "T7")
        m.put(wound(track, m))


class Treat(MemberAction):
    """A successful Healing roll on a Dying hero."""

    kind: Literal["treat"] = "treat"
    icons: Icons = 0

    def perform(self, table: Table) -> None:
        m, track = self.subject(table, HeroTrack, "T7")
        if not track.dies_in:
            raise Refusal("T7", f"{table.name_of(m)} is not Dying.")
        m.say(events.T7_TREATED)
        if track.wounded:
            days = max(1, track.wound_days + TREATMENT_DAYS - 1 - self.icons)
            m.say(events.T7_MENDING, days=days)
            track = track.but(wound_days=days, wound_is_light=False, had_first_aid=True)
        m.put(with_endurance(track, 0, m).but(dies_in=0, wakes_in=HOUR))


def no_first_aid(track: HeroTrack) -> str:
    """Why a Healing roll would not shorten this hero's Wound, after their name."""
    if track.dies_in:
        return "is Dying, and must be treated"
    if not track.wound_days:
        return "has no Wound with days to run"
    return "has had first aid for this Wound" * track.had_first_aid


class FirstAid(MemberAction):
    """A successful Healing roll on a Wounded hero."""

    kind: Literal["first-aid"] = "first-aid"
    icons: Icons = 0

    def perform(self, table: Table) -> None:
        m, track = self.subject(table, HeroTrack, "T7")
        if reason := no_first_aid(track):
            raise Refusal("T7", f"{table.name_of(m)} {reason}.")
        days = max(1, track.wound_days - 1 - self.icons)
        m.say(events.T7_FIRST_AID, off=track.wound_days - days, days=days)
        m.put(track.but(wound_days=days, had_first_aid=True))


class SetHero(Overrule):
    kind: Literal["set-hero"] = "set-hero"
    endurance: Small | None = None
    fatigue: Small | None = None
    wounded: bool | None = Field(default=None, title="Wounded")
    wound_days: Small | None = Field(default=None, title="days of Wound")
    dying: bool | None = Field(default=None, title="Dying")
    poison: Severity | Literal["none"] | None = None

    def perform(self, table: Table) -> None:
        m, track = self.subject(table, HeroTrack, "C7")
        most = m.part(Hero).endurance
        if (self.endurance or 0) > most:
            raise Refusal("T1", f"{table.name_of(m)}'s Endurance is at most {most}.")
        if self.endurance is not None:
            track = with_endurance(track, self.endurance, m)
        if self.endurance:
            track = track.but(dies_in=0)
        if self.fatigue is not None:
            track = track.but(fatigue=self.fatigue)
        if self.wounded is not None and self.wounded != track.wounded:
            track = unwounded(track).but(wounded=self.wounded, wakes_in=0)
        if self.wound_days is not None and track.wounded:
            track = track.but(wound_days=self.wound_days, wound_is_light=False)
        if self.poison:
            track = track.but(poison=None if self.poison == "none" else self.poison)
        if self.dying is not None:
            track = dying(track, m) if self.dying else track.but(dies_in=0)
        m.put(track)
        self.note(m, endurance=endurance(track, m), wound_days=track.wound_days)
