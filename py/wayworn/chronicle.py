"""The journal by day: a line or two for each, and one for a run of days that are alike."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wayworn import events
from wayworn.clock import DAY, day_of
from wayworn.journal import digest, sentence
from wayworn.rulings import Ruling

MOST_READ = 600  # rulings of one day; a longer one is told in parts
MOST_MERGED = 14
MOST_HAPPENINGS = 4
OPENINGS = (events.J1_DAY.id, events.C2_DAWN.id, events.C6_STORES.id)
NO_HAPPENING = (
    *OPENINGS,
    events.C1_TOO_LONG.id,
    events.J3_DAY_ENDS.id,
    events.C9_LEFT.id,
    events.C10_OUT.id,
    events.C10_OUT_AT_REST.id,
)
_ALSO = (
    events.C7_NOTE.id,
    events.C7_HURT.id,
    events.C7_DEAD.id,
    events.C7_RESTORED.id,
    events.C9_ENTERED.id,
    events.L2_FOUND.id,
)
_DISTANCE = re.compile(r"([0-9]+(?:\.[0-9])?) (mile|hex)")


class Days(NamedTuple):
    first: int
    last: int
    rulings: list[Ruling]  # oldest first

    @property
    def title(self) -> str:
        return (
            f"Day {self.last}" if self.first == self.last else f"Days {self.first} to {self.last}"
        )

    def _facts(self, fact: str, *kinds: str) -> list[str]:
        said = (one.facts.get(fact) for one in self.rulings if not kinds or one.event in kinds)
        return [str(each) for each in said if each]

    @property
    def heading(self) -> str:
        """The date, the weather, where from and to, and how far."""
        dates = self._facts("date", events.J1_DAY.id)
        weather = [*dict.fromkeys(self._facts("weather", events.J1_DAY.id, events.J4_SET.id))]
        reached = (one for one in self.rulings if one.kind.moves)
        places = [str(one.facts.get("place") or one.facts.get("label") or "") for one in reached]
        places = [*filter(None, places)]
        date = " to ".join(dict.fromkeys(dates[:1] + dates[-1:]))
        parts = (
            f"{self.title}, {date}" if date else self.title,
            ", ".join(weather[:3]),
            _way(places, self._facts("place", events.C9_LEFT.id)),
            self._distance(),
        )
        return " ".join(f"{each[:1].upper()}{each[1:]}." for each in parts if each)

    def _distance(self) -> str:
        """Each day's is that of the group that went furthest."""
        furthest: dict[tuple[str, int], float] = {}
        for one in self.rulings:
            found = _DISTANCE.match(str(one.facts.get("distance")))
            if found and one.event == events.J3_TRAVELLED.id:
                key = found[2], one.at
                furthest[key] = max(furthest.get(key, 0), float(found[1]))
        totals: dict[str, float] = {}
        for (unit, _), distance in furthest.items():
            totals[unit] = round(totals.get(unit, 0) + distance, 1)
        plurals = {"hex": "hexes", "mile": "miles"}
        return ", ".join(f"{n:g} {unit if n == 1 else plurals[unit]}" for unit, n in totals.items())

    def happenings(self, *, turns: bool) -> list[str]:
        """The weightiest few, in the order that they happened."""
        lines = digest(filter(_is_happening, self.rulings), turns=turns)
        weightiest = sorted(lines, key=lambda line: -_weight(line[0]))[:MOST_HAPPENINGS]
        said = [text for ruling, text in lines if (ruling, text) in weightiest]
        said = [text + "." * text[-1].isalnum() for text in said]  # a note may have no stop
        more = len(lines) - len(said)
        return [*said, f"And {more} more."] if more else said


def _way(reached: list[str], left: list[str]) -> str:
    start = next(iter(left), reached[0] if len(reached) > 1 else "")
    if not reached:
        return f"from {start}" * bool(start)
    return f"{start} to {reached[-1]}" if start and start != reached[-1] else f"to {reached[-1]}"


def _is_happening(ruling: Ruling) -> bool:
    kind = ruling.kind
    if ruling.event in NO_HAPPENING or kind.at_limit or (kind.moves and not ruling.grave):
        return False
    return kind.gravity in ("notable", "warning", "grave") or ruling.event in _ALSO


def _weight(ruling: Ruling) -> int:
    """What the players would remember comes first."""
    kind, left = ruling.kind, ruling.facts.get("hp")
    if kind.about == "life" or (isinstance(left, int) and left <= 0):
        return 4
    return 3 if kind.gravity == "grave" else 2 if kind.travel else int(ruling.grave)


def _each_day(newest_first: Iterable[Ruling]) -> Iterator[Days]:
    day, held, opened = 0, list[Ruling](), 0
    for ruling in newest_first:
        own = day_of(ruling.at)
        # At dawn, what comes before the day's opening line closed the day before.
        if ruling.at == opened and ruling.event not in OPENINGS and not ruling.at % DAY:
            own -= bool(opened)
        if held and (own != day or len(held) >= MOST_READ):
            yield Days(day, day, held[::-1])
            held = []
        day, opened = own, ruling.at if ruling.event in OPENINGS else opened
        held.append(ruling)
    if held:
        yield Days(day, day, held[::-1])


def _routine(days: Days) -> set[str] | None:
    """What happened, if it is only the sort of hardship that goes on from day to day."""
    happened = [*filter(_is_happening, days.rulings)]
    if any(one.kind.gravity != "notable" or not one.kind.gist for one in happened):
        return None
    return {sentence(one) for one in happened}


def by_day(newest_first: Iterable[Ruling]) -> Iterator[Days]:
    """Newest first, reading no further than it is asked to. The latest day stands alone."""
    run: Days | None = None
    alike: set[str] | None = None
    for count, days in enumerate(_each_day(newest_first)):
        routine = _routine(days) if count else None
        follows = run and days.last == run.first - 1 and run.last - days.last < MOST_MERGED
        if run and follows and routine == alike:
            run = Days(days.first, run.last, days.rulings + run.rulings)
            continue
        if run:
            yield run
        run, alike = None if routine is None else days, routine
        if not run:
            yield days
    if run:
        yield run
