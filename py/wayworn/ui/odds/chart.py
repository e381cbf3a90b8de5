"""One member's chances over time: a stacked chart, and the same figures as a table."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from wayworn.forecast.odds import MemberOdds
from wayworn.forecast.wording import percent
from wayworn.party.standing import RANKS, Status

HEIGHT = 100
COLUMN = 10


def _met(odds: MemberOdds) -> list[Status]:
    met = {status for chances in odds.chart for status in chances}
    # By length first, so that −2 comes before −10.
    return sorted(met, key=lambda one: (RANKS[one.condition], len(str(one)), one.troubles))


def _shade(status: Status) -> str:
    return "weary" if status.condition == "fresh" and status.troubles else status.condition


def _label(status: Status) -> str:
    return str(status)[:1].upper() + str(status)[1:]


def chart(odds: MemberOdds, times: Sequence[str]) -> Node:
    """The worst condition is lowest, so that trouble rises."""
    bars, met = [], _met(odds)
    for column, chances in enumerate(odds.chart):
        top = 0.0
        for status, chance in chances.items():
            height = HEIGHT * float(chance)
            place = {"x": str(column * COLUMN), "y": f"{top:.1f}", "height": f"{height:.1f}"}
            bars.append(h.Element("rect")(place, width=COLUMN - 1, class_=_shade(status)))
            top += height
    box = f"0 0 {len(odds.chart) * COLUMN - 1} {HEIGHT}"
    legend = [h.span[h.i(class_=_shade(status)), _label(status)] for status in met]
    return [
        h.svg(".chart", viewBox=box, preserveAspectRatio="none", aria_hidden="true")[bars],
        h.div(".legend", aria_hidden="true")[h.span[times[0]], legend, h.span[times[-1]]],
        h.details[h.summary[f"{odds.name} as a table"], _table(odds, times, met)],
    ]


def _table(odds: MemberOdds, times: Sequence[str], met: list[Status]) -> Node:
    head = [h.th(scope="col")[text] for text in ("After", *map(_label, met))]
    rows = [
        h.tr[
            h.th(scope="row")[time],
            [h.td[percent(chances[each]) if each in chances else "0%"] for each in met],
        ]
        for time, chances in zip(times, odds.chart, strict=True)
    ]
    return h.table[h.thead[h.tr[head]], h.tbody[rows]]
