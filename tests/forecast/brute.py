"""The slow, plain way to the odds: the whole party through `engine.apply`, face by face."""

from collections import defaultdict
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from wayworn import commands as c
from wayworn.campaign import Campaign
from wayworn.dice import Dice
from wayworn.engine import Play, apply, meals
from wayworn.party.standing import CONDITIONS


class Unrolled(Exception):
    pass


class Faces(Dice):
    """Plays the throws given, and then asks for the next."""

    def __init__(self, throws):
        super().__init__()
        self.throws = iter(throws)

    def throw(self, call):
        throw = next(self.throws, None)
        if throw is None:
            raise Unrolled(call)
        return throw


def throws_of(call):
    """Faces on the same side of a target are one case, or a d100 would make a hundred."""
    if call.dc is not None:
        faces = list(product(range(1, call.sides + 1), repeat=call.dice))
        keep = max if call.edge == "advantage" else min
        met = Fraction(sum(keep(each) + call.bonus >= call.dc for each in faces), len(faces))
        return [(faces[-1], met), (faces[0], 1 - met)]
    if call.target is not None:
        met = Fraction(call.target, call.sides)
        return [((call.target,), met), ((call.target + 1,), 1 - met)]
    faces = product(range(1, call.sides + 1), repeat=call.dice)
    return [(throw, Fraction(1, call.sides**call.dice)) for throw in faces]


def answer(campaign, driven_on=False):
    halt = campaign.halt
    if halt.kind == "hindered":
        ways = [
            (who, "force" if driven_on and why.forceable else "rest") for who, why in halt.obstacles
        ]
        return c.Cope(answers=ways)
    if halt.kind != "shortage":
        return c.GoOn()
    without = {"food": [], "water": []}
    for store in halt.stores:
        left = campaign.stores.holds(store)
        for each in meals.waiting_on(Play(campaign), store):
            if each.owed <= left:
                left = round(left - each.owed, 2)
            else:
                without[each.course].append(each.m.who)
    return c.GoWithout(**without)


def caught_up(campaign):
    """Odds suppose that whoever was left resting joins in again when able (C5)."""
    left_by = {one.id: one.left_by for one in campaign.groups if one.left_by is not None}
    members = tuple(
        one.but(group=left_by[one.group])
        if one.group in left_by and not one.coping and one.activity != "rest"
        else one
        for one in campaign.members
    )
    peopled = {one.group for one in members}
    groups = tuple(one for one in campaign.groups if one.id in peopled or one.id not in left_by)
    return campaign.but(members=members, groups=groups)


def statuses(campaign):
    play = Play(campaign)
    return tuple(play.status(play.moment(one.id)) for one in campaign.members)


def conditions(campaign):
    return tuple(status.condition for status in statuses(campaign))


class Case(NamedTuple):
    campaign: Campaign
    worst: tuple  # each member's, at any pause
    harms: frozenset = frozenset()  # member and event of each harmful ruling


def begin(campaign):
    return {Case(campaign, conditions(campaign)): Fraction(1)}


def every_way(cases, command, driven_on=False):
    """Takes each case through one tap and all its pauses. Every worsening causes a pause."""
    done = defaultdict(Fraction)
    while cases:
        later = defaultdict(Fraction)
        for case, weight in cases.items():
            tap = command or answer(case.campaign, driven_on)
            untried = [((), weight)]
            while untried:
                throws, chance = untried.pop()
                try:
                    after, rulings = apply(case.campaign, tap, Faces(throws))
                except Unrolled as asked:
                    untried += [((*throws, one), chance * p) for one, p in throws_of(*asked.args)]
                    continue
                after = caught_up(after)
                pairs = zip(case.worst, conditions(after), strict=True)
                worst = tuple(max(pair, key=CONDITIONS.index) for pair in pairs)
                harmful = (one for one in rulings if one.kind.harm or one.kind.gravity == "grave")
                harms = case.harms | {(one.member, one.event) for one in harmful}
                (later if after.halt else done)[Case(after, worst, harms)] += chance
        cases, command = later, None
    return done


def odds_of(cases, test):
    return sum((weight for case, weight in cases.items() if test(case)), Fraction(0))


def spread(cases, index):
    found = defaultdict(Fraction)
    for case, weight in cases.items():
        found[statuses(case.campaign)[index]] += weight
    return dict(found)


def at_least(condition, found):
    return CONDITIONS.index(found) >= CONDITIONS.index(condition)


def play_through(campaign, command, dice=None, driven_on=False):
    campaign, _ = apply(campaign, command, dice)
    while campaign.halt:
        campaign, _ = apply(campaign, answer(campaign, driven_on), dice)
    return campaign
