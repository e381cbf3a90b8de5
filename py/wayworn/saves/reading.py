"""The journal up to this instant, for whatever shows it by day. Lazy, and newest first."""

from collections.abc import Iterable, Iterator
from itertools import chain

from wayworn.core.rulings import Ruling
from wayworn.engine.diaries import so_far
from wayworn.journal import day_lines, public, record_of
from wayworn.journal.chronicle import filed
from wayworn.saves.save import Save


def to_date(save: Save, *, secrets: bool) -> Iterable[Ruling]:
    """It starts with today's unfinished records."""
    rulings = chain(reversed(so_far(save.campaign)), save.rulings())
    return rulings if secrets else public(rulings)


def log(save: Save, *, secrets: bool) -> Iterator[tuple[int, Ruling]]:
    """Each ruling with its day. A record that has nothing to tell is left out."""
    return (entry for entry in filed(to_date(save, secrets=secrets)) if tells(entry[1]))


def tells(ruling: Ruling) -> bool:
    record = record_of(ruling)
    return not record or bool(day_lines.line("", [record]))
