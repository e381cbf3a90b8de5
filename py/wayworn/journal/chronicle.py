"""The journal by day: a line or two for each, and one for a run of days that are alike."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple

from wayworn.core.clock import DAY, day_of
from wayworn.core.rulings import Ruling
from wayworn.journal import day_lines, digest, record_of, sentence
from wayworn.journal.old_journals import completed, pieced_together
from wayworn.party.day_record import DayRecord
from wayworn.rules.common import events, map_events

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
    events.C12_CARRY.id,  # Every camp ends one.
    map_events.M2_NOTES.id,
)
_ALSO = (
    events.C7_NOTE.id,
    events.C7_HURT.id,
    events.C7_DEAD.id,
    events.C7_RESTORED.id,
    events.C9_ENTERED.id,
    events.L2_FOUND.id,
    events.L2_FOUND_POUNDS.id,
)


class Days(NamedTuple):
    first: int
    last: int
    rulings: list[Ruling]  # oldest first
    records: list[DayRecord]

    @property
    def title(self) -> str:
        return day_lines.title(self.first, self.last)

    @property
    def heading(self) -> str:
        return day_lines.line(self.title, self.records)

    def happenings(self, *, turns: bool) -> list[str]:
        """The weightiest few, in the order that they happened."""
        in_heading = (events.J6_MET.id,) * any(one.encounters for one in self.records)
        happened = (one for one in self.rulings if _is_happening(one))
        lines = digest((one for one in happened if one.event not in in_heading), turns=turns)
        weightiest = sorted(lines, key=lambda line: -_weight(line[0]))[:MOST_HAPPENINGS]
        said = [text for ruling, text in lines if (ruling, text) in weightiest]
        said = [text + "." * text[-1].isalnum() for text in said]  # a note may have no stop
        more = len(lines) - len(said)
        return [*said, f"And {more} more."] if more else said


def _is_happening(ruling: Ruling) -> bool:
    kind = ruling.kind
    if ruling.event in NO_HAPPENING or kind.at_limit or (kind.moves and not ruling.grave):
        return False
    told = kind.memorable or ruling.event in _ALSO
    return told or kind.gravity in ("notable", "warning", "grave")


def _weight(ruling: Ruling) -> int:
    """What the players would remember comes first."""
    kind, left = ruling.kind, ruling.facts.get("hp")
    fell = kind.about == "life" or (isinstance(left, int) and left <= 0)
    if ruling.facts.get("foe"):
        return 1 if fell else -1
    if fell:
        return 4
    if kind.gravity == "grave" or kind.memorable:
        return 3
    return 2 if kind.travel else int(ruling.grave)


def filed(newest_first: Iterable[Ruling]) -> Iterator[tuple[int, Ruling]]:
    """Each ruling with the day that it belongs to. Whatever shows the journal by day reads this."""
    opened = 0
    astray: dict[int, int] = {}  # by group: the days, still to be read, that they know were so
    for ruling in newest_first:
        # At dawn, what comes before the day's opening line closed the day before.
        closing = 0 < opened == ruling.at and ruling.event not in OPENINGS and not opened % DAY
        opened = ruling.at if ruling.event in OPENINGS else opened
        if record := record_of(ruling):
            opened = ruling.at if record.day < day_of(ruling.at) else opened
            yield record.day, _in_hindsight(ruling, record, astray)
        else:
            yield day_of(ruling.at) - closing, ruling


def _in_hindsight(ruling: Ruling, record: DayRecord, astray: dict[int, int]) -> Ruling:
    """Once they know that they were lost, the players' account drops the false places too."""
    left = astray.get(record.group_id, 0)
    astray[record.group_id] = max(left, record.days_astray) - 1
    if left <= 0 or record.lost:
        return ruling
    return ruling._replace(facts=record.gone_astray(reached=0, all_day=left > 1).facts())


def _day(day: int, newest_first: list[Ruling], *, has_record: bool) -> Days:
    rulings = newest_first[::-1]
    records = [completed(one, rulings) for one in filter(None, map(record_of, rulings))]
    if not (records or has_record):
        records = [pieced_together(day, rulings)]
    return Days(day, day, [one for one in rulings if not is_unfinished(one)], records)


def is_unfinished(ruling: Ruling) -> bool:
    """Today's record, which is not yet in the journal."""
    return ruling.event == events.J3_DAY.id and "unfinished" in ruling.facts


def each_day(newest_first: Iterable[Ruling], most: int | None = None) -> Iterator[Days]:
    """Newest first. A day of more than `most` rulings comes in parts."""
    for day, own in groupby(filed(newest_first), key=itemgetter(0)):
        rulings, has_record = (ruling for _, ruling in own), False
        while part := [*islice(rulings, most)]:
            yield _day(day, part, has_record=has_record)
            has_record = has_record or any(map(record_of, part))


def _routine(days: Days) -> set[object] | None:
    """How the day was spent, if nothing happened but the hardship that goes on from day to day."""
    happened = [*filter(_is_happening, days.rulings)]
    if any(one.kind.gravity != "notable" or not one.kind.gist for one in happened):
        return None
    ways = {
        (one.group_id, one.lost, bool(one.distance) or (one.end, one.within))
        for one in days.records
    }
    return {*ways, *map(sentence, happened)}


def by_day(newest_first: Iterable[Ruling]) -> Iterator[Days]:
    """Newest first, reading no further than it is asked to. The latest day stands alone."""
    run: Days | None = None
    alike: set[object] | None = None
    for count, days in enumerate(each_day(newest_first, MOST_READ)):
        routine = _routine(days) if count else None
        follows = run and days.last == run.first - 1 and run.last - days.last < MOST_MERGED
        if run and follows and routine == alike:
            run = Days(days.first, run.last, days.rulings + run.rulings, days.records + run.records)
            continue
        if run:
            yield run
        run, alike = None if routine is None else days, routine
        if not run:
            yield days
    if run:
        yield run
