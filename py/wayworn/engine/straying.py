"""Getting lost, and finding the way again (J5)."""

from typing import TYPE_CHECKING

from wayworn.dice import Call
from wayworn.party.group import Group
from wayworn.rules.api.moment import Voice
from wayworn.rules.common import events
from wayworn.world.route import MILE, MOST_LEGS, MOST_MILES, Leg, Travel, in_hexes, in_miles

if TYPE_CHECKING:
    from wayworn.engine.play import Play


def check_is_due(play: "Play", group: Group) -> bool:
    return play.settings.getting_lost and not (group.scene.on_road or group.travel.way_checked)


def check(play: "Play", group: Group) -> None:
    travel = group.travel.but(way_checked=True)
    blind = play.figures.blind_in_six * ("blind" in play.weather.effects)
    in_six = play.land(group.scene.land).lost + blind
    if in_six and not (travel.guided or travel.lost):
        call = Call(
            None, "J5", "Getting lost", 1, 6, in_six, secret=True, kindest="high", daily=True
        )
        travel = travel.but(lost=play.dice.check(call))
        Voice(play).say(events.J5_LOST if travel.lost else events.J5_ON_COURSE, group=group.name)
    play.set_travel(group.id, travel)


def strayed(travel: Travel, leg: Leg, distance: int | None) -> Travel:
    """Notes a hex, or some distance along a leg, that was covered only as they believe."""
    if not travel.lost:
        return travel
    earlier, piece = [*travel.strayed], leg.but(covered=0, begun=False)
    if distance is None:
        return travel.but(strayed=(*earlier, piece)[-MOST_LEGS:])
    if earlier and earlier[-1].but(miles=piece.miles) == piece:
        distance += earlier.pop().left
    longest = MOST_MILES * MILE
    lengths = (min(longest, distance - start) for start in range(0, distance, longest))
    earlier += [piece.but(miles=length / MILE) for length in lengths]
    return travel.but(strayed=tuple(earlier[-MOST_LEGS:]))


def astray(play: "Play", travel: Travel) -> str:
    if play.pacer:
        return in_hexes(len(travel.strayed))
    return in_miles(sum(piece.left for piece in travel.strayed))


def rerouted(travel: Travel, route: tuple[Leg, ...]) -> Travel:
    """Ground gone astray is forgotten with the leg that it came off (C12)."""
    pieces, old = [*travel.strayed], travel.route
    if old and not any(leg in route for leg in old):
        pieces = []
    elif pieces and old and old[0] not in route and old[0].covered:
        last = pieces.pop()
        if last.left > old[0].covered:
            pieces.append(last.but(miles=(last.left - old[0].covered) / MILE))
    return travel.but(route=route, strayed=tuple(pieces))


def back_on_course(play: "Play", travel: Travel, *, has_route: bool) -> Travel:
    pieces, route = [*travel.strayed] * has_route, [*travel.route]
    if pieces and route and not play.pacer and route[0].covered:
        # The last piece is of the leg that they are on, and of any just like it before.
        last = pieces.pop()
        undone = min(last.left, route[0].covered)
        route[0] = route[0].but(covered=route[0].covered - undone)
        if last.left > undone:
            pieces.append(last.but(miles=(last.left - undone) / MILE))
    route[:1] = [leg.but(begun=False) for leg in route[:1]]
    trail = [*travel.trail]
    for piece in reversed(pieces):
        if trail[-1:] == [piece.label]:
            trail.pop()  # They were never there.
    whole = (*pieces, *route)[-2 * MOST_LEGS :]
    return travel.but(route=whole, trail=tuple(trail), lost=False, strayed=())
