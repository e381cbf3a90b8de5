"""How much ground the clock covers for a group, by its way of travelling (J3)."""

from wayworn.core.clock import HOUR
from wayworn.engine.view import View
from wayworn.party.group import Group
from wayworn.world.route import MILE, Leg
from wayworn.world.vessels import DAY_ABOARD


def clock_covers(play: View, leg: Leg | None) -> bool:
    """With None, open country. A leg aboard is timed under any rules (J8)."""
    return bool(leg and leg.aboard) or play.way.is_timed(leg)


def is_timed(play: View, group: Group) -> bool:
    """Whether the clock covers the ground that lies ahead."""
    return clock_covers(play, group.travel.next_leg)


def timed_leg(play: View, group: Group) -> Leg | None:
    route = group.travel.route
    return route[0] if route and clock_covers(play, route[0]) else None


def time_left_aboard(group: Group) -> int:
    return max(0, DAY_ABOARD - group.travel.aboard)


def ground_speed(play: View, group: Group) -> int:
    """In the units of `MILE`, a second."""
    if leg := group.travel.leg_aboard:
        speed = max(1, round(play.way.miles_aboard(play, leg) * MILE / DAY_ABOARD))
        return speed if time_left_aboard(group) else 0
    if not is_timed(play, group):
        return 0
    return round(play.way.speed(play, group).figure * MILE / HOUR)


def counts_hours(play: View, group: Group) -> bool:
    """Whether its travel is counted towards the hours of its way's day."""
    return not group.is_aboard and (group.activity != "fly" or play.way.counts_flight)
