"""Exact odds, from the real rules run with exhaustive dice. Nothing here changes a campaign.

Each name is imported on first use, because players wait for start-up.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wayworn.forecast.chance import chance_that
    from wayworn.forecast.legs import measure_of
    from wayworn.forecast.moves import forget
    from wayworn.forecast.odds import Anyone, Prospect
    from wayworn.forecast.outlook import Forecast, forecast, longest_span
    from wayworn.forecast.pace import Pace, safe_pace
    from wayworn.forecast.prices import Risk, price
    from wayworn.forecast.route import MOST_PUSH, USUAL_PUSH, NextLeg, Plan, next_leg, plan_route
    from wayworn.forecast.wording import percent
    from wayworn.forecast.work import Work, finish

__all__ = [
    "MOST_PUSH", "USUAL_PUSH", "Anyone", "Forecast", "NextLeg", "Pace", "Plan", "Prospect", "Risk",
    "Work", "chance_that", "finish", "forecast", "forget", "longest_span", "measure_of", "next_leg",
    "percent", "plan_route", "price", "safe_pace",
]  # fmt: skip
# Each leans only on those before it, so a search in this order loads little that is not wanted.
_MODULES = ("work", "wording", "prices", "moves", "outlook", "pace", "route", "chance")


def __getattr__(name: str) -> object:
    for module in _MODULES if name in __all__ else ():
        found = vars(import_module(f"{__name__}.{module}"))
        if name in found:
            globals()[name] = found[name]
            return found[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
