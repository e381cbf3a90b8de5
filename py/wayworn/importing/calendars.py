"""A calendar's months, as people list them (J1). Days and seasons may be left to be asked for."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile, zip_longest
from typing import NamedTuple

from wayworn.core.numerals import read_whole_number
from wayworn.importing.grids import Limits, Line, ReadError, opened, read_grid
from wayworn.importing.seasons import SEASON, seasons_in
from wayworn.world.calendar import MOST_DAYS, MOST_MONTHS, SEASONS, Month
from wayworn.world.times import TIME, checked_daylight, written_daylight

LIMITS = Limits(lines=500, columns=60, characters=50_000)
_HEADINGS = {
    "name": r"(?:month|name)s?(?: ?/ ?\w+| name)?",
    "days": r"(?:(?:no\.?|number|#)(?: of)? )?days(?: in month)?|length(?: \(days\)| in days)?",
    "season": r"seasons?",
    "sunrise": r"sun ?rise|dawn",
    "sunset": r"sun ?set|dusk",
}
_PLACE = r"(?:[0-9]{1,2}(?:st|nd|rd|th)?[.):]?|#[0-9]{1,2})[\s,;:–—-]+(?=[^\W\d])"
_PUNCTUATION = " \t,;:|()[]-–—."


class FoundMonth(NamedTuple):
    """As it is written, for the preview's boxes."""

    name: str
    days: str = ""
    season: str = ""
    sunrise: str = ""
    sunset: str = ""


class Months(NamedTuple):
    months: tuple[FoundMonth, ...]
    left_out: tuple[str, ...]


def read_months(source: str | bytes) -> Months:
    lines = list(read_grid(opened(source, LIMITS), LIMITS, _vote))
    left_out: list[str] = []
    rows = [line for line in lines if line.cells[2:]]
    if rows[1:] and all(_key(row.cells[0]) for row in rows):  # The months run across.
        left_out += [line.left_out() for line in lines if line not in rows]
        columns = zip_longest(*(row.cells for row in rows), fillvalue="")
        lines = [Line(f"Column {n}", list(cells)) for n, cells in enumerate(columns, 1)]
    at = next((at for at, line in enumerate(lines) if _is_a_header(line.cells)), None)
    if at is None:
        own = _of_the_months(lines)
        used = {line.where for line in own}
        left_out += [line.left_out() for line in lines if line.where not in used]
        months = list(_listed(own, left_out))
    else:
        months = list(_tabled(lines, at, left_out))
    if not months:
        raise ReadError("There are no months in that. Give one to a line: Thaw, 30, spring.")
    if len(months) > MOST_MONTHS:
        raise ReadError(f"A calendar has at most {MOST_MONTHS} months.")
    return Months(tuple(months), tuple(left_out))


def _key(heading: str) -> str:
    return next(
        (key for key, form in _HEADINGS.items() if re.fullmatch(form, heading, re.IGNORECASE)), ""
    )


def _is_a_header(cells: list[str]) -> bool:
    return bool(cells[1:]) and any(_key(cell) in ("name", "days") for cell in cells)


def _vote(rows: list[list[str]]) -> int:
    return any(map(_is_a_header, rows))


def _tabled(lines: list[Line], at: int, left_out: list[str]) -> Iterator[FoundMonth]:
    header, season = lines[at], ""
    end = next((n for n in range(at + 1, len(lines)) if lines[n].kind == "header"), len(lines))
    rows = [line for line in lines[at + 1 : end] if line.kind == "row"]
    places = _columns(header.cells, rows)
    if "name" not in places:
        raise header.refusal("No column holds the months' names. Head one “Month”.")
    unused = [cell for n, cell in enumerate(header.cells) if n not in places.values() and cell]
    left_out += [f"Columns: {', '.join(unused)}"] * bool(unused)
    for n, line in enumerate(lines):
        cells = {key: "".join(line.cells[place : place + 1]) for key, place in places.items()}
        within = at < n < end and line.kind == "row"
        if within and cells["name"] and not re.match(r"(?i)total\b", cells["name"]):
            given = cells.get("season", "")
            # A merged cell gives its season only to the first of its rows.
            season = "".join(seasons_in(given)[:1]) if given else season
            if given and given.lower().replace("fall", "autumn") != season:
                left_out.append(
                    f"{line.where}: the season “{given[:40]}”"
                    + f", taken as {season}" * bool(season)
                )
            days = re.sub(r"(?i) ?days?$", "", cells.get("days", "")).strip("-–—")
            name = re.sub(f"^{_PLACE}", "", cells["name"])
            yield FoundMonth(**cells | {"name": name, "days": days, "season": season})
        elif n != at:
            left_out.append(line.left_out())


def _columns(header: list[str], rows: list[Line]) -> dict[str, int]:
    """A column headed Month may hold only their numbers."""

    def is_worded(at: int) -> bool:
        cells = ["".join(row.cells[at : at + 1]) for row in rows]
        return 2 * sum(bool(re.search(r"[^\W\d]{3}", cell)) for cell in cells) > len(cells)

    keys = [_key(heading) for heading in header]
    places = {key: keys.index(key) for key in keys if key and key != "name"}
    names = [at for wanted in ("name", "") for at, key in enumerate(keys) if key == wanted]
    worded = next(filter(is_worded, names), None)
    return places if worded is None else places | {"name": worded}


def _is_a_season(line: Line) -> bool:
    return bool(re.fullmatch(rf"{SEASON}(?: months)?:?", line.text, re.IGNORECASE))


def _of_the_months(lines: list[Line]) -> list[Line]:
    """A whole page has them under "Months", or as the headings under those of the seasons."""
    for at, lead in enumerate(lines):
        if re.fullmatch(r"(?i)(?:the )?(?:twelve )?months(?: of the year)?:?", lead.text):
            lines = list(takewhile(partial(_is_under, lead), lines[at + 1 :])) or lines
            break
    levels = {line.level for line in lines if line.kind == "heading" and _is_a_season(line)}
    headed = [line for line in lines if line.kind == "heading" and line.level - 1 in levels]
    if not headed:
        return lines
    seasons = (line for line in lines if line in headed or _is_a_season(line))
    return [line._replace(kind="item") for line in seasons]


def _is_under(lead: Line, line: Line) -> bool:
    if lead.kind == "item":
        return line.kind != "heading" and line.level > lead.level
    return line.kind != "heading" or _is_a_season(line) or 0 < lead.level < line.level


def _listed(lines: list[Line], left_out: list[str]) -> Iterator[FoundMonth]:
    lines = [one for line in lines for one in _one_to_a_line(line, alone=len(lines) <= 2)]
    found = [_month(", ".join(filter(None, line.cells))) for line in lines]
    bulleted = any(line.kind == "item" for line in lines)
    figures = [bool(month.days or month.season) for month, _ in found]
    season = ""
    for at, (line, (month, rest)) in enumerate(zip(lines, found, strict=True)):
        if _is_a_season(line):
            season = seasons_in(line.text)[0]
            continue
        is_title = line.text.endswith(":") or re.search(
            r"(?i)\b(?:calendar|months|year)\b", line.text
        )
        # Among months with figures, a bare name is a festival unless it comes first, or apart.
        trails = not any(figures[at:]) and (line.opens or line.text.endswith("."))
        stray = 2 * sum(figures) >= len(lines) and (trails or not any(figures[: at + 1]))
        wordy = len(month.name) > 60 or month.name.count(" ") > 5 or not month.name
        # A list numbers its months, and may not number the festivals between them.
        is_festival = (
            any(figures[:at])
            and bool(re.search(r"(?i)[0-9] days?\W*$", line.text))
            and not (is_title or stray or re.search(r"(?i)\b(?:total|weeks?|each)\b", month.name))
        )
        if (
            (line.kind == "heading" and not month.days)
            or line.kind == "aside"
            or wordy
            or (
                line.kind != "item"
                and (bulleted or stray or is_title)
                and not (is_festival or (month.days and month.season))
            )
        ):
            left_out.append(line.left_out())
        else:
            left_out += [f"{line.where}: “{rest[:40]}”"] * bool(rest)
            yield month._replace(season=month.season or season)


def _one_to_a_line(line: Line, *, alone: bool) -> list[Line]:
    """ "Winter: Rime, Frost", or a whole year on one line."""
    if (
        line.cells[2:]
        and _is_a_season(line._replace(cells=line.cells[:1]))
        and line.cells[1][:1].isalpha()
    ):
        return [line._replace(cells=[*line.cells[1:], line.cells[0]])]
    led = re.fullmatch(rf"({SEASON}) ?[:–—-] ?(\D.*)", line.text, re.IGNORECASE)
    text = led[2] if led else ", ".join(line.cells)
    parts = [part.strip() for part in re.split(r"[,;](?![^()]*\))| and ", text) if part.strip()]
    names = all(
        _month(part)[0].name and not re.fullmatch(SEASON, part, re.IGNORECASE) for part in parts
    )
    if not (names and (led or (alone and parts[2:]))):
        return [line]
    return [line._replace(cells=[part]) for part in [*([led[1]] if led else []), *parts]]


def _month(text: str) -> tuple[FoundMonth, str]:
    """With any words that were not used. A name may hold a number or a season: "Deep Winter"."""
    text = re.sub(f"^{_PLACE}", "", text[:300])
    times = re.search(rf"(?i)({TIME})(?:[\s,;]+|\s*(?:[-–—]|to)\s*)(?:sunset:? )?({TIME})", text)
    sun = (times[1], times[2]) if times else ("", "")
    text = re.sub(r"(?i)sunrise:?", "", text.replace(times[0], ",")) if times else text
    counts = [*re.finditer(r"(?i)\b([0-9]+) ?(?:days?|d)\b", text)] or [
        *re.finditer(r"(?<![\w:.])([0-9]+)(?![\w:]|\.[0-9])", text)
    ][-1:]
    days = next((one for one in counts if text[: one.start()].strip(_PUNCTUATION)), None)
    seasons = [
        one
        for one in re.finditer(rf"(?i)(?:(?:early|mid|late|high|deep)[ -])?{SEASON}", text)
        if text[: one.start()].strip(_PUNCTUATION)
        and (
            (days and one.start() > days.start())
            or text[: one.start()].rstrip()[-1] in _PUNCTUATION
        )
    ]
    used = sorted(one.span() for one in (days, *seasons[-1:]) if one)
    name = text[: used[0][0] if used else None].strip(_PUNCTUATION.replace(")", ""))
    rest = " ".join(
        text[end:start] for (_, end), (start, _) in zip(used, [*used[1:], (300, 0)], strict=False)
    )
    name, *gloss = re.split(r": | [-–—] |, ", name, maxsplit=1)
    season = seasons_in(seasons[-1][0])[0] if seasons else ""
    unused = " ".join(part.strip(_PUNCTUATION) for part in (*gloss, rest)).strip(_PUNCTUATION)
    return FoundMonth(name, days[1] if days else "", season, *sun), unused


def as_found(month: Month) -> FoundMonth:
    sun = written_daylight(month.daylight) if month.daylight else ("", "")
    return FoundMonth(month.name, str(month.days), month.season, *sun)


def checked_month(found: FoundMonth) -> Month | dict[str, str]:
    """The month, or what is wrong with it by field."""
    errors, days = {}, 0
    if not 1 <= len(found.name.strip()) <= 60:
        errors["name"] = "Give a name of up to 60 characters."
    try:
        days = read_whole_number(found.days, 1, MOST_DAYS, unit="days")
    except ValueError as error:
        errors["days"] = str(error)
    if found.season not in SEASONS:
        errors["season"] = "Choose its season."
    lit = (found.sunrise + found.sunset).strip()
    light = checked_daylight(found.sunrise, found.sunset) if lit else None
    if isinstance(light, dict) or errors:
        return errors | (light if isinstance(light, dict) else {})
    return Month.model_validate(
        {"name": found.name, "days": days, "season": found.season, "daylight": light}
    )


def in_seasons(months: Sequence[FoundMonth], spring: int) -> list[FoundMonth]:
    """Those with no season take that of their quarter of the year, counted from the spring's."""
    days = [
        int(month.days) if re.fullmatch("[1-9][0-9]{0,2}", month.days) else 30 for month in months
    ]
    filled = []
    for at, month in enumerate(months):
        middle = (sum(days[:at]) + days[at] / 2 - sum(days[:spring])) % sum(days)
        filled.append(month._replace(season=month.season or SEASONS[int(4 * middle / sum(days))]))
    return filled
