"""Short and prolonged rests (T3, T4, T6)."""

from typing import Literal

from wayworn.core.clock import HOUR
from wayworn.core.model import Count
from wayworn.core.rulings import Refusal
from wayworn.rules.api.action import Action, Effort
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.api.steps import Wait
from wayworn.rules.api.table import Table
from wayworn.rules.common.events import C12_OWN
from wayworn.rules.one_ring import events
from wayworn.rules.one_ring.hero import (
    HeroTrack,
    Rest,
    RestLength,
    company,
    endurance,
    with_endurance,
)
from wayworn.rules.one_ring.sheet import Hero

NIGHT = 8 * HOUR
LENGTH: dict[RestLength, int] = {"short": HOUR, "prolonged": NIGHT}
RULE: dict[RestLength, str] = {"short": "T3", "prolonged": "T4"}


def had_today(track: HeroTrack, length: RestLength) -> bool:
    rest = track.rest(length)
    return track.rests_today.count(length) > bool(rest and rest.charged)


def may_rest(track: HeroTrack, length: RestLength, m: Moment) -> bool:
    return not had_today(track, length) or (length == "prolonged" and m.scene.safe)


def _begin(track: HeroTrack, length: RestLength, rest: Rest) -> HeroTrack:
    track = _refunded(track, length).with_rest(length, rest)
    return track.but(rests_today=tuple(sorted((*track.rests_today, length))))


def _refunded(track: HeroTrack, length: RestLength) -> HeroTrack:
    rest, today = track.rest(length), list(track.rests_today)
    if rest and rest.charged:
        today.remove(length)
    return track.with_rest(length, None).but(rests_today=tuple(today))


def set_out(track: HeroTrack, m: Moment) -> HeroTrack:
    """Time is about to pass: a rest may be cut short, or the day's may begin undeclared."""
    fight = "fight" in (m.activity, m.group_activity)
    for length in LENGTH if not m.resting else ():
        if not (rest := track.rest(length)):
            continue
        if rest.how == "undeclared":
            track = _refunded(track, length)
        elif not (fight or m.on_watch):
            m.say(events.T4_CUT_SHORT)
            track = _refunded(track, length)
    if m.resting and not track.prolonged_rest and "prolonged" not in track.rests_today:
        return _begin(track, "prolonged", Rest(left=NIGHT, how="undeclared"))
    return track


def runs(rest: Rest | None, m: Moment) -> bool:
    return rest is not None and (m.resting or m.on_watch or rest.how == "camp")


def sleep(track: HeroTrack, seconds: int) -> HeroTrack:
    """A night of this length is the day's prolonged rest, unless that has been had."""
    track = track.but(forced_day_left=0)
    if rest := track.prolonged_rest:
        return track.but(prolonged_rest=rest.but(left=min(rest.left, seconds), how="camp"))
    if "prolonged" in track.rests_today:
        return track
    return _begin(track, "prolonged", Rest(left=min(seconds, NIGHT), how="camp"))


def finish(track: HeroTrack, length: RestLength, rest: Rest, m: Moment) -> HeroTrack:
    track, hero = track.with_rest(length, None), m.part(Hero)
    if track.dies_in or track.poison:
        m.say(events.T7_NO_REST, cause="Dying" if track.dies_in else "poisoned")
        return track
    if length == "short":
        gain = 0 if track.wounded or rest.only_wakes else hero.strength
    else:
        gain = hero.strength if track.wounded else hero.endurance
        track = track.but(forced_day_left=0)
    before = endurance(track, m)
    track = with_endurance(track, before + gain, m)
    if before == endurance(track, m) < hero.endurance:
        m.say(events.T3_NO_GAIN)
    elif before < hero.endurance:
        event = events.T3_RESTED if length == "short" else events.T4_RESTED
        m.say(event, gain=endurance(track, m) - before, endurance=endurance(track, m))
    if length == "prolonged" and m.scene.safe and track.fatigue:
        track = track.but(fatigue=track.fatigue - 1)
        m.say(events.T6_SHELTERED, fatigue=track.fatigue)
    return track


def until_of_use(track: HeroTrack, m: Moment) -> int:
    """Seconds of rest until the next prolonged one does some good; 0 if it would do none."""
    if track.dies_in or track.poison or not (track.lost or (track.fatigue and m.scene.safe)):
        return 0
    if track.prolonged_rest:
        return track.prolonged_rest.left
    return NIGHT + m.until_dawn * ("prolonged" in track.rests_today)


class TakeRest(Action):
    """The whole group waits, even while only one hero rests."""

    kind: Literal["take-rest"] = "take-rest"
    length: RestLength
    group: Count = 0
    who: Count | None = None  # None rests the company
    extra: bool = False  # allowed by the Loremaster

    def effort(self, table: Table) -> Effort | None:
        if self.who is not None:
            return None
        heroes = frozenset(m.who for m in company(table, self.group))
        return Effort(LENGTH[self.length], self.group, "rest", pacers=heroes)

    def perform(self, table: Table) -> None:
        length = self.length
        group = self.group if self.who is None else table.member(self.who).group
        heroes = [m for m in company(table, group) if self.who in (None, m.who)]
        if not heroes:
            raise Refusal(RULE[length], "There is no hero here to rest.")
        resting = [m for m in heroes if self.extra or may_rest(m.track(HeroTrack), length, m)]
        if not resting:
            whose = "The company" if self.who is None else table.name_of(heroes[0])
            raise Refusal(RULE[length], f"{whose} has had today's {length} rest.")
        table.set_activity(group, "rest")
        everyone = len(resting) == len(company(table, group))
        Voice(table).say(
            events.T3_DECLARED if length == "short" else events.T4_DECLARED,
            who="" if everyone else ", ".join(table.name_of(m) for m in resting),
        )
        for m in resting:
            track = m.track(HeroTrack)
            only_wakes = length == "short" and endurance(track, m) == 0
            if m.member.activity:
                m.amend(activity=None, for_the_fight=False)
                m.say(C12_OWN)
            m.put(_begin(track, length, Rest(left=LENGTH[length], only_wakes=only_wakes)))
        table.then(Wait(seconds=LENGTH[length], activity="rest", group=group))
