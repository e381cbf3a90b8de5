"""What each member is really doing, given their group, mount, watch and condition (C4, C5)."""

from collections.abc import Iterable
from typing import NamedTuple

from wayworn import registry
from wayworn.engine.draft import Draft
from wayworn.engine.loads import overloading
from wayworn.engine.watches import sentries
from wayworn.party.activity import ON_THE_MOVE, PASSIVE, WORK, Activity
from wayworn.party.group import Group
from wayworn.party.member import Member
from wayworn.rules.api.moment import Moment, Surroundings
from wayworn.rules.api.tracker import Obstacle

FELLED = Obstacle("C5", "has no hit points left")
EARTHBOUND = Obstacle("C5", "cannot fly")
HURRIED = ("forced-march", "fight", "exert")


class Lineup(NamedTuple):
    moments: dict[int, Moment]  # everyone's
    present: list[Moment]
    hindered: dict[int, Obstacle]
    undecided: list[int]  # hindered, and the referee has yet to say what becomes of them


def has_rules(member: Member, rules: tuple[str, ...]) -> bool:
    """An animal or monster whose rule set is off waits unseen, like a member who is away."""
    return registry.covers(rules, member.sheet.kind)


def saddles(present: Iterable[Member]) -> dict[int, list[Member]]:
    """For each animal, those who ride it whenever it can bear them."""
    everyone = list(present)
    groups = {one.id: one.group for one in everyone if one.is_beast}
    found: dict[int, list[Member]] = {who: [] for who in groups}
    for one in everyone if groups else ():
        if one.mounted and one.rides is not None and groups.get(one.rides) == one.group:
            found[one.rides].append(one)
    return found


def unrideable(draft: Draft, m: Moment) -> Obstacle | None:
    if not m.member.in_play:
        return Obstacle("C4", "is dead" if m.member.dead else "is away")
    found = (tracker.unrideable(track, m) for tracker, track in draft.tracked_as_beast(m.who))
    return next(filter(None, found), FELLED if m.felled else None)


def lineup(draft: Draft, around: Surroundings) -> Lineup:
    campaign, members = draft.campaign, draft.members.values()
    groups = {group.id: group for group in campaign.groups}
    scenes = {group.id: group.scene.unnamed for group in campaign.groups}
    doing = {group.id: around.doing(group) for group in campaign.groups}
    moments = {one.id: Moment(around, one.id, "rest", scenes[one.group]) for one in members}
    present = [one for one in members if one.in_play and has_rules(one, draft.rules)]
    result = Lineup(moments, [moments[one.id] for one in present], {}, [])
    mounts: dict[int, Member] = {}
    for who, seated in saddles(present).items():
        m, beast = moments[who], draft.members[who]
        mounts |= {rider.id: beast for rider in seated}
        riders = [] if seated and unrideable(draft, m) else seated
        m.riders = tuple(rider.id for rider in riders)
        m.activity = _of_beast(beast, riders, doing[beast.group])
        _cope(draft, m, groups[beast.group], result)
    on_watch = sentries(campaign.groups, draft.members, draft.now)
    for person in (one for one in present if not one.is_beast):
        m, group, mount = moments[person.id], groups[person.group], mounts.get(person.id)
        m.mount = mount.id if mount and _bears(mount, result) else None
        called = person.id in on_watch and group.activity == "rest" and not person.activity
        m.slain = person.sheet.kind == "monster" and person.hp <= 0
        m.on_watch = called and not m.felled
        m.activity = _of_person(m, person.activity or doing[group.id], grounded=bool(mount))
        _cope(draft, m, group, result)
    return result


def _bears(mount: Member, result: Lineup) -> bool:
    obstacle = result.hindered.get(mount.id)
    stopped = obstacle and not (obstacle.forceable and mount.coping == "force")
    return mount.activity != "rest" and not stopped and bool(result.moments[mount.id].riders)


def _of_beast(beast: Member, riders: list[Member], of_group: Activity) -> Activity:
    urged = (rider.activity for rider in riders if rider.activity in ON_THE_MOVE)
    doing = beast.activity or next(urged, None) or of_group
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


def obstacle_to(draft: Draft, m: Moment) -> Obstacle | None:
    """Why a member cannot do `m.activity`. One that cannot be forced comes first."""
    if m.activity in PASSIVE:
        return None
    found: list[Obstacle | None] = [FELLED]
    if not m.felled:
        found = [tracker.hindrance(track, m) for tracker, track in draft.tracked(m.who)]
    found.append(overloading(draft, m))
    return min(filter(None, found), key=lambda one: one.forceable, default=None)


def _cope(draft: Draft, m: Moment, group: Group, result: Lineup) -> None:
    member, tracked = m.member, draft.tracked_as_beast(m.who)
    diverted = next(filter(None, (each.diversion(track, m) for each, track in tracked)), None)
    told = m.activity
    m.activity = diverted if diverted and told not in WORK else told
    earthbound = member.sheet.kind == "animal" and group.effort == "fly" and told == "rest"
    obstacle = EARTHBOUND if earthbound and not member.activity else obstacle_to(draft, m)
    if obstacle:
        result.hindered[m.who] = obstacle
    if obstacle is None or (member.coping == "force" and obstacle.forceable):
        m.activity = diverted or m.activity
        return
    if member.coping in (None, "force") and not m.slain:
        result.undecided.append(m.who)
    m.activity = diverted if diverted and diverted not in ON_THE_MOVE else "rest"
    if member.coping == "carry":
        hurried = not group.is_aboard and draft.way.doing(group) in HURRIED
        m.activity = "jostled" if hurried or group.scene.terrain != "normal" else "carried"
