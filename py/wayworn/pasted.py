"""A calendar, a weather table or an encounter table, as lines that a referee can paste and edit."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar, get_args

from pydantic import ValidationError

from wayworn.core.clock import counted
from wayworn.world.calendar import MOST_MONTHS, Calendar, Daylight, Month
from wayworn.world.encounters import MOST_LINES, EncounterTable
from wayworn.world.weather import Effect, Weather

T = TypeVar("T")
MOST_LETTERS = 30_000
LONGEST_LINE = 200  # not counting its number
_RULE = " \t|:-"
_DICE = re.compile(r"(?:roll|die|dice)\b|([12]?)d([0-9]{1,3}|%)", re.IGNORECASE)
_TIME = r"([01]?[0-9]|2[0-3])[:.]([0-5][0-9])"
_GAP = r"[\s,;|]+"
_MONTH = re.compile(
    rf"(.+?){_GAP}([0-9]{{1,3}})(?: days?)?{_GAP}(spring|summer|autumn|fall|winter)"
    rf"(?:{_GAP}{_TIME}(?:{_GAP}|\s*(?:-|–|to)\s*){_TIME})?[\s,;|]*",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"([0-9]{1,3})(?:\s*[-–—]\s*([0-9]{1,3}))?[.:)]?[\s,;|]+(\S.*)")


def _lines(text: str, most: int) -> list[tuple[int, str]]:
    numbered = enumerate(text[:MOST_LETTERS].splitlines(), 1)
    # A Markdown table has bars at its edges, and a rule under its header.
    lines = [(n, " ".join(line.split()).strip("| ")) for n, line in numbered if line.strip(_RULE)]
    lines = [(number, line) for number, line in lines if line]
    if len(lines) > 1 and _is_header(lines[0][1], lines[-1][1]):
        del lines[0]
    if len(text) > MOST_LETTERS or len(lines) > most:
        raise ValueError(f"Give at most {most} lines.")
    for number, line in lines:
        if len(found[3] if (found := _NUMBERED.fullmatch(line[:300])) else line) > LONGEST_LINE:
            raise _bad(number, line, f"Use at most {LONGEST_LINE} characters.")
    return lines


def _is_header(first: str, last: str) -> bool:
    """A line like "1d6 wolves" is one only if it names the very dice that the table ends on."""
    dice, end = _DICE.match(first), _NUMBERED.fullmatch(last[:300])
    if not dice or not end:
        return bool(re.search(r"\bdays\b.*\bseason\b", first[:300], re.IGNORECASE))
    highest = int(end[2] or end[1]) or 100
    return not dice[2] or int(dice[1] or 1) * int(dice[2].replace("%", "100")) == highest


def _bad(number: int, line: str, advice: str) -> ValueError:
    return ValueError(f"Line {number}, “{line[:40]}”: {advice}")


def minutes_in(time: str) -> int:
    """After midnight."""
    if not (found := re.fullmatch(r"\s*([01]?[0-9]|2[0-3])[:.]?([0-5][0-9])\s*", time)):
        raise ValueError("Write a time such as 14:30.")
    return 60 * int(found[1]) + int(found[2])


def as_time(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def read_months(text: str) -> tuple[Month, ...]:
    months: list[Month] = []
    for number, line in _lines(text, MOST_MONTHS):
        found = _MONTH.fullmatch(line)
        if not found:
            advice = "Write a name, days and a season, as in Thaw, 30, spring, 06:30, 18:00."
            raise _bad(number, line, advice)
        name, days, season, *times = found.groups()
        name = name.rstrip(":-–— ")
        values = {"name": name, "days": days, "season": season.lower().replace("fall", "autumn")}
        try:
            if times[0]:
                rise, sets = (60 * int(times[at]) + int(times[at + 1]) for at in (0, 2))
                values["daylight"] = Daylight(sunrise=rise, sunset=sets)
            months.append(Month.model_validate(values))
        except ValidationError:
            advice = "A month needs a day or more, a short name, and sunrise before sunset."
            raise _bad(number, line, advice) from None
    return tuple(months)


def read_date(text: str, calendar: Calendar) -> tuple[int, int]:
    """The month's place and the day in it. With no date, it is the first day of the season."""
    months, words = calendar.months, " ".join(text[:100].replace(",", " ").casefold().split())
    if words and not months:
        raise ValueError("A date needs a calendar with months.")
    if not words:
        seasons = [month.season for month in months]
        opens = (n for n, one in enumerate(seasons) if one == calendar.season != seasons[n - 1])
        return next(opens, 0), 1
    for place, month in enumerate(months):
        name, day = (
            re.escape(" ".join(month.name.replace(",", " ").casefold().split())),
            "([0-9]{1,3})(?:st|nd|rd|th)?",
        )
        if found := re.fullmatch(f"(?:{day} (?:of )?)?{name}(?: {day})?", words):
            if not 1 <= (number := int(found[1] or found[2] or 1)) <= month.days:
                raise ValueError(f"{month.name} has {counted(month.days, 'day')}.")
            return place, number
    raise ValueError(f"Write a day and one of the months, as in 1 {months[0].name}.")


def written_months(months: Sequence[Month]) -> str:
    def line(month: Month) -> str:
        light = month.daylight
        sun = f", {as_time(light.sunrise)}, {as_time(light.sunset)}" if light else ""
        return f"{month.name}, {month.days}, {month.season}{sun}"

    return "\n".join(map(line, months))


def _by_roll(lines: list[tuple[int, str]], first: int, read: Callable[[str], T]) -> list[T]:
    """One result for each total, from lines whose numbers run on from `first`."""
    results: list[T] = []
    for number, line in lines:
        found, due = _NUMBERED.fullmatch(line), first + len(results)
        # Percentile tables write 00 for a hundred.
        start, last = (
            (int(each) or 100 for each in (found[1], found[2] or found[1])) if found else (0, 0)
        )
        if not found or start != due or not due <= last <= MOST_LINES:
            raise _bad(number, line, f"Start this line with {due}, or a range from {due}.")
        try:
            results += [read(found[3])] * (last - due + 1)
        except ValueError as error:
            raise _bad(number, line, str(error)) from None
    return results


def _numbered(results: Sequence[str], first: int) -> Iterator[str]:
    for result, alike in groupby(results):
        last = first + len(list(alike)) - 1
        yield f"{first}{f'-{last}' * (last > first)} {result}"
        first = last + 1


def _weather(text: str) -> Weather:
    name, _, effects = text.partition(":")
    words = dict.fromkeys(re.findall(r"[^\s,]+", effects.lower()))
    if not set(words) <= set(get_args(Effect)) or not 1 <= len(name.strip()) <= 60:
        raise ValueError(f"Give a short name, a colon, and any of {', '.join(get_args(Effect))}.")
    return Weather.model_validate({"name": name, "effects": [*words]})


def read_weather(text: str) -> tuple[Weather, ...]:
    table = _by_roll(_lines(text, 11), 2, _weather)
    if len(table) != 11:
        end = f", and these end at {len(table) + 1}" * bool(table)
        raise ValueError(f"The lines must run from 2 to 12{end}.")
    return tuple(table)


def written_weather(table: Sequence[Weather]) -> str:
    named = [": ".join(filter(None, (one.name, ", ".join(one.effects)))) for one in table]
    return "\n".join(_numbered(named, 2))


def read_encounters(where: str, text: str) -> EncounterTable | None:
    """Lines are equally likely unless they are numbered. "3 goblins" is not a numbered line."""
    lines = _lines(text, MOST_LINES)
    if not lines:
        return None
    starts = [_NUMBERED.fullmatch(line) for _, line in lines]
    ends = [int(one[2] or one[1]) if one else -1 for one in starts]
    run_on = sum(
        bool(one and (int(one[1]) or 100) == end + 1)
        for one, end in zip(starts[1:], ends, strict=False)
    )
    first = int(starts[0][1]) if starts[0] else 0
    # Ranges that climb are a die's, mistyped. Numbers appearing ("1-6 wolves, 2-12 orcs") overlap.
    climbs = (
        len(lines) > 1
        and any(one and one[2] for one in starts)
        and all(one and int(one[1]) >= end for one, end in zip(starts[1:], ends, strict=False))
    )
    if first not in (1, 2) or not (climbs or 2 * run_on >= max(1, len(lines) - 1)):
        for number, line in lines:
            if len(line) > LONGEST_LINE:
                raise _bad(number, line, f"Use at most {LONGEST_LINE} characters.")
        return EncounterTable(where=where, lines=tuple(line for _, line in lines))
    results = _by_roll(lines, first, str)
    if first == 2 and len(results) % 2 == 0:
        raise ValueError("A table that starts at 2 is for two dice, so must end on an even number.")
    return EncounterTable(where=where, dice=first, lines=tuple(results))


def written_encounters(table: EncounterTable) -> str:
    if len(set(table.lines)) == 1:
        return table.lines[0]
    return "\n".join(_numbered(table.lines, table.dice))
