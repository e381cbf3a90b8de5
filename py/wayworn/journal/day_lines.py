"""The records of one day, or of a run of days, in words."""

from collections.abc import Sequence

from wayworn.party.day_record import ANY_TOWN, DayRecord, Length
from wayworn.world.route import MILE, in_either

MOST_PASSED = 3  # places named on the way
MOST_WEATHERS = 3


def title(first: int, last: int) -> str:
    return f"Day {last}" if first == last else f"Days {first} to {last}"


def _in_words(far: Length) -> str:
    return in_either(far.hexes, far.miles * MILE)


def spot(place: str, past: Length) -> str:
    return f"{_in_words(past)} past {place}" if place and any(past) else place


def joined(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def _way(records: Sequence[DayRecord]) -> str:
    first, last = records[0], records[-1]
    passed = [place for one in records for place in one.reached]
    start = "" if any(first.beyond_start) else first.start
    lost, moved = last.lost, any(one.distance or one.mid_hex for one in records)
    if not (passed or moved or lost):
        unnamed = "in a dungeon" * (last.within == "dungeon")
        if start == ANY_TOWN and last.within != "town":
            return unnamed  # The scene was changed, and they are there no longer.
        return f"{'in' if last.within == 'town' else 'at'} {start}" if start else unnamed
    end = passed.pop() if passed and not (any(last.beyond_end) or lost) else ""
    if start and end:
        parts = [f"{start} and back" if start == end else f"{start} to {end}"]
    elif start or end:
        parts = [f"from {start}" if start else f"to {end}"]
    else:
        parts = [f"beyond {first.start}"] if first.start and not passed else []
    if passed and not end:
        parts.append(f"past {joined(passed[-MOST_PASSED:])}")
    elif passed and (len(passed) <= MOST_PASSED or not start):
        parts.append(f"by {joined(passed[:MOST_PASSED])}")
    if lost or any(one.days_astray for one in records):
        parts.append("lost" if lost else "astray for a time")
    return ", ".join(parts)


def _distance(records: Sequence[DayRecord]) -> str:
    days = [one.covered for one in records]
    said = _in_words(Length(sum(day.hexes for day in days), sum(day.miles for day in days)))
    return f"{said} so far" if said and records[-1].unfinished else said


def met(records: Sequence[DayRecord]) -> str:
    named = [what.rstrip(".") for one in records for what in one.secret_met]
    others = sum(one.encounters for one in records) - len(named)
    unnamed = f"{others} encounters" if others > 1 else "an encounter" * others
    return "; ".join(filter(None, (f"met: {'; '.join(named)}" * bool(named), unnamed)))


def _sentences(*parts: str) -> str:
    return " ".join(f"{each[:1].upper()}{each[1:]}." for each in parts if each)


def line(heading: str, records: Sequence[DayRecord]) -> str:
    """The date, the weather, and each group's way, distance and encounters. Oldest first."""
    dates = [one.date for one in records if one.date]
    date = " to ".join(dict.fromkeys(dates[:1] + dates[-1:]))
    weathers = [*dict.fromkeys(one.weather for one in records if one.weather)]
    groups: dict[int, list[DayRecord]] = {}
    for one in records:
        groups.setdefault(one.group_id, []).append(one)
    said = [
        _sentences(", ".join(filter(None, (heading, date))), ", ".join(weathers[:MOST_WEATHERS]))
    ]
    for _, own in sorted(groups.items()):
        name = own[-1].group or "The party" * (len(groups) > 1)
        if told := _sentences(_way(own), _distance(own), met(own)):
            said.append(f"{name}: {told}" if name else told)
    return " ".join(filter(None, said))
