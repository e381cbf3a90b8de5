"""Adding, changing and removing members."""

import re
from collections.abc import Iterator

from wayworn.commands import (
    AddMembers,
    ChangeHitPoints,
    Duplicate,
    EditMember,
    LoseWithLoad,
    Remove,
    Reorder,
    Restore,
    Rotate,
    SetOwnActivity,
)
from wayworn.core.changes import changes, field_changes
from wayworn.core.clock import counted
from wayworn.core.rulings import Refusal
from wayworn.engine import camps, groups, lapses, packs, remainders, stowage
from wayworn.engine.lineup import has_rules, unrideable
from wayworn.engine.measures import measure_changes, measured_as
from wayworn.engine.play import Play
from wayworn.engine.timers import owner
from wayworn.party.member import MOST_MEMBERS, Member
from wayworn.party.supplies import Diet
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import events

WHO_ROLLS = {True: "the table rolls", False: "the app rolls", None: "rolls as the others do"}
LONGEST_STEM = 56  # leaves room for " 200" in a name


def _numbered(play: Play, name: str) -> str:
    stem = (re.sub(r" [0-9]+$", "", name))[:LONGEST_STEM]
    taken = {member.name for member in play.members.values()}
    numbers = range(2 if stem in taken else 1, MOST_MEMBERS + 2)
    return next(f"{stem} {n}" for n in numbers if f"{stem} {n}" not in taken)


def _enlist(play: Play, member: Member, name: str) -> Member:
    if len(play.members) >= MOST_MEMBERS:
        raise Refusal("C9", f"A campaign holds at most {MOST_MEMBERS} members.")
    if not has_rules(member, play.rules):
        raise Refusal("C4", f"None of this campaign's rules cover {member.name}.")
    _check_links(play, member)
    member = member.but(id=play.campaign.next_id, name=name)
    play.change(next_id=member.id + 1)
    play.update(member)
    return member


def _check_links(play: Play, member: Member) -> None:
    play.group(member.group)
    if member.rides is not None and (member.is_beast or not play.member(member.rides).is_beast):
        raise Refusal("C4", f"{member.name} cannot ride {play.member(member.rides).name}.")


def _check_saddle(play: Play, member: Member) -> None:
    if member.rides is None or not member.mounted:
        return
    mount = play.moment(member.rides)
    if not mount.member.away and (obstacle := unrideable(play, mount)):
        raise Refusal(
            obstacle.rule, f"{play.name_of(mount)} {obstacle.reason}, and cannot be ridden."
        )


def add(play: Play, command: AddMembers) -> None:
    for member in command.members:
        for _ in range(command.count):
            foes = (one.name for one in play.members.values() if one.sheet.kind == "monster")
            alone = command.count == 1 and not (
                member.sheet.kind == "monster" and member.name in foes
            )
            name = member.name if alone else _numbered(play, member.name)
            Voice(play, _enlist(play, member, name).id).say(events.C9_JOINED)


def duplicate(play: Play, command: Duplicate) -> None:
    """Another of the same kind: the sheet and the settings, with none of the original's past."""
    original = play.member(command.who)
    diets = original.food, original.water
    food, water = (Diet(needed=one.needed, allowed=one.allowed) for one in diets)
    fresh = original.but(tracks=(), damage=0, dead=False, coping=None, food=food, water=water)
    copy = _enlist(play, fresh, _numbered(play, original.name))
    _place(play, copy.id, list(play.members).index(original.id) + 1)
    Voice(play, copy.id).say(events.C9_JOINED)


def _place(play: Play, who: int, index: int) -> None:
    order = [other for other in play.members if other != who]
    order.insert(min(max(index, 0), len(order)), who)
    play.members = {each: play.members[each] for each in order}


def reorder(play: Play, command: Reorder) -> None:
    who = play.member(command.who).id
    _place(play, who, list(play.members).index(who) + command.by)
    Voice(play, who).say(events.C3_REORDERED, place=list(play.members).index(who) + 1)


def remove(play: Play, command: Remove) -> None:
    timers = (
        one.but(bearer=None, group=owner(play, one)) if one.bearer in command.members else one
        for one in play.campaign.timers
    )
    play.change(timers=tuple(timers))
    for who in command.members:
        Voice(play, who).say(events.C9_REMOVED)
        if play.member(who).stowed:
            stowage.say_taken_up(play, play.member(who))
        _say_own_load(play, play.member(who))
        del play.members[who]
    for member in play.members.values():
        if member.rides in command.members:
            play.update(member.but(rides=None))
    for group in play.campaign.groups:
        rota = tuple(tuple(who for who in watch if who in play.members) for watch in group.rota)
        play.put_group(group.but(rota=rota))
        for number, (was, now) in enumerate(zip(group.rota, rota, strict=True), 1):
            if was and not now:
                camps.say_unwatched(play, group, number, "its sentry is gone")
    groups.tidy(play)


def _say_own_load(play: Play, member: Member) -> None:
    if member.is_beast and member.carries and play.uses_loads and not member.dead:
        weight = play.loads.in_words(member.carries)
        Voice(play, member.id).say(events.L2_OWN_LOAD, weight=weight)


def lose_with_load(play: Play, command: LoseWithLoad) -> None:
    packs.lose(play, command.who)
    if command.dead:
        edit(play, EditMember(member=play.member(command.who).but(dead=True)))
    else:
        remove(play, Remove(members=(command.who,)))


def edit(play: Play, command: EditMember) -> None:
    before = play.member(command.member.id)
    after = command.member.but(tracks=before.tracks, stowed=before.stowed)
    if after.sheet.kind != before.sheet.kind:
        raise Refusal("C7", f"{before.name} cannot become another kind of creature.")
    _check_links(play, after)
    if (after.rides, after.mounted) != (before.rides, before.mounted):
        _check_saddle(play, after)
    if after == before:
        return
    play.update(after)
    groups.tidy(play)
    voice = Voice(play, after.id)
    if after.away != before.away:
        voice.say(events.C9_AWAY if after.away else events.C9_BACK)
    if after.dead != before.dead:
        voice.say(events.C7_DEAD if after.dead else events.C7_ALIVE)
        _say_own_load(play, before)
    if said := ", ".join(_changes(play, after, before)):
        voice.say(events.C7_EDITED, changes=said)
    if (after.notes, after.notes_shown) != (before.notes, before.notes_shown):
        voice.say(events.C7_NOTED)


def _changes(play: Play, new: Member, old: Member) -> Iterator[str]:
    if new.name != old.name:
        yield f"was called {old.name}"
    plain = measured_as(new, old) if play.loads.in_pounds else new
    yield from field_changes(plain, old, "max_hp", "ac", "sheet", "carries", "weight")
    if play.loads.in_pounds:
        yield from measure_changes(play, new, old)
    for kind in dict.fromkeys(map(type, (*old.parts, *new.parts))):
        yield from changes(new.part(kind), old.part(kind))
    if new.damage != old.damage:
        yield f"{new.hp} hp (was {old.hp})"
    if new.rides != old.rides:
        yield "has no mount" if new.rides is None else f"rides {play.member(new.rides).name}"
    elif new.mounted != old.mounted:
        yield "mounts" if new.mounted else "dismounts"
    yield from _diet_changes("food", new.food, old.food)
    yield from _diet_changes("water", new.water, old.water)
    if new.group != old.group:
        yield f"moves to {play.group(new.group).called}"
    if new.table_rolls != old.table_rolls:
        yield WHO_ROLLS[new.table_rolls]


def _diet_changes(course: str, now: Diet, was: Diet) -> Iterator[str]:
    if now.needed != was.needed:
        yield f"needs {course}" if now.needed else f"needs no {course}"
    if now.allowed != was.allowed:
        yield f"no {course}" if now.allowed == "none" else f"{now.allowed} {course}"
    if now.days_without != was.days_without:
        yield f"{counted(now.days_without, 'day')} without {course} (was {was.days_without})"


def change_hit_points(play: Play, command: ChangeHitPoints) -> None:
    m = play.moment(command.who)
    if command.by < 0:
        play.strike(m.who, -command.by)
        m.say(events.C7_HURT, points=-command.by, hp=m.standing.hp)
        return
    points = min(command.by, m.member.damage)
    if command.by and not points:
        raise Refusal("C7", f"{play.name_of(m)} has no wounds to heal.")
    play.heal(m, points)
    m.say(events.C7_HEALED, points=points, hp=m.standing.hp)


def restore(play: Play, command: Restore) -> None:
    m = play.moment(command.who)
    member = m.member
    food, water = member.food.but(days_without=0), member.water.but(days_without=0)
    m.amend(dead=False, coping=None, food=food, water=water)
    play.each_track(m, lambda tracker, track, m: tracker.restore(track, m))
    if member.dead:
        m.amend(damage=min(m.member.damage, member.max_hp - 1))
    m.say(events.C7_RESTORED)


def set_own_activity(play: Play, command: SetOwnActivity) -> None:
    for who in command.members:
        m = play.moment(who)
        group = play.group(m.member.group)
        m.amend(activity=None, for_the_fight=False, coping=None)
        # Joining a fight that only a few are in makes it one's own.
        amid = command.activity != "fight" and lapses.is_fighting(play, group.id)
        if command.activity:
            m.amend(activity=command.activity, for_the_fight=amid or group.activity == "fight")
            m.say(events.C4_OWN, doing=command.activity)
        else:
            m.say(events.C4_FOLLOWS)
    remainders.prune(play)


def rotate(play: Play, command: Rotate) -> None:
    for m in map(play.moment, command.members):
        if play.group(m.member.group).activity != "fight":
            raise Refusal("C4", f"There is no fight to pull {play.name_of(m)} out of.")
        m.amend(activity="rest", for_the_fight=True, coping=None)
        m.say(events.C4_ROTATED)
