"""The exact chance of anything at all about one member."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from wayworn.campaign import Campaign, Stores
from wayworn.engine import Play, agenda
from wayworn.forecast.dice import ExhaustiveDice
from wayworn.party.activity import Activity
from wayworn.rules.moment import Moment
from wayworn.rules.steps import Wait


def _step(campaign: Campaign, dice: ExhaustiveDice) -> Campaign:
    play = Play(campaign, dice)
    step = play.agenda.pop(0)
    while halt := agenda.perform(play, step):
        play.alarm = False
        for who, obstacle in getattr(halt, "obstacles", ()):
            if halt.kind == "hindered":
                play.moment(who).amend(coping="rest")
            else:
                play.change(heeded=(*play.campaign.heeded, (who, obstacle.rule)))
    return play.frozen().but(alarm=False, heeded=())


def chance_that(
    campaign: Campaign, who: int, activity: Activity, seconds: int, holds: Callable[[Moment], bool]
) -> Fraction:
    play = Play(campaign)
    member = play.member(who)
    play.set_activity(member.group, activity)
    mount = who if member.rides is None else member.rides
    team = [one.but(coping=None) for one in play.members.values() if mount in (one.id, one.rides)]
    start = play.frozen().but(members=tuple(team), agenda=(Wait(seconds=seconds),), stores=Stores())
    dice, chance = ExhaustiveDice({who, mount}), Fraction(0)
    cases = {start: Fraction(1)}
    while cases:
        after: dict[Campaign, Fraction] = defaultdict(Fraction)
        for case, weight in cases.items():
            if not case.agenda:
                chance += weight * holds(Play(case).moment(who))
                continue
            for result, ways, out_of in dice.outcomes(partial(_step, case, dice)):
                after[result] += weight * Fraction(ways, out_of)
        cases = after
    return chance
