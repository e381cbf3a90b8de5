"""What the importer reads for these rules."""

from wayworn.rules.api.importing.columns import Column, Layout
from wayworn.rules.api.importing.values import whole
from wayworn.rules.ose.rests import WEEK, SetRests

DAYS = Column(
    "Days travelled",
    "daystravelled daystraveled traveldays dayssincerest",
    whole(0, WEEK),
    "0",
    shown=False,
    guess=False,
)


def columns(kind: str, layout: Layout) -> Layout:
    if kind != "character":
        return layout
    return layout.showing("move").adding(
        "days-travelled", DAYS, lambda who, days: [SetRests(who=who, days=days)] if days else []
    )
