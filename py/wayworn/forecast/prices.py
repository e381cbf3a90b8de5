"""The price on a button: the worst that one tap may bring about."""

from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from wayworn.campaign import Campaign
from wayworn.clock import DAY, seconds_in
from wayworn.commands import Pass
from wayworn.engine import Play
from wayworn.engine.watches import camp_length
from wayworn.forecast import calm
from wayworn.forecast.fates import Fate
from wayworn.forecast.odds import Party, discreet, foresee
from wayworn.forecast.rehearsal import Answers, Rehearsal, quietened, runs_short
from wayworn.forecast.sums import Sums
from wayworn.forecast.teams import teams_of
from wayworn.forecast.wording import HARMS, harm_of
from wayworn.forecast.work import finish
from wayworn.model import Frozen
from wayworn.party.activity import Activity
from wayworn.party.standing import CONDITIONS
from wayworn.rules.one_ring.rests import LENGTH, TakeRest
from wayworn.rules.steps import PitchCamp, Wait
from wayworn.rules.travel_points.points import POINT, Budget, Ledger, budget
from wayworn.rules.travel_points.tables import TravelOptions
from wayworn.rules.travel_points.travel import Cross, Seek, crossing_activity
from wayworn.rulings import Refusal

Tap = Pass | PitchCamp | Cross | Seek | TakeRest


class Risk(NamedTuple):
    what: str  # one of HARMS
    who: int  # the member likeliest to suffer it
    name: str
    chance: Fraction
    others: int  # how many more members may suffer it
    anyone: Fraction  # that it befalls somebody


class Effort(NamedTuple):
    """Enough about a tap to tell who might be harmed by it."""

    seconds: int
    group: int = 0
    activity: Activity | None = None
    outing: bool = False  # it spends Travel Points
    camp: bool = False


class Prices:
    """For one state of a campaign. Its buttons share most of the work."""

    def __init__(self, campaign: Campaign, secrets: bool) -> None:
        self.source, self.secrets = campaign, secrets
        self.play = Play(quietened(campaign))
        self._drafts: dict[tuple[int, Activity | None, bool], Play] = {}
        self._budgets: dict[Play, Budget] = {}
        self._limits: dict[tuple[Play, bool], dict[int, int]] = {}
        self._risks: dict[object, Risk | None] = {}

    def of(self, tap: Tap) -> Risk | None:
        effort = self._effort(tap)
        # Hexes of the same cost carry the same risk.
        key = (effort, tap.meanwhile) if isinstance(tap, Cross | Seek) else tap
        if key not in self._risks:
            self._risks[key] = self._work_out(tap, effort)
        return self._risks[key]

    def _effort(self, tap: Tap) -> Effort:
        play = self.play
        match tap:
            case Pass():
                seconds = tap.count * seconds_in(tap.unit, play.round_seconds)
                return Effort(min(seconds, DAY), tap.group, tap.activity)
            case PitchCamp():
                return Effort(min(tap.seconds or camp_length(play.campaign), DAY), camp=True)
            case TakeRest():
                group = tap.group if tap.who is None else play.member(tap.who).group
                return Effort(LENGTH[tap.length], group, "rest")
            case Cross():
                doing = crossing_activity(play.group(tap.group).activity)
                points = play.options(TravelOptions).cost_to_cross(tap.land)
                return Effort(points * POINT, tap.group, doing, outing=True)
            case Seek():
                points = play.options(TravelOptions).cost_of(tap.task)
                return Effort(points * POINT, tap.group, "explore", outing=True)

    def _draft(self, effort: Effort) -> Play:
        """The party as the tap begins."""
        if effort.activity is None:
            return self.play
        key = (effort.group, effort.activity, effort.outing)
        if key not in self._drafts:
            play = self._drafts[key] = Play(self.play.campaign)
            play.set_activity(effort.group, effort.activity)
            if effort.outing:
                play.set_scene(effort.group, play.group(effort.group).scene.but(place="wilderness"))
        return self._drafts[key]

    def _budget(self, play: Play, group: int) -> Budget:
        if play not in self._budgets:
            self._budgets[play] = budget(play, group)
        return self._budgets[play]

    @cached_property
    def _ailing(self) -> set[int]:
        return {m.who for m in self.play.moments() if calm.ailing(self.play, m)}

    def _strained(self, play: Play, effort: Effort, dawns: int) -> set[int]:
        if effort.camp:
            below = {one.id for one in play.campaign.groups if one.scene.place == "dungeon"}
            sentries = {who for watch in play.campaign.rota for who in watch}
            return {who for who in sentries if play.members[who].group in below}
        overspends = effort.outing and any(m.member.is_beast for m in play.moments(effort.group))
        if overspends and not dawns and not self._ailing:
            overspends = effort.seconds > self._budget(play, effort.group).left * POINT
        if (play, overspends) not in self._limits:
            limits = self._limits[play, overspends] = {}
            for m in play.moments():
                m.overspent = overspends and m.member.group == effort.group
                if (safe := calm.safe_effort(play, m)) is not None:
                    limits[m.who] = safe
        strained = {
            who for who, safe in self._limits[play, overspends].items() if safe < effort.seconds
        }
        if effort.outing and not overspends and any(play.members[who].is_beast for who in strained):
            # An animal that drops takes the day's points with it.
            strained |= {m.who for m in play.moments(effort.group) if m.member.is_beast}
        return strained

    def _work_out(self, tap: Tap, effort: Effort) -> Risk | None:
        play = self._draft(effort)
        dawns = (play.now % DAY + effort.seconds) // DAY
        meals = max(1, (play.now % DAY + effort.seconds - 1) // DAY + 1) if effort.camp else dawns
        suspects = self._ailing | self._strained(play, effort, dawns)
        short = runs_short(play, meals)
        if meals:
            hungry = (m.member for m in play.moments())
            suspects |= {one.id for one in hungry if short or not one.fed_by_dawn}
        if not suspects:
            return None

        campaign, withheld = play.frozen(), frozenset[int]()
        if not self.secrets and self._ailing:
            campaign, withheld = discreet(campaign)
        begun = play if campaign.members == tuple(play.members.values()) else Play(campaign)
        teams = [team for team in teams_of(begun) if any(one.id in suspects for one in team)]
        carried = frozenset(one.id for one in campaign.members if one.coping == "carry")
        answers = Answers(carried=carried)
        rehearsal = Rehearsal(
            campaign, answers, None if short else self._pacers(begun, tap, effort)
        )
        step: Frozen = Wait(seconds=effort.seconds) if isinstance(tap, Pass) else tap
        if isinstance(tap, PitchCamp) and effort.seconds == DAY:
            step = tap.but(seconds=DAY)
        list(rehearsal.run(step))
        sums = Sums(campaign.settings, alarms=True)
        return _worst(
            Party(begun, finish(foresee(sums, teams, rehearsal.beats, answers)), withheld)
        )

    def _pacers(self, play: Play, tap: Tap, effort: Effort) -> set[int]:
        """Those without whom the tap would run differently."""
        moments = play.moments(effort.group)
        if isinstance(tap, TakeRest):
            return {m.who for m in moments}
        if not effort.outing:
            return set()
        day = self._budget(play, effort.group)
        ledgers = ((m.who, play.track(m.who, Ledger)) for m in moments)
        keepers = [
            who for who, found in ledgers if found and found.on(day.ledger.day) == day.ledger
        ]
        ids = {*keepers[:1], *(m.who for m in day.slowest[:1])}
        # Anyone whose rate may change on the way can change the day's points.
        ids |= {m.who for m in moments if m.who in self._ailing or not m.member.fed_by_dawn}
        ids |= {m.who for m in moments if m.member.is_beast and m.standing.move < 24}
        teams = ([one.id for one in team] for team in teams_of(play, effort.group))
        return {who for team in teams if ids.intersection(team) for who in team}


def _worst(party: Party) -> Risk | None:
    harms: dict[int, dict[str, int]] = {}  # for each member, the rank of each mark that is news
    for team, fates in party.teams:
        for place, one in enumerate(team):
            if one.id not in party.withheld and (met := fates.met(place)):
                already = CONDITIONS[: CONDITIONS.index(party.now(one.id)) + 1]
                found = ((mark, harm_of(mark)) for mark in met.difference(already))
                harms[one.id] = {mark: HARMS.index(harm) for mark, harm in found if harm}
    worst = max((rank for ranks in harms.values() for rank in ranks.values()), default=None)
    if worst is None:
        return None

    def suffers(who: int, fate: Fate) -> bool:
        return any(harms.get(who, {}).get(mark) == worst for mark in fate.met)

    chances = party.each(suffers)
    who = max(chances, key=lambda who: (chances[who], -who))
    name = party.play.members[who].name
    return Risk(HARMS[worst], who, name, chances[who], len(chances) - 1, party.chance(suffers))


_latest: list[Prices] = []


def price(campaign: Campaign, tap: Tap, *, secrets: bool = False) -> Risk | None:
    """None when the tap can harm nobody in its first 24 hours. Answers already given (C5) stand."""
    if campaign.halt and campaign.halt.kind == "dice":
        return None
    if not _latest or _latest[0].source is not campaign or _latest[0].secrets != secrets:
        _latest[:] = [Prices(campaign, secrets)]
    try:
        return _latest[0].of(tap)
    except Refusal:
        return None  # the tap will be refused too, and so costs nothing
