"""What each member bears, and what that does to them (L1, L3)."""

from collections.abc import Sequence

from wayworn.engine.draft import Draft
from wayworn.party.activity import TRAVEL
from wayworn.party.beasts import Animal, Band, Flyer
from wayworn.party.people import Character, Monster
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.tracker import Obstacle


def load_on(draft: Draft, m: Moment) -> int:
    member = m.member
    if not m.riders:
        return member.carries + member.stowed
    usual = draft.settings.figures.rider_coins
    if isinstance(member.sheet, Flyer):
        usual = min(usual, member.sheet.species.normal_load)
    riders = (draft.members[who] for who in m.riders)
    ridden = sum(
        (usual if one.weight is None else one.weight) + one.carries + one.stowed for one in riders
    )
    return member.carries + member.stowed + ridden


def capacity(draft: Draft, m: Moment) -> tuple[int, int]:
    """An animal's or a flyer's normal and maximum load."""
    sheet = m.member.sheet
    assert isinstance(sheet, Animal | Flyer)
    own = (tracker.capacity(track, m) for tracker, track in draft.tracked_as_beast(m.who))
    return next(filter(None, own), (sheet.species.normal_load, sheet.species.max_load))


def band(draft: Draft, m: Moment, normal_load: float, max_load: float) -> Band:
    sheet = m.member.sheet
    assert isinstance(sheet, Animal | Flyer)
    weight = load_on(draft, m) if draft.uses_loads else sheet.weight
    if weight is None:
        return sheet.load
    if weight > max_load:
        return "overloaded"
    return "heavy" if weight > normal_load else "normal" if weight else "none"


def limits(draft: Draft, m: Moment) -> Sequence[int]:
    """The loads past which anyone slows, and at last stops."""
    return capacity(draft, m) if m.member.is_beast else draft.loads.limits(m)


def laden_move(m: Moment) -> float:
    """Before any tracker has its say: feet for people, and inches for animals."""
    sheet = m.member.sheet
    if isinstance(sheet, Character):
        return m.laden_move
    if isinstance(sheet, Monster):
        return sheet.move
    band = m.band(sheet.species.normal_load, sheet.species.max_load)
    return sheet.species.rate * {"heavy": 0.5, "overloaded": 0}.get(band, 1)


def overloading(draft: Draft, m: Moment) -> Obstacle | None:
    kind = m.member.sheet.kind
    if m.activity not in TRAVEL or m.mount is not None:
        return None
    if kind == "character" and draft.uses_loads and load_on(draft, m) > draft.loads.limits(m)[-1]:
        return Obstacle("L1", "cannot move under this load")
    if kind == "animal" and m.band(*capacity(draft, m)) == "overloaded":
        return Obstacle("L3", "cannot move under more than its maximum load")
    # A rule set that tracks flyers has its own say.
    is_plain = kind == "flyer" and not any(draft.tracked_as_beast(m.who))
    if is_plain and m.band(*capacity(draft, m)) == "overloaded":
        return Obstacle("L3", "cannot take off under more than its maximum load")
    return None
