"""The way to a chosen hex, and the one sentence that says what it would take."""

from collections.abc import Callable
from typing import NamedTuple

from wayworn.campaign import Campaign
from wayworn.core.clock import counted, day_of, spoken
from wayworn.core.rulings import Refusal
from wayworn.core.work import Work, share
from wayworn.engine import Play
from wayworn.engine.map import wayfinding
from wayworn.engine.step import applying
from wayworn.forecast.route import Trip
from wayworn.journal import listed
from wayworn.map_commands import Go
from wayworn.ui.map.overlay import Way
from wayworn.world.lands import ROAD
from wayworn.world.route import Route

BY = {"air": "by air", "boat": "by boat", "wagon": "by wagon"}
LONG_WAY = 20  # steps


class Offer(NamedTuple):
    sentence: str
    go: Go | None = None  # with its path, unless there is no way
    way: Way | None = None


def offer(
    campaign: Campaign, go: Go, meanwhile: Callable[[Offer], None], *, hides_secrets: bool
) -> Work[Offer]:
    """A long way is offered as soon as it is found, since its days take longer to count."""
    try:
        play = Play(campaign, hides_secrets=hides_secrets)
        go = yield from share(wayfinding.plan(play, go), 0, 0.5)
        yield 0.5  # The first step of taking it needs a slice of its own.
        taken, _ = yield from share(applying(campaign, go, hides_secrets=hides_secrets), 0.5, 0.5)
        route = Play(taken).group(go.group).travel.route
        how = BY.get(go.by) or _ground(route)
        if len(route) > LONG_WAY:
            meanwhile(
                Offer(f"{play.way.length(route)} {how}. Counting the days…", go, Way(route, []))
            )
        trip = yield from share(Trip(taken, go.group).travel(), 0.5, 1)
    except Refusal as why:
        return Offer(why.reason)
    return Offer(_sentence(trip, how), go, Way(route, trip.camps))


def _ground(route: Route) -> str:
    on_roads = sum(leg.land == ROAD for leg in route)
    if on_roads in (0, len(route)):
        return "by the road" if on_roads else "across country"
    return "mostly by the road" if 2 * on_roads > len(route) else "partly by the road"


def _sentence(trip: Trip, how: str) -> str:
    """Days are the campaign's own, as on the clock."""
    short = min(trip.ran_out.items(), key=lambda pair: pair[1], default=None)
    risks = [f"{short[0]} runs out on day {short[1]}"] if short else []
    if dead := trip.died:
        risks.append(f"{listed(dead, 3)} {'dies' if len(dead) == 1 else 'die'} on the way")
    if trip.arrives is None:
        stop = f"They would stop on day {day_of(trip.play.now)}"
        return f"{'; '.join((stop, *risks))}. {trip.problem}"
    if not risks and (food := trip.days_left_of("food")) is not None:
        risks.append(
            f"they arrive with food for {counted(food, 'day')}" if food else "no food to spare"
        )
    span = counted(trip.days, "day")
    if trip.days <= 1:
        span = spoken(trip.arrives - trip.began, turns=False)
    return f"{'; '.join((f'{span} {how}', *risks))}."
