"""Splitting the party, leaving members behind, and coming together again (C5, C9)."""

from wayworn import commands as c
from wayworn.campaign import HOLD, MOST_GROUPS
from wayworn.core.clock import day_of
from wayworn.core.rulings import Refusal
from wayworn.engine import diaries, lapses, remainders, stowage
from wayworn.engine.map import marks
from wayworn.engine.play import Play
from wayworn.party.group import Group
from wayworn.party.member import Member
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.api.tracker import GroupTrack
from wayworn.rules.common import events

LONGEST_STEM = 56  # leaves room for a number in a name


def unused_name(play: Play, name: str) -> str:
    taken = {group.name for group in play.campaign.groups}
    numbered = (f"{name[:LONGEST_STEM]} {n}" for n in range(2, MOST_GROUPS + 2))
    return next(each for each in (name, *numbered) if each not in taken)


def _found(play: Play, group: Group, name: str) -> Group:
    if len(play.campaign.groups) >= MOST_GROUPS:
        raise Refusal("C9", f"A party splits into at most {MOST_GROUPS} groups.")
    group = group.but(id=play.campaign.next_id, name=unused_name(play, name))
    group = group.but(diary=group.diary.but(met=()))  # What they met together is told once.
    play.change(groups=(*play.campaign.groups, group), next_id=group.id + 1)
    return group


def _move(play: Play, members: list[Member], group: int) -> None:
    for member in members:
        play.update(member.but(group=group))
    play.reset_lineup()


def split(play: Play, command: c.Split) -> None:
    leaving = [play.member(who) for who in command.members]
    ridden = dict.fromkeys(play.moment(one.id).mount for one in leaving)
    leaving += [
        play.member(who)
        for who in ridden
        if who is not None and who not in command.members and play.standing(who).move
    ]
    old = play.group(leaving[0].group)
    stands_watch = any(one.id in watch for one in leaving for watch in old.rota)
    group = _found(play, old.but(rota=old.rota * stands_watch, left_by=None), command.name)
    _move(play, leaving, group.id)
    Voice(play).say(events.C9_SPLIT, group=group.name, names=", ".join(one.name for one in leaving))
    stores, borne = play.campaign.stores, sum(one.stowed for one in leaving if one.is_beast)
    follow = command.carriage == "follow" and 2 * borne > stowage.cargo_of(play).weight
    if stores.carrier == old.id and (follow or command.carriage == "go"):
        play.change(stores=stores.but(carrier=group.id))
        Voice(play).say(events.L2_CARRIER, group=group.name)


def _stays(m: Moment, group: Group) -> bool:
    """A flyer on the ground goes along with those who walk."""
    member, kind = m.member, m.member.sheet.kind
    if kind == "monster" or (kind == "flyer" and group.activity != "fly"):
        return False
    return member.coping == "rest" or m.activity == "rest"


def leave_behind(play: Play) -> bool:
    """Nobody travels while resting. Whether anyone was left."""
    left = False
    for group in (one for one in play.campaign.groups if one.is_travelling):
        here = [m for m in play.moments(group.id) if m.member.sheet.kind != "monster"]
        staying = [m for m in here if _stays(m, group)]
        if staying and any(m not in staying and m.activity != "rest" for m in here):
            _move(play, [play.member(m.who) for m in staying], _group_behind(play, group).id)
            for m in [play.moment(one.who) for one in staying]:
                waits = m.member.coping and not lapses.can_travel(play, m)
                m.amend(coping="rest" if waits else None)
                m.say(events.C5_BEHIND)
            play.reset_lineup()
            left = True
            if group.id == play.campaign.stores.carrier:
                stowage.stow(play)  # A mount whose rider stays has room.
    return left


def _group_behind(play: Play, group: Group) -> Group:
    """One for each place, as long as there is room for another."""
    name, groups = group.scene.name, play.campaign.groups
    behind = [one for one in groups if one.left_by is not None and one.activity == "rest"]
    for other in behind:
        same_spot = (other.scene, other.travel.route) == (group.scene, group.travel.route)
        if other.scene.name == name and (name or (same_spot and other.since == play.now)):
            return other
    if behind and len(groups) >= MOST_GROUPS:
        return behind[-1]
    waiting = group.but(activity="rest", since=play.now, rota=(), left_by=group.id)
    waiting = waiting.but(travel=group.travel.but(push=0))
    return _found(play, waiting, f"Left at {name}"[:LONGEST_STEM] if name else "Left behind")


def rejoin(play: Play, command: c.Rejoin) -> None:
    """Those who were left behind go back to the group that left them."""
    group = play.group(command.group)
    if group.id == 0:
        raise Refusal("C9", "The other groups rejoin this one.")
    left = lapses.of_group(play, group.id) if group.left_by is not None else []
    _merge(play, group, group.left_by or 0)
    for member in left:  # "Left behind" is no name to tell the news by.
        Voice(play, member.id).say(events.C9_CAUGHT_UP)
    if not left:
        Voice(play).say(events.C9_REJOINED, group=group.name)


def tidy(play: Play) -> None:
    """A group that was left behind lasts as long as anyone is in it."""
    for group in play.campaign.groups:
        if group.left_by is not None and not lapses.of_group(play, group.id):
            _merge(play, group, group.left_by)


def _merge(play: Play, group: Group, into: int) -> None:
    diaries.write_up(play, group.id, day_of(play.now))
    shared = play.group(into).travel.wandered
    marks.keep_wanderings(play, (one for one in group.travel.wandered if one not in shared))
    campaign = play.campaign
    if group.activity != play.group(into).activity:
        lapses.end_answers(play, group.id)
    _move(play, lapses.of_group(play, group.id), into)
    for track in group.tracks:
        assert isinstance(track, GroupTrack)
        play.put_group_track(into, play.group_track(into, type(track)).rejoined(track))
    others = (one for one in play.campaign.groups if one.id != group.id)
    play.change(
        groups=tuple(one.but(left_by=into) if one.left_by == group.id else one for one in others),
        encounters=tuple(
            one.but(group=into) if one.group == group.id else one for one in campaign.encounters
        ),
        timers=tuple(
            one.but(group=into) if one.group == group.id else one for one in campaign.timers
        ),
    )
    if campaign.stores.carrier == group.id:
        play.change(stores=campaign.stores.but(carrier=into))
    lapses.end_orders_of_past_fights(play)
    # A hex or a journey that the group left unfinished has nobody to finish it.
    taps, play.agenda[:] = remainders.split(play.agenda)[1:], []
    for steps in taps:
        if any(getattr(step, "group", None) == group.id for step in steps):
            Voice(play).say(events.C11_STOPPED)
        else:
            play.agenda += [HOLD, *steps]
