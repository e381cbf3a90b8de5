"""A plan, as one sentence and then as a table of two paces."""

from fractions import Fraction
from typing import NamedTuple

import htpy as h
from htpy import Node

from wayworn.core.clock import day_of, time_of
from wayworn.engine import meals
from wayworn.forecast.odds import MemberOdds
from wayworn.forecast.route import Trip, TripOdds
from wayworn.forecast.wording import percent
from wayworn.journal import listed, when
from wayworn.party.standing import Status
from wayworn.ui.kit.widgets import hint
from wayworn.ui.runtime.app import App

RUNS_OUT = {
    "water": "You run dry",
    "food": "You run out of food",
    "fodder": "You run out of fodder",
}


class Plan(NamedTuple):
    """By how far the pace is pushed. It fills up as it is worked out."""

    push: int
    trips: dict[int, Trip]
    odds: dict[int, TripOdds]


def verdict(trip: Trip) -> str:
    dead = trip.died
    toll = f" {listed(dead, 4)} {'dies' if len(dead) == 1 else 'die'} on the way." * bool(dead)
    return _outcome(trip) + toll


def _outcome(trip: Trip) -> str:
    short = min(trip.ran_out.items(), key=lambda pair: pair[1], default=None)
    lack = f"{RUNS_OUT[short[0]]} on day {short[1]}" if short else ""
    if trip.arrives is None:
        stop = f"stop on day {day_of(trip.play.now)}, on leg {len(trip.arrivals) + 1}"
        return f"{f'{lack}, and' if lack else 'They'} {stop}. {trip.problem}"
    arrival = f"on day {day_of(trip.arrives)} at {time_of(trip.arrives)}"
    if lack:
        return f"{lack}, and arrive {arrival}."
    days = trip.days_left_of("food")
    food = "" if days is None else " with 1 day's food" if days == 1 else f" with {days} days' food"
    return f"Arrives {arrival}{food}."


def _figures(app: App, trip: Trip) -> dict[str, str]:
    """A trip that is cut short has no totals."""
    if trip.arrives is None:
        return {"Arrives": f"No: stops on leg {len(trip.arrivals) + 1}"}
    figures = {"Days": str(trip.days), "Arrives": when(trip.arrives)}
    if days := [str(day) for day in sorted(trip.days_off)]:
        figures["Rests on"] = f"{'day' if len(days) == 1 else 'days'} {listed(days, 4)}"
    figures |= trip.play.way.totals(trip.play, trip.whose)
    for store in (store for store in meals.STORES if trip.needed[store] or store in trip.ran_out):
        left = (
            f", {trip.play.campaign.stores.holds(store):g} left" * trip.play.campaign.stores.counted
        )
        # Going without changes the pace and the mouths, so only outfitting can say what is needed.
        figures[store.capitalize()] = (
            f"out on day {trip.ran_out[store]}"
            if store in trip.ran_out
            else f"needs {round(trip.needed[store], 2):g}{left}"
        )
    return figures


def _ending(odds: MemberOdds) -> str:
    """Whatever chance is not named is of ending fresh."""
    if len(odds.end) == 1:
        return str(next(iter(odds.end)))
    chances: dict[str, Fraction] = {}
    for status, chance in odds.end.items():
        if status == Status("fresh"):
            continue
        name = str(status) if status.condition == "fresh" else status.condition.replace("-", " ")
        chances[name] = chances.get(name, 0) + chance
    return ", ".join(f"{percent(chances[name])} {name}" for name in chances)


def comparison(app: App, plan: Plan) -> Node:
    paces = {"Steady": 0, "Pushed": plan.push}
    if len(plan.trips) < len(paces):
        return None
    columns = [_figures(app, plan.trips[push]) for push in paces.values()]
    names = dict.fromkeys(
        name for column in sorted(columns, key=len, reverse=True) for name in column
    )
    rows = [(name, [column.get(name, "–") for column in columns]) for name in names]
    notes: list[Node] = []
    if len(plan.odds) == len(paces):
        odds = [plan.odds[push] for push in paces.values()]
        marks = ["" if plan.trips[push].arrives else ", where they stop" for push in paces.values()]
        for pair in zip(*(each.members for each in odds), strict=True):
            ends = [_ending(one) for one in pair]
            rows += [(pair[0].name, [*map(str.__add__, ends, marks)])] * (set(ends) != {"fresh"})
        fine = not any(_ending(one) != "fresh" for each in odds for one in each.members)
        notes.append(
            hint("Everyone ends fresh." if fine else "Anyone who is not listed ends fresh.")
        )
        if withheld := odds[0].withheld:
            notes.append(hint(f"Left out, to keep a secret: {', '.join(withheld)}."))
        notes.append(
            hint(" ".join(dict.fromkeys(line for each in odds for line in each.assumptions)))
        )
    problems = [
        hint(h.strong[f"{pace}. "], trip.problem)
        for pace, push in paces.items()
        if (trip := plan.trips[push]).problem
    ]
    return [
        h.table(".plans")[
            h.thead[h.tr[h.td, [h.th(scope="col")[pace] for pace in paces]]],
            h.tbody[
                [
                    h.tr[h.th(scope="row")[name], [h.td[cell] for cell in cells]]
                    for name, cells in rows
                ]
            ],
        ],
        problems,
        notes,
    ]
