"""Forecasts and prices in CPython, with nothing remembered. It needs no browser."""

from time import process_time

from tests.bench.parties import party
from wayworn.clock import HOUR
from wayworn.commands import Pass, SetRoute
from wayworn.engine import apply
from wayworn.forecast.prices import Prices
from wayworn.forecast.route import plan_route
from wayworn.forecast.span import forecast
from wayworn.forecast.transitions import forget
from wayworn.forecast.work import finish
from wayworn.party.route import Leg
from wayworn.rules.api.steps import PitchCamp
from wayworn.rules.travel_points.travel import Cross

DOCK = [*(Pass(count=1, unit=unit) for unit in ("round", "turn", "hour")), PitchCamp()]
HEXES = [Cross(land=land) for land in ("road", "plains", "hills", "forest", "swamp", "mountains")]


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


def measure():
    laden, marching = party(8, 4, "forced-march", "rugged", "heavy"), party(8, 4, "march")
    for hours in (12, 24):
        yield _row(
            f"Forecast, {hours} hours of forced march",
            lambda hours=hours: finish(forecast(laden, 0, "forced-march", hours * HOUR)),
        )
    routed, _ = apply(marching, SetRoute(route=[Leg(miles=20)] * 4))
    yield _row("A pushed plan of 80 miles", lambda: finish(plan_route(routed, 0, 2)))
    yield _row("The dock's prices, marching", _prices(marching, DOCK))
    due, _ = apply(party(8, 4, "exert"), Pass(count=55, unit="minute"))
    yield _row("The dock's prices, checks due", _prices(due, DOCK))
    mixed = party(8, 4, "march", rules=("die-hard", "travel-points", "animals"))
    yield _row("The prices of the dock and six hexes", _prices(mixed, DOCK + HEXES))


if __name__ == "__main__":
    for what, measured, _, _ in measure():
        print(f"| {what} | {measured} |")
