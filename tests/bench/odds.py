"""Forecasts and prices in CPython, with nothing remembered. It needs no browser."""

import gc
from time import process_time

from tests.bench.parties import party
from wayworn.commands import Pass, SetRoute
from wayworn.core.clock import HOUR
from wayworn.core.work import finish
from wayworn.engine import apply
from wayworn.forecast.outfit import for_route
from wayworn.forecast.prices import Prices
from wayworn.forecast.route import Trip, odds_of
from wayworn.forecast.span import forecast
from wayworn.forecast.transitions import forget
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.travel_points.travel import Cross
from wayworn.world.route import Leg

DOCK = [*(Pass(count=1, unit=unit) for unit in ("round", "turn", "hour")), PitchCamp()]
HEXES = [Cross(land=land) for land in ("road", "plains", "hills", "forest", "swamp", "mountains")]
LANDS = ("plains", "hills", "road", "forest")


def _row(what, run):
    spans = []
    for _ in range(3):
        forget()
        start = process_time()
        run()
        spans.append(process_time() - start)
    return f"{what}, CPython", f"{1000 * min(spans):.1f} ms", "", True


def _prices(campaign, taps):
    return lambda: list(map(Prices(campaign).of, taps))


def _routed(campaign, legs, miles=6):
    route = [Leg(land=LANDS[n % len(LANDS)], miles=miles) for n in range(legs)]
    return apply(campaign, SetRoute(route=route))[0]


def _trip(campaign, push=0):
    return finish(Trip(campaign, 0, push).travel())


def _longest_slice(works):
    """The screen can give way to a tap only where the work yields."""
    longest = 0
    for work in works:
        start = process_time()
        for _ in work:
            longest, start = max(longest, process_time() - start), process_time()
        longest = max(longest, process_time() - start)
    return longest


def _plans():
    for rules, legs, miles in (("wsg", 10, 24), ("travel-points", 116, 6), ("one-ring", 20, 6)):
        start = _routed(party(8, 4, "rest", rules=(rules, "animals"), food=250), legs, miles)
        what = f"A plan of {_trip(start).days} days under {rules}"
        yield _row(what, lambda start=start: _trip(start))
    short = _routed(party(8, 4, "rest", food=10), 4, 20)
    pushed = _trip(short, 2)
    yield _row("The odds of a pushed plan of 80 miles", lambda: finish(odds_of(pushed, short)))
    yield _row("Outfitting for 80 miles", lambda: finish(for_route(short, 0)))
    crowd = _routed(party(80, 40, "march", food=500), 2, 15)

    def works():
        forget()
        yield forecast(crowd, 0, "march", 8 * HOUR)
        yield Prices(crowd).work_out(PitchCamp())
        yield for_route(crowd, 0)

    # A full collection would be charged to whichever slice it fell in.
    gc.disable()
    longest = min(_longest_slice(works()) for _ in range(3))
    gc.enable()
    what = "The longest slice of work for 120 members, without garbage collection, CPython"
    yield what, f"{1000 * longest:.1f} ms", "", True


def measure():
    laden, marching = party(8, 4, "forced-march", "rugged", "heavy"), party(8, 4, "march")
    for hours in (12, 24):
        yield _row(
            f"Forecast, {hours} hours of forced march",
            lambda hours=hours: finish(forecast(laden, 0, "forced-march", hours * HOUR)),
        )
    yield from _plans()
    yield _row("The dock's prices, marching", _prices(marching, DOCK))
    due, _ = apply(party(8, 4, "exert"), Pass(count=55, unit="minute"))
    yield _row("The dock's prices, checks due", _prices(due, DOCK))
    mixed = party(8, 4, "march", rules=("die-hard", "travel-points", "animals"))
    yield _row("The prices of the dock and six hexes", _prices(mixed, DOCK + HEXES))


if __name__ == "__main__":
    for what, measured, _, _ in measure():
        print(f"| {what} | {measured} |")
