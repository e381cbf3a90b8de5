"""How much ground the clock covers for a group, by its way of travelling (J3)."""

from wayworn.core.clock import HOUR
from wayworn.engine.view import View
from wayworn.party.group import Group
from wayworn.world.route import MILE, Leg


def is_timed(play: View, group: Group) -> bool:
    """Whether the clock covers the ground that lies ahead."""
    return play.way.is_timed(next(iter(group.travel.route), None))


def timed_leg(play: View, group: Group) -> Leg | None:
    route = group.travel.route
    return route[0] if route and play.way.is_timed(route[0]) else None


def ground_speed(play: View, group: Group) -> int:
    """In the units of `MILE`, a second."""
    if not is_timed(play, group):
        return 0
    return round(play.way.speed(play, group).figure * MILE / HOUR)


def counts_hours(play: View, group: Group) -> bool:
    """Whether its travel is counted towards the day's hours."""
    return group.activity != "fly" or play.way.counts_flight
