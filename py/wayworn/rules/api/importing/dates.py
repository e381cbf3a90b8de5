"""Spreadsheets turn 18/03, 5/8 and 1-1 into dates. The two numbers survive, but not their order."""

import re

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
ADVICE = "The spreadsheet made this a date. Type the value again."

_NAMED = re.compile(r"(?:([0-9]{1,2})[-. /]{1,2})?([a-z]{3,9})(?:[-. /]{1,2}([0-9]{1,2}))?")
_YEAR_FIRST = re.compile(r"[0-9]{4}[-/]([0-9]{1,2})[-/]([0-9]{1,2})(?:[ t]00:00(?::00)?)?")
_YEAR_LAST = re.compile(r"([0-9]{1,2})[-/.]([0-9]{1,2})[-/.](?:19|20)[0-9]{2}")


def undated(text: str) -> tuple[int, int] | None:
    """The numbers behind 8-May or Dec-20, the smaller first."""
    named = _NAMED.fullmatch(text)
    if named and named[2][:3] in MONTHS and (named[1] or named[3]):
        pair = MONTHS.index(named[2][:3]) + 1, int(named[1] or named[3])
    elif full := _YEAR_FIRST.fullmatch(text) or _YEAR_LAST.fullmatch(text):
        pair = int(full[1]), int(full[2])
    else:
        return None
    return min(pair), max(pair)


def may_be_a_month(text: str) -> bool:
    """12/20 can become 1 December 2020, and then cannot be told from 1/12."""
    pair = undated(text)
    return bool(pair and pair[0] == 1 and len(re.findall(r"[0-9]+|[a-z]+", text)) > 2)


def undone(text: str) -> str:
    return f"The spreadsheet made this the date “{text.title()}”; it is changed back."
