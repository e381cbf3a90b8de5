"""Stowing the stores and treasure wherever they slow the party least (L2)."""

from bisect import bisect_left

from wayworn.engine import loads
from wayworn.engine.view import View
from wayworn.party.activity import PASSIVE
from wayworn.party.loads import MOST_COINS
from wayworn.party.member import Member
from wayworn.party.people import Character
from wayworn.party.supplies import Store, Stores
from wayworn.rules.api.moment import Moment, Voice
from wayworn.rules.common import events
from wayworn.rules.common.shares import Cargo, Porter, best_speed, packs, room_for_water, shares


def weights(play: View) -> dict[Store, int]:
    each = play.loads.weights
    return {"food": each.ration, "water": each.water, "fodder": each.ration}


def cargo_of(play: View, stores: Stores | None = None) -> Cargo:
    stores, each = stores or play.campaign.stores, play.loads.weights
    food, water, fodder = (
        (stores.food, stores.water, stores.fodder) if stores.counted else (0, 0, 0)
    )
    crumbs = round((food % 1 + fodder % 1) * each.ration + water % 1 * each.water)
    lights = (stores.torches or 0) + (stores.oil or 0)
    return Cargo((int(water), int(food) + int(fodder), lights, stores.treasure + crumbs), each)


def can_carry(play: View, m: Moment) -> bool:
    member, kind = m.member, m.member.sheet.kind
    borne = m.mount is not None and play.members[m.mount].sheet.kind == "animal"
    if kind not in ("character", "animal") or borne or member.activity in PASSIVE:
        return False
    if member.coping in ("rest", "carry") or play.is_felled(m):
        return False
    if play.condition(m) not in ("fresh", "weary", "fatigued") and not _walks(play, m):
        return False
    if kind == "character" and _is_helpless(play, m):
        return False
    return all(tracker.bears_stores(track, m) for tracker, track in play.tracked_as_beast(m.who))


def _is_helpless(play: View, m: Moment) -> bool:
    """Unable even to stand watch, whatever their condition is called."""
    up = Moment(play, m.who, "explore", m.scene)
    found = (tracker.hindrance(track, up) for tracker, track in play.tracked(m.who))
    return any(one and not one.forceable for one in found)


def _flies_on(play: View, m: Moment) -> int | None:
    """The flyer under a porter, if it is what sets the pace."""
    return m.mount if play.group(m.member.group).travel.by_air else None


def _able(play: View) -> tuple[tuple[int, int | None], ...]:
    """Someone whose share has become too much to move under is not, until it is made less."""
    return tuple(
        (m.who, _flies_on(play, m))
        for m in play.moments(play.campaign.stores.carrier)
        if can_carry(play, m)
        and not (m.member.stowed and play.load_on(m) > loads.limits(play, m)[-1])
    )


def keep_up(play: View) -> None:
    """Stows afresh if anyone has started or stopped being able to carry."""
    laden = play.restows and play.uses_loads and cargo_of(play).weight
    if laden and _able(play) != play.campaign.porters:
        stow(play)


def _in_the_saddle(play: View, m: Moment, afoot: Porter) -> Porter | None:
    """A flyer bears its riders' shares too, so they divide its room between them."""
    assert m.mount is not None
    flyer, member = play.moment(m.mount), play.member(m.who)
    rooms = [
        (limit - play.load_on(flyer)) // len(flyer.riders) for limit in loads.limits(play, flyer)
    ]
    afoot = afoot._replace(at_ease=min(afoot.at_ease, max(0, rooms[0])))
    if _flies_on(play, m) is None:
        return afoot
    tiers = []
    for room in (room for room in rooms if room >= 0):
        play.update(member.but(stowed=room * len(flyer.riders)))
        tiers.append((min(room, afoot.tiers[-1][0]), play.way.own_speed(play, flyer)))
    play.update(member)
    return afoot._replace(tiers=(*tiers,)) if tiers else None


def _porter(play: View, m: Moment, speeds: dict[object, float]) -> Porter | None:
    member = play.member(m.who)
    if not can_carry(play, m):
        return None
    own, tiers = play.load_on(m), list[tuple[int, float]]()
    limits = loads.limits(play, m)
    for tier, limit in enumerate(limits):
        if limit < own:
            continue
        # People who start out alike slow alike, however much it takes to slow each.
        alike = isinstance(member.sheet, Character) and tiers and (member.sheet.move, tiers[0][1])
        key = tier, len(tiers), (alike, member.tracks) if alike else m.who
        if key not in speeds:
            play.update(member.but(stowed=limit - own))
            speeds[key] = play.way.own_speed(play, m)
        tiers.append((limit - own, speeds[key]))
    play.update(member)
    tiers = [one for one in tiers if one[1]]
    at_ease = (limits[0] if member.is_beast else play.loads.at_ease(m)) - own
    if not tiers:
        return None
    porter = Porter(m.who, bool(m.riders) if member.is_beast else 2, (*tiers,), max(0, at_ease))
    return porter if m.mount is None else _in_the_saddle(play, m, porter)


def _walks(play: View, m: Moment) -> bool:
    marching = Moment(play, m.who, "march", m.scene)
    return not any(tracker.hindrance(track, marching) for tracker, track in play.tracked(m.who))


def _weighed_up(play: View) -> list[Porter]:
    """Those of the group that has the stores. It leaves everyone unladen."""
    for member in play.members.values():
        if member.stowed:
            play.update(member.but(stowed=0))
    play.reset_lineup()
    known: dict[object, Porter | None] = {}
    porters, speeds = [], dict[object, float]()
    for m in play.moments(play.campaign.stores.carrier):
        # A crowd is mostly alike.
        key = play.member(m.who).but(id=0, name="", notes=""), play.load_on(m), m.mount
        if key not in known:
            known[key] = _porter(play, m, speeds)
        if porter := known[key]:
            porters.append(porter._replace(who=m.who))
    return porters


def stow(play: View) -> None:
    if not play.restows:
        return
    cargo = cargo_of(play, None if play.uses_loads else Stores())
    if not (
        cargo.weight
        or play.campaign.unstowed
        or play.campaign.porters
        or any(m.stowed for m in play.members.values())
    ):
        return
    before = dict(play.members)
    given, left = shares(cargo, _weighed_up(play))
    for who, member in before.items():
        share = min(given.get(who, 0), MOST_COINS)
        play.update(member if share == member.stowed else member.but(stowed=share))
    play.reset_lineup()
    play.change(unstowed=left, porters=_able(play) if cargo.weight else ())
    carrier = play.campaign.stores.carrier
    for one in before.values():
        if not (one.is_beast and one.stowed):
            continue
        if not one.in_play or one.group != carrier or play.is_felled(play.moment(one.id)):
            say_taken_up(play, one)


def say_taken_up(play: View, member: Member) -> None:
    Voice(play, member.id).say(events.L2_TAKEN_UP, weight=play.loads.in_words(member.stowed))


def fell_laden(play: View, member: Member) -> bool:
    """An animal at 0 hit points, whose packs may yet be lost with it."""
    laden = member.is_beast and member.in_play and play.uses_loads and cargo_of(play).weight
    return bool(laden) and play.is_felled(play.moment(member.id))


def pack_of(play: View, who: int) -> Cargo | None:
    """A member's share of the stores as they now stand, or an animal's before it fell."""
    member = play.member(who)
    if not (member.stowed or fell_laden(play, member)):
        return None
    draft = play.draft()
    if not member.stowed:
        draft.update(member.but(damage=0))
    pack = packs(cargo_of(play), _weighed_up(draft)).get(who)
    return pack if pack and pack.weight else None


def spare_waters(play: View) -> int:
    """How many more rations of water could be stowed without slowing the party."""
    return room_for_water(cargo_of(play), _weighed_up(play.draft()))


def to_go_faster(play: View) -> Stores | None:
    """The stores after dropping just enough, treasure first. None if they slow nobody."""
    stores, porters = play.campaign.stores, _weighed_up(play.draft())
    speed = best_speed(cargo_of(play), porters)
    has_beasts = any(one.is_beast and not one.dead for one in play.members.values())

    def need_for(store: Store) -> tuple[bool, float]:
        return has_beasts or store != "fodder", -stores.holds(store) * weights(play)[store]

    def lighter(dropped: int) -> Stores:
        """Coins of treasure, fodder that nothing is left to eat, and then the heaviest store."""
        left = stores.but(treasure=max(0, stores.treasure - dropped))
        dropped -= stores.treasure
        for name, each in sorted(weights(play).items(), key=lambda pair: need_for(pair[0])):
            rations = min(left.holds(name), max(0, -(-dropped // each)))
            left, dropped = left.changed(name, -rations), dropped - round(rations * each)
        return left

    amounts = range(cargo_of(play).weight + 1)
    least = bisect_left(
        amounts, True, key=lambda n: best_speed(cargo_of(play, lighter(n)), porters) > speed
    )
    return lighter(least) if least in amounts else None
