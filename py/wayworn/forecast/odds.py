"""The odds for each member and for the party, as the screen reads them."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from wayworn.campaign import Campaign, Traveller
from wayworn.engine import Play
from wayworn.forecast.fates import Fate, Fates
from wayworn.forecast.moves import Members
from wayworn.forecast.rehearsal import Answers, Beat
from wayworn.forecast.sums import Sums
from wayworn.forecast.teams import Cue, cues, nameless
from wayworn.forecast.work import Work, share
from wayworn.party.standing import CONDITIONS, Condition
from wayworn.rules.animals.crisis import CRITICAL_HOURS
from wayworn.rules.animals.mood import Mood
from wayworn.rules.animals.tracks import Crisis

Chances = dict[Condition, Fraction]  # from best to worst, with only the conditions that can occur
LONGEST_DOOM_HOURS = 4


class Prospect(NamedTuple):
    """One member's odds."""

    who: int
    name: str
    now: Condition
    chart: tuple[Chances, ...]  # of exactly each condition, at each sample
    end: Chances  # of exactly each condition
    ending: Chances  # of that condition or worse, at the end
    ever: Chances  # of that condition or worse, at any time
    damage: Fraction  # what a flyer's rider can expect from dives

    @property
    def death(self) -> Fraction:
        return self.ever.get("dead", Fraction(0))


class Anyone(NamedTuple):
    """The chance that at least one member is at each condition or worse."""

    ending: Chances
    ever: Chances
    newly: Chances  # ever, among those who are not so already


class Party(NamedTuple):
    """Each team, with its fates. Teams are independent of one another."""

    play: Play
    teams: list[tuple[Members, Fates]]
    withheld: frozenset[int]

    def chance(self, test: Callable[[int, Fate], bool]) -> Fraction:
        """That the test holds for anyone, given their id and their fate."""
        within = (
            _among(team, fates, {one.id for one in team} - self.withheld, test)
            for team, fates in self.teams
        )
        return 1 - prod((1 - chance for chance in within), start=Fraction(1))

    def each(self, test: Callable[[int, Fate], bool]) -> dict[int, Fraction]:
        """That it holds for each member, leaving out those for whom it cannot."""
        return {
            one.id: chance
            for team, fates in self.teams
            for one in team
            if (chance := _among(team, fates, {one.id} - self.withheld, test))
        }

    def now(self, who: int) -> Condition:
        return self.play.condition(self.play.moment(who))

    def prospects(self) -> Work[tuple[Prospect, ...]]:
        found = {}
        for done, (team, fates) in enumerate(self.teams):
            for place, one in enumerate(team):
                if one.id not in self.withheld:
                    found[one.id] = _prospect(one, self.now(one.id), fates, place)
            yield done / len(self.teams)
        return tuple(found[who] for who in self.play.members if who in found)

    def anyone(self, prospects: Sequence[Prospect]) -> Anyone:
        now = {each.who: CONDITIONS.index(each.now) for each in prospects}
        anyone = Anyone({}, {}, {})
        for rank, condition in enumerate(CONDITIONS):
            if any(condition in each.ever for each in prospects):
                tests = _tests(condition, {who for who in now if now[who] < rank})
                for chances, test in zip(anyone, tests, strict=True):
                    if chance := self.chance(test):
                        chances[condition] = chance
        return anyone


def _among(
    team: Members, fates: Fates, ids: set[int], test: Callable[[int, Fate], bool]
) -> Fraction:
    return fates.chance(lambda fate: (who := team[fate.place].id) in ids and test(who, fate))


def _tests(condition: Condition, better: set[int]) -> list[Callable[[int, Fate], bool]]:
    bad = CONDITIONS[CONDITIONS.index(condition) :]
    return [
        lambda who, fate: fate.end in bad,
        lambda who, fate: condition in fate.met,
        lambda who, fate: who in better and condition in fate.met,
    ]


def _prospect(member: Traveller, now: Condition, fates: Fates, place: int) -> Prospect:
    tallies, out_of = fates.charts[place]
    chart = tuple(
        {each: Fraction(tally[each], out_of) for each in CONDITIONS if tally.get(each)}
        for tally in tallies
    )
    end = chart[-1]
    shown = [each for each in CONDITIONS[1:] if each in fates.conditions[place]]
    ever = {each: _ever(fates, place, each) for each in shown}
    ending = {
        each: sum(worse, Fraction(0))
        for each in shown
        if (worse := [end[bad] for bad in CONDITIONS[CONDITIONS.index(each) :] if bad in end])
    }
    damage = fates.hurt.get(place, Fraction(0))
    return Prospect(member.id, member.name, now, chart, end, ending, ever, damage)


def _ever(fates: Fates, place: int, condition: Condition) -> Fraction:
    return fates.chance(lambda fate: fate.place == place and condition in fate.met)


def foresee(
    sums: Sums, teams: Sequence[Members], beats: Sequence[Beat], answers: Answers
) -> Work[list[tuple[Members, Fates]]]:
    known: dict[tuple[Members, tuple[Cue, ...]], Fates] = {}
    found = []
    for done, team in enumerate(teams):
        key = nameless(team), cues(team, beats, answers)
        fates = known.get(key)
        if fates is None:
            work = share(sums.fates(*key), done / len(teams), (done + 1) / len(teams))
            fates = known[key] = yield from work
        found.append((team, fates))
        yield (done + 1) / len(teams)
    return found


def discreet(campaign: Campaign) -> tuple[Campaign, frozenset[int]]:
    """The campaign without its secrets, and the animals whose own odds would betray one.

    To be spared is as secret as to be doomed, so an animal is withheld for as long as it could be
    either. Its riders' odds suppose that it was spared.
    """
    withheld, members = set(), []
    for member in campaign.members:
        tracks = member.tracks
        for index, track in enumerate(member.tracks):
            if isinstance(track, Crisis):
                if track.dies_in or track.critical_hours > CRITICAL_HOURS - LONGEST_DOOM_HOURS:
                    withheld.add(member.id)
                tracks = (*tracks[:index], track.but(dies_in=0), *tracks[index + 1 :])
            elif isinstance(track, Mood):
                calm = track.but(heading_for=track.temper, worsens_in=None)
                tracks = (*tracks[:index], calm, *tracks[index + 1 :])
        members.append(member if tracks is member.tracks else member.but(tracks=tracks))
    return campaign.but(members=tuple(members)), frozenset(withheld)


def names(play: Play, ids: Iterable[int]) -> tuple[str, ...]:
    wanted = set(ids)
    return tuple(one.name for one in play.members.values() if one.id in wanted)
