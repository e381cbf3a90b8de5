"""A plan, as one sentence and then as a table of two paces."""

from collections.abc import Iterator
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
    left = [trip.play.members[who].name for who, at in trip.left_behind.items() if at > trip.began]
    parting = f" {listed(left, 4)} {'is' if len(left) == 1 else 'are'} left behind." * bool(left)
    return _outcome(trip) + parting + toll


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


def _cell(trip: Trip, who: int, ending: str | None) -> str:
    if who in trip.left_behind:
        left = f"left behind on day {day_of(trip.left_behind[who])}"
        return left if ending in (None, "fresh") else f"{left}; {ending}"
    return f"{ending}{'' if trip.arrives else ', where they stop'}" if ending else "–"


def _member_rows(trips: list[Trip], odds: list[TripOdds]) -> Iterator[tuple[str, list[str]]]:
    """By id, since one pace may leave behind someone whom the other takes along."""
    columns = [{one.who: _ending(one) for one in each.members} for each in odds]
    for who, member in trips[0].play.members.items():
        ends = [column.get(who) for column in columns]
        if {*ends} - {None, "fresh"} or any(who in trip.left_behind for trip in trips):
            yield member.name, [_cell(t, who, end) for t, end in zip(trips, ends, strict=True)]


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
        ends = [*_member_rows([plan.trips[push] for push in paces.values()], odds)]
        rows += ends
        notes.append(
            hint("Anyone who is not listed ends fresh." if ends else "Everyone ends fresh.")
        )
        if withheld := max((each.withheld for each in odds), key=len):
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
