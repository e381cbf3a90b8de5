"""One member's chances over time: a stacked chart, and the same figures as a table."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from wayworn.forecast.odds import Prospect
from wayworn.forecast.wording import percent
from wayworn.party.standing import CONDITIONS, Condition
from wayworn.ui.widgets import words

HEIGHT = 100
COLUMN = 10


def _met(prospect: Prospect) -> list[Condition]:
    return [each for each in CONDITIONS if any(each in chances for chances in prospect.chart)]


def chart(prospect: Prospect, times: Sequence[str]) -> Node:
    """The worst condition is lowest, so that trouble rises."""
    bars, met = [], _met(prospect)
    for column, chances in enumerate(prospect.chart):
        top = 0.0
        for condition, chance in chances.items():
            height = HEIGHT * float(chance)
            place = {"x": str(column * COLUMN), "y": f"{top:.1f}", "height": f"{height:.1f}"}
            bars.append(h.Element("rect")(place, width=COLUMN - 1, class_=condition))
            top += height
    box = f"0 0 {len(prospect.chart) * COLUMN - 1} {HEIGHT}"
    legend = [h.span[h.i(class_=condition), words(condition)] for condition in met]
    return [
        h.svg(".chart", viewBox=box, preserveAspectRatio="none", aria_hidden="true")[bars],
        h.div(".legend", aria_hidden="true")[h.span[times[0]], legend, h.span[times[-1]]],
        h.details[h.summary[f"{prospect.name} as a table"], _table(prospect, times, met)],
    ]


def _table(prospect: Prospect, times: Sequence[str], met: list[Condition]) -> Node:
    head = [h.th(scope="col")[text] for text in ("After", *map(words, met))]
    rows = [
        h.tr[
            h.th(scope="row")[time],
            [h.td[percent(chances[each]) if each in chances else "0%"] for each in met],
        ]
        for time, chances in zip(times, prospect.chart, strict=True)
    ]
    return h.table[h.thead[h.tr[head]], h.tbody[rows]]
