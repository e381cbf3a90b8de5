"""The price on a button: the worst that one tap may bring about."""

from fractions import Fraction
from typing import NamedTuple

from wayworn.campaign import Campaign, Follow
from wayworn.commands import GoOn, Pass
from wayworn.core.clock import DAY, seconds_in
from wayworn.core.model import Frozen, Step
from wayworn.core.rulings import EVENTS, Harm, Refusal
from wayworn.core.work import Work, finish, share
from wayworn.engine import Play, camps, remainders, travel
from wayworn.engine.memo import Memo
from wayworn.engine.step import start
from wayworn.engine.watches import camp_length
from wayworn.forecast.distribution import Distribution
from wayworn.forecast.odds import PartyOdds
from wayworn.forecast.rehearsal import (
    Rehearsal,
    answers_for,
    refuse_if_held_back,
    runs_short,
    sets_out,
    uninterrupted,
)
from wayworn.forecast.route import LONGEST_ROUTE
from wayworn.forecast.secrets import public
from wayworn.forecast.solver import Solver
from wayworn.forecast.teams import teams_of
from wayworn.party.activity import Activity
from wayworn.party.standing import RANKS
from wayworn.rules.api.action import Action, Effort
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.steps import PitchCamp, Wait
from wayworn.rules.api.tracker import soonest

CONDITION_HARMS: dict[str, Harm] = {
    name: Harm(name.replace("-", " "), rank) for name, rank in RANKS.items()
}
UNNAMED_HARM = Harm("in trouble", 1)


class Price(NamedTuple):
    harm: Harm
    name: str  # of the member likeliest to suffer it
    chance: Fraction
    others: int  # how many more members may suffer it
    anyone: Fraction  # that it befalls somebody


def harm_of(mark: str) -> Harm:
    """For a condition or an event."""
    return CONDITION_HARMS.get(mark) or EVENTS[mark].harm or UNNAMED_HARM


class Prices:
    """For one state of a campaign, whose buttons share most of the work.

    A span or a camp is priced for its first 24 hours, and any other tap to its end, as far as the
    planner looks. Answers already given (C5) stand.
    """

    def __init__(self, campaign: Campaign, *, secrets: bool = False) -> None:
        self.source, self.withheld = (campaign, frozenset[int]()) if secrets else public(campaign)
        self._drafts: dict[object, Play] = {}
        self._memo = Memo()
        self._limits: dict[object, dict[int, int]] = {}
        self._known: dict[object, Price | None] = {}

    def of(self, tap: Frozen) -> Price | None:
        """None when the tap can harm nobody."""
        return finish(self.work_out(tap))

    def work_out(self, tap: Frozen) -> Work[Price | None]:
        try:
            step, effort = self._effort(tap)
            key = effort if effort and isinstance(tap, Action) else tap
            if key not in self._known:
                self._known[key] = yield from self._price(step, effort)
        except Refusal:
            return None  # the tap will be refused too, and so costs nothing
        return self._known[key]

    def _effort(self, tap: Frozen) -> tuple[Frozen, Effort | None]:
        play = self._draft(None)
        if isinstance(tap, Pass):
            seconds = min(tap.count * seconds_in(tap.unit, play.round_seconds), DAY)
            activity = tap.activity or play.group(tap.group).activity
            return Wait(seconds=seconds), Effort(seconds, tap.group, activity)
        if isinstance(tap, PitchCamp):
            whole = camp_length(play.settings.calendar, play.group(tap.group), play.now)
            seconds = min(tap.seconds or whole, DAY)
            everyone = len(camps.campers(play, tap)) == len(play.campaign.groups)
            effort = Effort(seconds, tap.group, "rest") if everyone else None
            return tap.but(seconds=DAY) if seconds == DAY else tap, effort
        return tap, tap.effort(play) if isinstance(tap, Action) else None

    def _draft(self, effort: Effort | None) -> Play:
        key = effort and (effort.group, effort.activity, effort.scene)
        if key not in self._drafts:
            play = Play(uninterrupted(self.source))
            play.memo = self._memo
            if effort:
                group = play.group(effort.group)
                if effort.activity == group.activity and effort.scene in (None, group.scene):
                    play = self._draft(None)
                else:
                    play.set_activity(group.id, effort.activity)
                    play.set_scene(group.id, effort.scene or group.scene)
            self._drafts[key] = play
        return self._drafts[key]

    def _at_risk(self, play: Play, effort: Effort, *, camp: bool) -> set[int]:
        """Those whose safe time is shorter than the effort. It may include some who are safe."""
        key = (play, camp, effort.overspent)
        if key not in self._limits:
            watches = (w for one in play.campaign.groups if camp or one.camp for w in one.rota)
            sentries, limits = {who for watch in watches for who in watch}, dict[int, int]()
            for m in play.moments():
                m.overspent = effort.overspent and m.member.group == effort.group
                safe = _safe_for(play, m, "rest" if camp else m.activity)
                if m.who in sentries:
                    safe = soonest(safe, _safe_for(play, m, "explore"))
                if m.who in play.lineup.hindered and not camp:
                    safe = 0  # they may be driven on, or may join in again
                if safe is not None:
                    limits[m.who] = safe
            self._limits[key] = limits
        return {who for who, safe in self._limits[key].items() if safe < effort.seconds}

    def _suspects(self, step: Frozen, effort: Effort) -> tuple[set[int], set[int] | None]:
        """Who may come to harm, and who must be in the rehearsal (None for everyone)."""
        camp = isinstance(step, PitchCamp)
        play = self._draft(None if camp else effort)
        ends = play.now % DAY + effort.seconds
        meals = (ends - 1) // DAY + 1 if camp else ends // DAY
        changes = (travel.until_change(play, group) for group in play.campaign.groups)
        soon = (seconds is not None and seconds < effort.seconds for seconds in changes)
        # No tracker can vouch for other ground, or for a march that turns forced.
        if not camp and (sets_out(play) or any(soon)):
            return {*play.members}, None
        suspects = self._at_risk(play, effort, camp=camp)
        short = runs_short(play, meals)
        if meals:
            suspects |= {m.who for m in play.moments() if short or not m.member.fed_by_dawn}
        if not (suspects and effort.pacers):
            return suspects, None if short else set()
        # Whoever comes to harm may slow the others, and so take them past the day's allowance.
        pacers = suspects | effort.pacers
        suspects |= self._at_risk(play, effort._replace(overspent=True), camp=camp)
        return suspects, None if short else pacers

    def _price(self, step: Frozen, effort: Effort | None) -> Work[Price | None]:
        play = self._draft(None if isinstance(step, PitchCamp) else effort)
        if not isinstance(step, PitchCamp) and effort:
            refuse_if_held_back(play)
        suspects, pacers = self._suspects(step, effort) if effort else ({*play.members}, None)
        if not suspects:
            return None
        yield 0
        campaign, teams = play.frozen(), teams_of(play)
        answers = answers_for(self.source)
        if pacers:
            pacers = {one.id for team in teams if pacers & {one.id for one in team} for one in team}
        rehearsal = Rehearsal(campaign, answers, pacers)
        steps = self._steps(rehearsal.play, step)
        # What is eaten on a journey lightens the loads, as its plan knows.
        rehearsal.play.restows = any(isinstance(one, Follow) for one in steps)
        for now in rehearsal.run(*steps):
            if now - play.now > LONGEST_ROUTE:
                break
            yield 0
        teams = [team for team in teams if any(one.id in suspects for one in team)]
        work = Solver(campaign.settings, harms=True).solve(
            teams, rehearsal.timeline, rehearsal.answers
        )
        return _worst(PartyOdds(play, (yield from share(work, 0, 1)), self.withheld))

    def _steps(self, play: Play, tap: Frozen) -> list[Step]:
        if isinstance(tap, GoOn):
            return remainders.foremost(self.source.agenda)
        if isinstance(tap, Step):
            return [tap]
        start(play, tap)
        steps, play.agenda = play.agenda, []
        return steps


def _safe_for(play: Play, m: Moment, activity: Activity) -> int | None:
    actual, m.activity = m.activity, activity
    safe = play.safe_for(m)
    m.activity = actual
    return safe


def _worst(party: PartyOdds) -> Price | None:
    play, harms = party.start, dict[tuple[int, str], Harm]()
    for team, distribution in party.teams:
        for place, mark in distribution.marks():
            who, harm = team[place].id, harm_of(mark)
            already = mark not in EVENTS and harm.rank <= RANKS[play.condition(play.moment(who))]
            if not already and who not in party.withheld:
                harms[who, mark] = harm
    if not harms:
        return None
    worst = max(harms.values(), key=lambda harm: (harm.rank, harm.words))
    suffered = {key for key, harm in harms.items() if harm == worst}
    sufferers = {who for who, _ in suffered}

    def chance_for(who: int, place: int, team: Distribution) -> Fraction:
        return team.chance(lambda at, mark: at == place and (who, mark) in suffered)

    chances = {
        one.id: chance_for(one.id, place, distribution)
        for team, distribution in party.teams
        for place, one in enumerate(team)
        if one.id in sufferers
    }
    who = max(chances, key=lambda who: (chances[who], -who))
    anyone = party.chance(lambda *key: key in suffered)
    return Price(worst, play.members[who].name, chances[who], len(chances) - 1, anyone)
