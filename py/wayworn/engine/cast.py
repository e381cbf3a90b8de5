"""What each member is really doing, given their group, mount, watch and condition (C4, C5)."""

from typing import NamedTuple

from wayworn import registry
from wayworn.campaign import Campaign, Traveller
from wayworn.engine.watches import sentries
from wayworn.party.activity import ON_THE_MOVE, PASSIVE, WORK, Activity
from wayworn.party.member import Member
from wayworn.party.scene import Group
from wayworn.rules.base import Obstacle
from wayworn.rules.moment import Moment, Table


class Cast(NamedTuple):
    moments: dict[int, Moment]  # everyone's
    present: list[Moment]
    hindered: dict[int, Obstacle]
    undecided: list[int]  # hindered, and the referee has yet to say what becomes of them


def has_rules(member: Member, rules: tuple[str, ...]) -> bool:
    """An animal or monster whose rule set is off waits unseen, like a member who is away."""
    return member.sheet.kind == "character" or bool(registry.trackers(rules, member.sheet.kind))


def cast(table: Table, campaign: Campaign, members: list[Traveller]) -> Cast:
    groups = {group.id: group for group in campaign.groups}
    moments = {one.id: Moment(table, one.id, "rest", groups[one.group].scene) for one in members}
    present = [one for one in members if one.in_play and has_rules(one, table.rules)]
    result = Cast(moments, [moments[one.id] for one in present], {}, [])
    beasts = {one.id: one for one in present if one.is_beast}
    people = [one for one in present if not one.is_beast]
    mounts = {
        one.id: beasts[one.rides]
        for one in people
        if one.mounted and one.rides in beasts and beasts[one.rides].group == one.group
    }
    for beast in beasts.values():
        m = moments[beast.id]
        riders = [one for one in people if mounts.get(one.id) is beast] if mounts else []
        m.riders = tuple(rider.id for rider in riders)
        m.activity = _of_beast(beast, riders, groups[beast.group])
        _cope(m, beast, groups[beast.group], result)
    on_watch = sentries(campaign, table.now)
    for person in people:
        m, group, mount = moments[person.id], groups[person.group], mounts.get(person.id)
        m.mount = mount.id if mount and _bears(mount, result) else None
        m.on_watch = person.id in on_watch and group.activity == "rest" and not person.activity
        m.activity = _of_person(m, person.activity or group.activity, grounded=bool(mount))
        _cope(m, person, group, result)
    return result


def _bears(mount: Member, result: Cast) -> bool:
    stopped = mount.id in result.hindered and result.moments[mount.id].resting
    return mount.activity != "rest" and not stopped


def _of_beast(beast: Member, riders: list[Traveller], group: Group) -> Activity:
    urged = (rider.activity for rider in riders if rider.activity in ON_THE_MOVE)
    doing = beast.activity or next(urged, None) or group.activity
    if beast.sheet.kind == "flyer":
        return "fly" if doing == "fly" else "rest"
    if doing not in WORK and doing != "explore":
        return "rest"
    ridden = any(rider.activity not in PASSIVE for rider in riders)
    return doing if beast.activity or ridden or doing in ("march", "forced-march") else "rest"


def _of_person(m: Moment, doing: Activity, *, grounded: bool) -> Activity:
    if m.on_watch:
        return "explore"
    if doing == "fly":
        return "rest" if grounded and m.mount is None else "march"
    return "march" if m.mount is not None and doing in ("forced-march", "exert") else doing


def _cope(m: Moment, member: Member, group: Group, result: Cast) -> None:
    if m.activity in PASSIVE:
        return
    trackers = registry.trackers(m.table.rules, member.sheet.kind)
    found = [each.hindrance(m.table.track(m.who, each.track), m) for each in trackers]
    obstacle = min(filter(None, found), key=lambda one: one.forceable, default=None)
    if obstacle is None:
        return
    result.hindered[m.who] = obstacle
    if member.coping == "force" and obstacle.forceable:
        return
    if member.coping in (None, "force"):
        result.undecided.append(m.who)
    m.activity = "rest"
    if member.coping == "carry":
        hurried = group.activity in ("forced-march", "fight", "exert")
        m.activity = "jostled" if hurried or group.scene.terrain != "normal" else "carried"
