"""Short and prolonged rests (T3, T4, T6)."""

from typing import Literal

from wayworn.clock import HOUR
from wayworn.model import Count
from wayworn.rules.base import Action
from wayworn.rules.moment import Moment, Table
from wayworn.rules.one_ring.hero import (
    HeroTrack,
    Respite,
    RestLength,
    company,
    endurance,
    with_endurance,
)
from wayworn.rules.steps import Wait
from wayworn.rulings import Refusal

LENGTH: dict[RestLength, int] = {"short": HOUR, "prolonged": 8 * HOUR}
RULE: dict[RestLength, str] = {"short": "T3", "prolonged": "T4"}


def may_rest(track: HeroTrack, length: RestLength, m: Moment) -> bool:
    had = track.rests_today.count(length)
    if track.rest and track.rest.charged and track.rest.length == length:
        had -= 1  # begun, but not yet had
    return had <= 0 or (length == "prolonged" and m.scene.safe)


def _begin(track: HeroTrack, length: RestLength, seconds: int, m: Moment) -> HeroTrack:
    track = _refunded(track)
    only_wakes = length == "short" and endurance(track, m) == 0
    rest = Respite(length=length, left=seconds, only_wakes=only_wakes)
    return track.but(rest=rest, rests_today=(*track.rests_today, length))


def _refunded(track: HeroTrack) -> HeroTrack:
    charged = track.rest and track.rest.charged
    return track.but(rest=None, rests_today=track.rests_today[: -1 if charged else None])


def cut_short(track: HeroTrack, m: Moment) -> HeroTrack:
    m.say("T4.cut-short")
    return _refunded(track)


def sleep(track: HeroTrack, m: Moment, seconds: int) -> HeroTrack:
    """The day's prolonged rest, unless it has been had or begun."""
    if "prolonged" in track.rests_today:
        return track
    return _begin(track, "prolonged", min(seconds, LENGTH["prolonged"]), m)


def finish(track: HeroTrack, rest: Respite, m: Moment) -> HeroTrack:
    track, rule, hero = track.but(rest=None), RULE[rest.length], m.character.hero
    if track.dies_in or track.poison:
        m.say("T7.no-rest", cause="Dying" if track.dies_in else "poisoned")
        return track
    if rest.length == "short":
        gain = 0 if track.wounded or rest.only_wakes else hero.strength
    else:
        gain = hero.strength if track.wounded else hero.endurance
    before = endurance(track, m)
    track = with_endurance(track, before + gain, m)
    if before < hero.endurance:
        m.say(f"{rule}.rested", gain=endurance(track, m) - before, endurance=endurance(track, m))
    if rest.length == "prolonged" and m.scene.safe and track.fatigue:
        track = track.but(fatigue=track.fatigue - 1)
        m.say("T6.sheltered", fatigue=track.fatigue)
    return track


class TakeRest(Action):
    """The whole group waits, even while only one hero rests."""

    kind: Literal["take-rest"] = "take-rest"
    length: RestLength
    group: Count = 0
    who: Count | None = None  # None rests the company
    extra: bool = False  # allowed by the Loremaster

    def perform(self, table: Table) -> None:
        group = self.group if self.who is None else table.member(self.who).group
        heroes = [m for m in company(table, group) if self.who in (None, m.who)]
        if not heroes:
            raise Refusal(RULE[self.length], "There is no hero here to rest.")
        resting = [m for m in heroes if self.extra or may_rest(m.track(HeroTrack), self.length, m)]
        if not resting:
            whose = "The company" if self.who is None else heroes[0].member.name
            raise Refusal(RULE[self.length], f"{whose} has had today's {self.length} rest.")
        table.set_activity(group, "rest")
        whose = "" if len(resting) == len(company(table, group)) else _names(resting)
        event = f"{RULE[self.length]}.declared"
        table.record(event, whose, {}, grave=False, secret=False)
        for m in resting:
            m.amend(activity=None)
            m.put(_begin(m.track(HeroTrack), self.length, LENGTH[self.length], m))
        table.then(Wait(seconds=LENGTH[self.length]))


def _names(heroes: list[Moment]) -> str:
    return ", ".join(m.member.name for m in heroes)
