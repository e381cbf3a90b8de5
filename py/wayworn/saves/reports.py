"""The journal for people: as Markdown, as CSV, and searched."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby

from wayworn.clock import day_of, time_of
from wayworn.journal import public, sentence, when, working
from wayworn.rulings import Ruling
from wayworn.saves.save import Save

_MARKUP = re.compile(r"[\\`*_\[\]<>|~#&$@]|:(?=//)|(?<=www)\.", re.IGNORECASE)
# Spreadsheets in East Asian locales take the full-width signs for formulas too.
_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r]")


def as_markdown(save: Save, *, secrets: bool = True) -> str:
    lines = [f"# {_plain(save.campaign.name)}"]
    turns = save.campaign.settings.has_turns
    for day, rulings in groupby(_in_order(save, secrets), key=lambda ruling: day_of(ruling.at)):
        lines += ["", f"## Day {day}", ""]
        for ruling in rulings:
            why = [*map(working, ruling.rolls), ruling.rule, *["secret"] * ruling.secret]
            words = f"{sentence(ruling, turns=turns)} ({'; '.join(why)})"
            lines.append(f"- **{time_of(ruling.at)}** {_plain(words)}")
    return "\n".join(lines) + "\n"


def as_csv(save: Save, *, secrets: bool = True) -> str:
    """It starts with a byte order mark, without which Excel garbles accents."""
    out, turns = io.StringIO(), save.campaign.settings.has_turns
    sheet = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerow(["Day", "Time", "Who", "What happened", "Rolls", "Rule", *["Secret"] * secrets])
    for ruling in _in_order(save, secrets):
        rolls = "; ".join(map(working, ruling.rolls))
        cells = [ruling.who, sentence(ruling, turns=turns), rolls, ruling.rule]
        cells += ["yes" if ruling.secret else ""] * secrets
        sheet.writerow([day_of(ruling.at), time_of(ruling.at), *map(_inert, cells)])
    return "\ufeff" + out.getvalue()


def search(save: Save, query: str, *, secrets: bool = True) -> Iterator[Ruling]:
    """Entries with every word of the query, whatever its case or accents. Lazy, newest first."""
    # "day 3" is one term: apart, its words would match any entry with a 3 in it.
    asked = _folded(query)
    days = {int(day) for day in re.findall(r"\bday ([0-9]{1,9})\b", asked)}
    words = re.sub(r"\bday [0-9]{1,9}\b", "", asked).split()
    turns = save.campaign.settings.has_turns
    for ruling in _shown(save, secrets):
        if days and day_of(ruling.at) not in days:
            continue
        said = [when(ruling.at), ruling.rule, ruling.who, sentence(ruling, turns=turns)]
        text = _folded(" ".join([*said, *map(working, ruling.rolls)]))
        if all(word in text for word in words):
            yield ruling


def _shown(save: Save, secrets: bool) -> Iterable[Ruling]:
    return save.rulings() if secrets else public(save.rulings())


def _in_order(save: Save, secrets: bool) -> list[Ruling]:
    return list(_shown(save, secrets))[::-1]


def _plain(text: str) -> str:
    """On one line, since the start of a new one could open a list or a heading."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _inert(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
