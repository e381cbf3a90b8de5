"""Hypothesis strategies for campaigns, and for anything that a referee can do to one.

    @given(campaigns())             # at dawn of day 1
    @given(plays())                 # a list of `Tap`s, each with its before and after
    @given(played())                # a campaign part-way through play, perhaps halted
    @given(played(settled=True))    # the same, with no tap left unfinished
    data.draw(commands(campaign))   # one more command for it

Hypothesis chooses only a seed: drawing each field through it costs many times what the engine does.
"""

from typing import NamedTuple

from hypothesis import strategies as st

from tests.fields import TEXTS, any_model, any_value
from tests.maps import any_go, any_map_command
from tests.mixes import any_mix
from tests.parties import (
    LABELS,
    SHEETS,
    any_campaign,
    any_encounter_tables,
    any_leg,
    any_member,
    any_scene,
    any_settings,
    any_stores,
    rarely,
)
from wayworn import commands as c
from wayworn import registry
from wayworn.campaign import Campaign, Feed, Follow, Timer
from wayworn.core.clock import HOUR, TURN
from wayworn.core.rulings import Refusal, Ruling
from wayworn.engine import Play, apply, meals
from wayworn.engine.step import HANDLERS, STEPS
from wayworn.party.activity import Activity, Coping
from wayworn.party.member import Member
from wayworn.rules.animals.calming import Calm, HoldPanic, ReadAnimal
from wayworn.rules.animals.mood import Mood
from wayworn.rules.die_hard.actions import CriticalHit
from wayworn.rules.die_hard.endurance import Endurance
from wayworn.rules.one_ring.harm import FirstAid, Treat
from wayworn.rules.one_ring.hero import HeroTrack, Role
from wayworn.rules.one_ring.journey import EndJourney
from wayworn.rules.one_ring.road import Journey
from wayworn.rules.one_ring.trials import FaceEvent, ResolveEvent

ANSWERS = (c.GoOn, c.Stop, c.GoWithout, c.EnterRolls)
LONGEST = {"round": 25, "minute": 90, "turn": 30, "hour": 14, "day": 3}
rngs = st.randoms(use_true_random=True)


class Tap(NamedTuple):
    before: Campaign
    command: object
    after: Campaign
    rulings: list[Ruling]
    refusal: Refusal | None


def any_span(rng):
    unit = rng.choice([*LONGEST])
    activity = rng.choice(["fight", "march", "rest", "fly", None, *[any_value(rng, Activity)] * 3])
    return c.Pass(count=rng.randint(1, LONGEST[unit]), unit=unit, activity=activity)


def _id(rng, things):
    """Now and then, one that is not there."""
    return rng.choice([each.id for each in things] * 15 + [999])


def _several(rng, make, least=0):
    return tuple(make() for _ in range(rng.randint(least, 3)))


def _edited(rng, campaign):
    old = rng.choice(campaign.members or [Member(name="Nobody")])
    new = any_member(rng, campaign, old.sheet.kind).but(id=old.id, dead=rarely(rng))
    names = Member.model_fields
    return Member(**{name: getattr(rng.choice([old, old, new]), name) for name in names})


def _of_kind(rng, campaign, kind):
    if kind.__module__ == "wayworn.map_commands":
        return any_map_command(rng, campaign, kind, _id(rng, campaign.groups))
    everyone, fields = campaign.members, kind.model_fields
    people = [one for one in everyone if not one.is_beast]
    for_beasts = kind.__module__.startswith("wayworn.rules.animals")
    subjects = [one for one in everyone if one.is_beast] if for_beasts else people
    who = _id(rng, subjects if "kind" in fields and kind is not Feed else everyone)
    # Each is made only for a command that has the field.
    makers = {
        "group": lambda: _id(rng, campaign.groups),
        "who": lambda: who if fields["who"].is_required() else rng.choice([who, None]),
        "hero": lambda: rng.choice([who, None]),
        "heroes": lambda: _several(rng, lambda: _id(rng, people), 1),
        "members": lambda: _several(rng, lambda: _id(rng, everyone), 1),
        "member": lambda: _edited(rng, campaign),
        "answers": lambda: _several(rng, lambda: (who, any_value(rng, Coping | None))),
        "roles": lambda: _several(rng, lambda: (_id(rng, people), any_value(rng, Role))),
        "successes": lambda: _several(rng, lambda: (_id(rng, people), rng.randint(0, 2))),
        "rota": lambda: _several(rng, lambda: _several(rng, lambda: _id(rng, everyone))),
        "settings": lambda: any_settings(rng, rng.choice([campaign.settings.rules, any_mix(rng)])),
        "timer": lambda: any_model(
            rng, Timer, left=rng.choice([1, TURN, HOUR, 100_000]), group=_id(rng, campaign.groups)
        ),
        "seconds": lambda: rng.choice([None, None, None, 3, 8 * HOUR, 10**12]),
        "days": lambda: rng.randint(kind is c.Stay, 3),
        "land": lambda: rng.choice(campaign.settings.lands).name,
        "route": lambda: _several(rng, lambda: any_leg(rng)),
        "scene": lambda: any_scene(rng),
        "stores": lambda: any_stores(rng, _id(rng, campaign.groups)),
        "tables": lambda: any_encounter_tables(rng),
        "bearer": lambda: rng.choice([who, "last", "nobody"]),
        "stay_up": lambda: _several(rng, lambda: _id(rng, campaign.groups)),
        "name": lambda: rng.choice([*LABELS[1:], *TEXTS]),
    }
    if for_beasts:
        makers["by"] = lambda: _id(rng, people)
    if kind is c.AddMembers:
        makers["members"] = lambda: (any_member(rng, campaign, rng.choice(SHEETS)),)
        makers["count"] = lambda: rng.randint(1, 2)
    if "label" in fields:
        makers["event"] = lambda: rng.choice([None, any_model(rng, FaceEvent, hero=who)])
    return any_model(rng, kind, **{name: makers[name]() for name in fields if name in makers})


def _faces(rng, call):
    faces = tuple(rng.randint(1, call.sides) for _ in range(call.dice))
    return rng.choice([None, faces, faces, (sum(faces),)])


def any_answer(rng, campaign):
    """What the screen offers for the halt on show."""
    halt, everyone = campaign.halt, campaign.members
    if halt.kind == "dice":
        return c.EnterRolls(rolls=[_faces(rng, call) for call in halt.calls])
    if halt.kind == "shortage":
        food, water = (_several(rng, lambda: _id(rng, everyone)) for _ in range(2))
        return rng.choice([plain_answer(campaign), c.GoWithout(food=food, water=water)])
    if halt.kind == "hindered":
        chosen = c.Cope(answers=[(who, any_value(rng, Coping)) for who, _ in halt.obstacles])
        return rng.choice([chosen, plain_answer(campaign, force=True), c.Stop()])
    return c.Stop() if rarely(rng) else c.GoOn()


def plain_answer(campaign, force=False):
    """An answer that is always allowed, and lets the tap go on."""
    halt = campaign.halt
    if halt.kind == "dice":
        return c.EnterRolls(rolls=(None,) * len(halt.calls))
    if halt.kind == "shortage":
        waiting = [one for store in halt.stores for one in meals.waiting_on(Play(campaign), store)]
        food = [one.m.who for one in waiting if one.course == "food"]
        return c.GoWithout(food=food, water=[one.m.who for one in waiting if one.course == "water"])
    if halt.kind == "hindered":
        copings = [(who, "force" if force and o.forceable else "rest") for who, o in halt.obstacles]
        return c.Cope(answers=copings)
    return c.GoOn()


def _apt(campaign):
    """Commands that make sense only in a passing state, which blind choice would seldom hit."""
    play = Play(campaign)
    for m in play.moments():
        who, group = m.who, play.group(m.member.group)
        if group.activity == "fight":
            yield from (c.Rotate(members=(who,)), c.EndFight(group=group.id))
        hero, mood = play.track(who, HeroTrack), play.track(who, Mood)
        if hero and (hero.dies_in or hero.wound_days):
            yield (Treat if hero.dies_in else FirstAid)(who=who, icons=who % 3)
        if (endurance := play.track(who, Endurance)) and endurance.last_blow:
            yield CriticalHit(who=who, hit_points=endurance.last_blow, already_taken=True)
        if mood and mood.temper == "panicked":
            yield HoldPanic(who=who, cornered=not mood.cornered)
        for other in play.moments(group.id) if mood and mood.temper != "calm" else ():
            if other.member.sheet.kind == "character":
                yield from (Calm(who=who, by=other.who), ReadAnimal(who=who, by=other.who))
    for index in range(len(campaign.timers)):
        yield from (c.ToggleTimer(index=index), c.RemoveTimer(index=index))
    yield from _apt_on_the_road(play)


def _apt_on_the_road(play):
    campaign = play.campaign
    if len(campaign.sites) == 1 and not campaign.sites[0].notes:
        yield c.NoteSite(name=campaign.sites[0].name, notes=TEXTS[campaign.now % len(TEXTS)])
    for group in campaign.groups:
        if group.travel.route:
            yield from (Follow(group=group.id, until=one) for one in ("dusk", "leg", "end"))
        if group.travel.is_astray:
            yield c.FindTheWay(group=group.id)
        if group.id:
            yield c.Rejoin(group=group.id)
        journey = play.group_track(group.id, Journey)
        if journey.trial:
            yield from (ResolveEvent(group=group.id, result=one) for one in ("success", "failure"))
        elif journey.under_way:
            yield EndJourney(group=group.id, safe=True)


def any_command(rng, campaign):
    """Any at all, though mostly time, rule actions and answers to the halt on show."""
    if campaign.halt and rng.random() < (0.95 if campaign.halt.kind == "dice" else 0.7):
        return any_answer(rng, campaign)
    idle = [one.id for one in campaign.groups if one.travel.at and not one.travel.route]
    if campaign.map.key.digest and idle and rng.random() < 0.2:
        return any_go(rng, rng.choice(idle))
    if rng.random() < 0.25 and (apt := [*_apt(campaign)]):
        return rng.choice(apt)
    actions = registry.actions(campaign.settings.rules)
    timely = [c.Pass] * 5 + [*STEPS, Follow, c.SetRoute]
    kind = rng.choice(rng.choice([actions or timely, [*HANDLERS, *ANSWERS], timely]))
    return any_span(rng) if kind is c.Pass else _of_kind(rng, campaign, kind)


def tap(campaign, command):
    try:
        return Tap(campaign, command, *apply(campaign, command), None)
    except Refusal as refusal:
        return Tap(campaign, command, campaign, [], refusal)


def finish(campaign, command, force=False, dice=None):
    """A command taken through every halt: the campaign after it, and all its rulings."""
    campaign, journal = apply(campaign, command, dice)
    for _ in range(5000):
        if not campaign.halt:
            return campaign, journal
        campaign, rulings = apply(campaign, plain_answer(campaign, force), dice)
        journal += rulings
    raise AssertionError(f"{command!r} never ends")


def any_play(rng, rules=None, taps=40):
    campaign, record = any_campaign(rng, rules), []
    for _ in range(taps):
        record.append(tap(campaign, any_command(rng, campaign)))
        campaign = record[-1].after
    return record


def any_state(rng, rules=None, taps=30, settled=False):
    campaign = any_play(rng, rules, rng.randint(1, taps))[-1].after
    while settled and campaign.halt:
        owed = campaign.halt.kind == "dice"
        campaign, _ = apply(campaign, plain_answer(campaign) if owed else c.Stop())
    return campaign


def campaigns(rules=None):
    return rngs.map(lambda rng: any_campaign(rng, rules))


def commands(campaign):
    return rngs.map(lambda rng: any_command(rng, campaign))


def plays(rules=None, taps=40):
    return rngs.map(lambda rng: any_play(rng, rules, taps))


def played(rules=None, taps=30, settled=False):
    return rngs.map(lambda rng: any_state(rng, rules, taps, settled))
