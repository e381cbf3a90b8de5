"""What each member bears, and what that does to them (L1, L3)."""

from typing import TYPE_CHECKING

from wayworn.party.activity import TRAVEL
from wayworn.party.beasts import Animal, Flyer
from wayworn.party.people import Character, Monster
from wayworn.rules.api.moment import Moment
from wayworn.rules.api.tracker import Obstacle

if TYPE_CHECKING:
    from wayworn.engine.play import Play


def load_on(play: "Play", m: Moment) -> int:
    member, usual = m.member, play.settings.figures.rider_coins
    if isinstance(member.sheet, Flyer):
        usual = min(usual, member.sheet.species.normal_load)
    riders = (play.members[who] for who in m.riders)
    ridden = sum(
        (usual if one.weight is None else one.weight) + one.carries + one.stowed for one in riders
    )
    return member.carries + member.stowed + ridden


def capacity(play: "Play", m: Moment) -> tuple[int, int]:
    """An animal's or a flyer's normal and maximum load."""
    sheet = m.member.sheet
    assert isinstance(sheet, Animal | Flyer)
    own = (tracker.capacity(track, m) for tracker, track in play.tracked(m.who))
    return next(filter(None, own), (sheet.species.normal_load, sheet.species.max_load))


def limits(play: "Play", m: Moment) -> tuple[int, ...]:
    """The loads past which anyone slows, and at last stops."""
    return capacity(play, m) if m.member.is_beast else play.load_limits(m)


def laden_move(m: Moment) -> float:
    """Before any tracker has its say: feet for people, and inches for animals."""
    sheet = m.member.sheet
    if isinstance(sheet, Character):
        return m.laden_move
    if isinstance(sheet, Monster):
        return sheet.move
    band = m.band(sheet.species.normal_load, sheet.species.max_load)
    return sheet.species.rate * {"heavy": 0.5, "overloaded": 0}.get(band, 1)


def overloading(play: "Play", m: Moment) -> Obstacle | None:
    kind = m.member.sheet.kind
    if m.activity not in TRAVEL or m.mount is not None:
        return None
    if kind == "character" and play.uses_loads and load_on(play, m) > play.load_limits(m)[-1]:
        return Obstacle("L1", "cannot move under this load")
    if kind == "animal" and m.band(*capacity(play, m)) == "overloaded":
        return Obstacle("L3", "cannot move under more than its maximum load")
    return None
