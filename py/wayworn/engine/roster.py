"""Adding, changing and removing members."""

import re
from collections.abc import Iterator
from typing import Any

from wayworn.campaign import Traveller
from wayworn.commands import (
    AddMembers,
    ChangeHitPoints,
    Duplicate,
    EditMember,
    Remove,
    Reorder,
    Restore,
    SetOwnActivity,
)
from wayworn.engine.cast import has_rules
from wayworn.engine.play import Play
from wayworn.party.member import MOST_MEMBERS, Member
from wayworn.party.supplies import Diet
from wayworn.rules.moment import Voice
from wayworn.rulings import Refusal

LONGEST_STEM = 56  # leaves room for " 200" in a name
FIELD_WORDS = {"safe_turns": "stamina aloft", "rest_turns": "rest needed"}  # some games lack turns


def _numbered(play: Play, name: str) -> str:
    stem = (re.sub(r" [0-9]+$", "", name))[:LONGEST_STEM]
    taken = {member.name for member in play.members.values()}
    numbers = range(2 if stem in taken else 1, MOST_MEMBERS + 2)
    return next(f"{stem} {n}" for n in numbers if f"{stem} {n}" not in taken)


def _enlist(play: Play, member: Member, name: str) -> Traveller:
    if len(play.members) >= MOST_MEMBERS:
        raise Refusal("C9", f"A campaign holds at most {MOST_MEMBERS} members.")
    if not has_rules(member, play.rules):
        raise Refusal("C4", f"None of this campaign's rules cover {member.name}.")
    _check_links(play, member)
    traveller = Traveller(**dict(member) | {"id": play.campaign.next_id, "name": name})
    play.change(next_id=traveller.id + 1)
    play.update(traveller)
    return traveller


def _check_links(play: Play, member: Member) -> None:
    play.group(member.group)
    if member.rides is not None and (member.is_beast or not play.member(member.rides).is_beast):
        raise Refusal("C4", f"{member.name} cannot ride {play.member(member.rides).name}.")


def add(play: Play, command: AddMembers) -> None:
    for member in command.members:
        for _ in range(command.count):
            name = member.name if command.count == 1 else _numbered(play, member.name)
            Voice(play, _enlist(play, member, name).id).say("C9.joined")


def duplicate(play: Play, command: Duplicate) -> None:
    """Another of the same kind: the sheet and the settings, with none of the original's past."""
    original = play.member(command.who)
    food, water = Diet(allowed=original.food.allowed), Diet(allowed=original.water.allowed)
    fresh = original.but(tracks=(), damage=0, dead=False, coping=None, food=food, water=water)
    copy = _enlist(play, fresh, _numbered(play, original.name))
    _place(play, copy.id, list(play.members).index(original.id) + 1)
    Voice(play, copy.id).say("C9.joined")


def _place(play: Play, who: int, index: int) -> None:
    order = [other for other in play.members if other != who]
    order.insert(min(max(index, 0), len(order)), who)
    play.members = {each: play.members[each] for each in order}


def reorder(play: Play, command: Reorder) -> None:
    who = play.member(command.who).id
    _place(play, who, list(play.members).index(who) + command.by)
    Voice(play, who).say("C3.reordered", place=list(play.members).index(who) + 1)


def remove(play: Play, command: Remove) -> None:
    for who in command.members:
        Voice(play, who).say("C9.removed")
        del play.members[who]
    for member in play.members.values():
        if member.rides in command.members:
            play.update(member.but(rides=None))
    rota = (tuple(who for who in watch if who in play.members) for watch in play.campaign.rota)
    play.change(rota=tuple(rota))


def edit(play: Play, command: EditMember) -> None:
    before = play.member(command.member.id)
    after = Traveller(**dict(command.member) | {"tracks": before.tracks})
    if after.sheet.kind != before.sheet.kind:
        raise Refusal("C7", f"{before.name} cannot become another kind of creature.")
    _check_links(play, after)
    play.update(after)
    voice = Voice(play, after.id)
    if after.away != before.away:
        voice.say("C9.away" if after.away else "C9.back")
    if after.dead != before.dead:
        voice.say("C7.dead" if after.dead else "C7.alive")
    if changes := ", ".join(_differences(_shown(play, before), _shown(play, after))):
        voice.say("C7.edited", changes=changes)


def _shown(play: Play, member: Traveller) -> dict[str, Any]:
    values = member.model_dump(exclude={"tracks", "away", "dead"})
    values["rides"] = member.rides and play.member(member.rides).name
    values["group"] = play.group(member.group).name
    for course in ("food", "water"):
        values[course] = values[course]["allowed"]
    return values


def _differences(before: dict[str, Any], after: dict[str, Any]) -> Iterator[str]:
    for field, new in after.items():
        old, words = before[field], FIELD_WORDS.get(field, field.replace("_", " "))
        if old == new:
            continue
        if isinstance(new, dict):
            yield from _differences(old, new)
        elif isinstance(new, bool):
            yield f"{words} {'yes' if new else 'no'}"
        elif isinstance(new, tuple) or field == "notes":
            yield words
        else:
            was = "" if old is None else f" (was {old})"
            yield f"{words} {'none' if new is None else new}{was}"


def change_hit_points(play: Play, command: ChangeHitPoints) -> None:
    m = play.moment(command.who)
    damage = m.member.damage
    m.hurt(-command.by)
    points = abs(m.member.damage - damage)
    if command.by > 0:
        play.each_track(m, "healed", points)
    m.say("C7.healed" if command.by > 0 else "C7.hurt", points=points, hp=m.standing.hp)


def restore(play: Play, command: Restore) -> None:
    m = play.moment(command.who)
    member = m.member
    food, water = member.food.but(days_without=0), member.water.but(days_without=0)
    m.amend(dead=False, coping=None, food=food, water=water)
    play.each_track(m, "restore")
    if member.dead:
        m.amend(damage=min(m.member.damage, member.max_hp - 1))
    m.say("C7.restored")


def set_own_activity(play: Play, command: SetOwnActivity) -> None:
    for who in command.members:
        m = play.moment(who)
        m.amend(activity=command.activity, coping=None)
        if command.activity:
            m.say("C4.own", doing=command.activity)
        else:
            m.say("C4.follows")
