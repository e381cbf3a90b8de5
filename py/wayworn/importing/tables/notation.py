"""How people write a roll, and name a table's dice."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from wayworn.rules.api.importing import dates

LOWEST, HIGHEST = -1, 10**6  # the open ends of "3 or less" and "6+"
_N = r"[0-9]{1,5}"
_SPAN = (
    rf"{_N} ?(?:[-\u2010-\u2014−~]{{1,2}}|\.\.\.?|…|to|thru|through) ?{_N}|(?:[<>≤≥]=?|up to) ?{_N}"
    rf"|{_N}(?: ?\+(?![0-9])| (?:or|and) (?:less|lower|under|below|more|higher|over|above|up)\b)?"
)
_ROLL = rf"(?:{_SPAN})(?:(?:, ?| ?[&/] ?|,? (?:or|and) )(?:{_SPAN})){{0,19}}"
_ALONE = re.compile(rf"(?i)[(\[]?({_ROLL}|{_N} ?[-–])%?[)\]]?[.:]?")
_LEADING = re.compile(
    rf"(?i)[(\[]?({_ROLL})(?:([)\]][.:]?|[.:](?![0-9])|[,;](?![0-9]))\s*|(\s*[-–—=→]>?)\s+|\s+"
    r"|(?-i:(?=[A-Z][a-z ])))"
    r"(?:[-–—:=→]\s+)?(\S.*)",
    re.DOTALL,
)
_TRAILING = re.compile(rf"(?i)(.*?[^\s\d,:-])[\s:,–—-]+[(\[]?({_ROLL})[)\]]?")
_DIE = r"[0-9]{0,2}[dw](?:[0-9]{1,5}|%)"
_DICE = re.compile(
    rf"(?i)(?<![\w+])({_DIE}(?: ?\+ ?{_DIE})*)( ?[-+] ?[0-9]+(?!\w))?(?-i:(?![a-z0-9_]))"
)


class Span(NamedTuple):
    low: int
    high: int


class Numbered(NamedTuple):
    roll: str
    mark: str  # the punctuation after it
    text: str

    @property
    def is_bare(self) -> bool:
        """So that it might be a count: "2 bears"."""
        return not self.mark and self.roll.isdigit() and self.roll[0] != "0"


@lru_cache(maxsize=4096)
def spans_of(cell: str) -> tuple[Span, ...]:
    """Empty unless the whole cell is a roll. A last 0 or 00 is taken as the next power of ten."""
    if len(cell) > 100:
        return ()
    if pair := dates.undated(cell.lower()):  # A spreadsheet makes 1-3 the third of January.
        return (Span(*pair),)
    found = _ALONE.fullmatch(re.sub(r"^'|(?<=[0-9])\.00?$", "", cell))  # as some exports have it
    if found and re.fullmatch(rf"{_N} ?[-–]", found[1]):
        return (Span(LOWEST, int(found[1][:-1])),)
    return tuple(map(_span, re.findall(_SPAN, found[1].lower()))) if found else ()


def _span(text: str) -> Span:
    written = re.findall("[0-9]+", text)
    low, high = int(written[0]), int(written[-1])
    if not high and (written[1:] or len(written[0]) > 1):
        high = 10 ** max(len(written[-1]), len(str(low)))
        low = low if written[1:] else high
    if written[1:]:
        return Span(low, high)
    if re.search(r"[<≤]|up to|less|lower|under|below", text):
        return Span(LOWEST, high - ("<" in text and "=" not in text))
    if re.search(r"[>≥+a-z]", text):
        return Span(low + (">" in text and "=" not in text), HIGHEST)
    return Span(low, high)


def numbered(text: str) -> Numbered | None:
    """A line that opens with a roll, or with what may be one."""
    found = None if spans_of(text) else _LEADING.fullmatch(text)
    if not found or re.search(r"[0-9],[0-9]{3}", found[1]):
        return None
    roll, mark, rest = found[1], (found[2] or found[3] or "").strip(), found[4]
    # In "3 - 2 bears" and "3, 2 bears", the second number is a count.
    pair = None if mark else re.fullmatch(r"([0-9]+)( [-–—] |, )([0-9]+)", roll)
    if pair and 0 < int(pair[3]) <= int(pair[1]):
        return Numbered(pair[1], pair[2].strip(), f"{pair[3]} {rest}")
    return Numbered(roll, mark, rest)


def numbered_last(text: str) -> Numbered | None:
    found = _TRAILING.fullmatch(text) if len(text) < 300 else None
    return Numbered(found[2], "", found[1]) if found else None


def follows(before: int, low: int) -> bool:
    """Also from 16 to 21 on d66, and from 9 to the 0 of a d10."""
    return (
        low == before + 1
        or (before % 10 == 6 and low == before + 5 > 11)
        or (before, low) == (9, 0)
    )


def steps_in(rolls: list[str]) -> int:
    """How many of these rolls run on from another, as they stand or once they are in order."""
    spans = [span for roll in rolls for span in spans_of(roll)]
    return max(
        sum(follows(one.high, other.low) for one, other in pairwise(order))
        for order in (spans, sorted(spans))
    )


def is_a_run(rolls: list[str]) -> bool:
    """Mostly, so that a table with a slip in it is refused and not taken for something else."""
    return 2 * steps_in(rolls) >= max(1, len(rolls) - 1)


def climbs(rolls: list[str]) -> bool:
    spans = [span for roll in rolls for span in spans_of(roll)]
    return all(
        one.high < other.low or follows(one.high, other.low) for one, other in pairwise(spans)
    )


class Named(NamedTuple):
    text: str
    sides: tuple[int, ...]
    digits: bool
    modified: bool


def dice_named(text: str) -> list[Named]:
    text = re.sub(
        r"(?i)\bd6 ?[,/x×&]? ?d6\b", "d66", re.sub(r"(?i)\bpercentile\b", "d%", text[:500])
    )
    named = []
    for found in _DICE.finditer(text):
        kinds = re.findall(r"([0-9]*)[dw]([0-9]+|%)", found[1].lower())
        each = [(int(count or 1), int(sides.replace("%", "0")) or 100) for count, sides in kinds]
        sides = tuple(sides for count, sides in each for _ in range(count))
        digits = sides == (66,)
        named.append(Named(found[0], (6, 6) if digits else sides, digits, bool(found[2])))
    return named


def without_dice(text: str) -> str:
    return _DICE.sub(" ", text)
