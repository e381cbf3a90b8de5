"""The journal for people: as Markdown, as CSV, and searched."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator

from wayworn.core.clock import time_of
from wayworn.core.rulings import Ruling
from wayworn.journal import day_lines, record_of, sentence, working
from wayworn.journal.chronicle import each_day
from wayworn.party.day_record import DayRecord
from wayworn.saves.reading import log, to_date
from wayworn.saves.save import Save

DAY_COLUMNS = ("Date", "Weather", "From", "To", "Distance", "Unit", "Met", "Miles besides")
_MARKUP = re.compile(r"[\\`*_\[\]<>|~#&$@]|:(?=//)|(?<=www)\.", re.IGNORECASE)
# Spreadsheets in East Asian locales take the full-width signs for formulas too.
_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r]")


def as_markdown(save: Save, *, secrets: bool = True) -> str:
    lines = [f"# {_plain(save.campaign.name)}"]
    turns = save.campaign.settings.has_turns
    for day in reversed([*each_day(to_date(save, secrets=secrets))]):
        summary = day_lines.line("", day.records)
        entries = [one for one in day.rulings if not record_of(one)]
        if summary or entries:
            lines += ["", f"## {day.title}", *["", _paragraph(summary)] * bool(summary)]
            lines += [""] * bool(entries)
        for ruling in entries:
            why = [*map(working, ruling.rolls), ruling.rule, *["secret"] * ruling.secret]
            words = f"{sentence(ruling, turns=turns)} ({'; '.join(why)})"
            lines.append(f"- **{time_of(ruling.at)}** {_plain(words)}")
    return "\n".join(lines) + "\n"


def as_csv(save: Save, *, secrets: bool = True) -> str:
    """It starts with a byte order mark, without which Excel garbles accents."""
    out, turns = io.StringIO(), save.campaign.settings.has_turns
    sheet = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    columns = ["Day", "Time", "Who", "What happened", "Rolls", "Rule", *["Secret"] * secrets]
    sheet.writerow([*columns, *DAY_COLUMNS])
    for day, ruling in reversed([*log(save, secrets=secrets)]):
        record, rolls = record_of(ruling), "; ".join(map(working, ruling.rolls))
        who = record.group if record else ruling.who
        cells: list[str | float] = [who, sentence(ruling, turns=turns), rolls, ruling.rule]
        cells += ["yes" if ruling.secret else ""] * secrets
        cells += _day_cells(record) if record else [""] * len(DAY_COLUMNS)
        sheet.writerow([day, time_of(ruling.at), *map(_inert, cells)])
    return "\ufeff" + out.getvalue()


def _day_cells(record: DayRecord) -> list[str | float]:
    start = day_lines.spot(record.start, record.beyond_start)
    end = "Lost" if record.lost else day_lines.spot(record.end, record.beyond_end)
    met = "; ".join(record.secret_met) or day_lines.met([record])
    distance, besides = round(record.distance, 2), round(record.other_distance, 2)
    return [record.date, record.weather, start, end, distance, record.unit, met, besides or ""]


def search(save: Save, query: str, *, secrets: bool = True) -> Iterator[tuple[int, Ruling]]:
    """Entries with every word of the query, whatever its case or accents. Lazy, newest first."""
    # "day 3" is one term: apart, its words would match any entry with a 3 in it.
    asked = _folded(query)
    days = {int(day) for day in re.findall(r"\bday ([0-9]{1,9})\b", asked)}
    words = re.sub(r"\bday [0-9]{1,9}\b", "", asked).split()
    turns = save.campaign.settings.has_turns
    for day, ruling in log(save, secrets=secrets):
        if days and day not in days:
            continue
        when = f"Day {day}, {time_of(ruling.at)}"
        said = [when, ruling.rule, ruling.who, sentence(ruling, turns=turns)]
        text = _folded(" ".join([*said, *map(working, ruling.rolls)]))
        if all(word in text for word in words):
            yield day, ruling


def _paragraph(text: str) -> str:
    """A name at the start of a line could open a list."""
    return f"*{_plain(text)}*"


def _plain(text: str) -> str:
    """On one line, since the start of a new one could open a list or a heading."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _inert(cell: str | float) -> str | float:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
