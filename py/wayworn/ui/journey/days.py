"""The journal on the screen: by day, and each day's rulings with their rolls."""

from collections.abc import Iterable
from itertools import groupby, islice

import htpy as h
from htpy import Node

from wayworn.core.clock import time_of
from wayworn.core.rulings import Ruling
from wayworn.journal import digest, working
from wayworn.journal.chronicle import Days, by_day
from wayworn.saves.reading import tells, to_date
from wayworn.ui.kit.widgets import hint, rule_link, show, tap
from wayworn.ui.runtime.app import App

BESIDE = 4


def recent(app: App, count: int) -> list[Days]:
    def read() -> list[Days]:
        return [*islice(by_day(to_date(app.save, secrets=not app.hides_secrets)), count)]

    return app.derived.once((Days, count, app.save.head.undo[-1:]), read)


def in_words(app: App, days: Days) -> tuple[str, str]:
    """Its heading, and what happened."""
    return days.heading, " ".join(days.happenings(turns=app.turns))


def day_button(app: App, days: Days, does: str, **more: str) -> Node:
    heading, happened = in_words(app, days)
    return tap([h.strong[heading], " ", h.span[happened]], does, "day", **more)


def latest_days(app: App) -> Node:
    days = enumerate(recent(app, BESIDE))
    buttons = [day_button(app, one, show("journal", open=n)) for n, one in days]
    return buttons or hint("Nothing here yet.")


def entries(app: App, newest_first: Iterable[Ruling]) -> Node:
    """What befalls several members at once is one entry."""
    lines = []
    for _, at_once in groupby(filter(tells, newest_first), key=lambda ruling: ruling.at):
        alike: dict[object, list[Ruling]] = {}
        for n, ruling in enumerate(at_once):
            # A roll's sentence says what was rolled, so only those without one merge.
            gist = ruling.kind.gist and not ruling.rolls
            alike.setdefault((ruling.event, *ruling.facts.values()) if gist else n, []).append(
                ruling
            )
        for rulings in alike.values():
            lines += [_entry(*line) for line in digest(rulings[::-1], turns=app.turns)]
    return h.ul(".journal")[lines]


def _entry(ruling: Ruling, text: str) -> Node:
    return h.li(class_={"grave": ruling.grave, "note": ruling.event == "C7.note"})[
        h.time[time_of(ruling.at)],
        h.span[
            h.em["Secret: "] if ruling.secret else None,
            text,
            [h.small[working(roll)] for roll in ruling.rolls],
        ],
        rule_link(ruling.rule),
    ]
