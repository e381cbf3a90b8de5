"""Joining a journal that lacks its beginning to the one already on this device."""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import blake2b
from itertools import islice

from wayworn.core.packing import Damaged
from wayworn.saves import taps
from wayworn.saves.chunks import Journal

MARKED_TAPS = 3
ELSEWHERE = "Any play on another device at this point was left out of the link."


def mark(lines: Iterable[str]) -> str:
    """Tells one place in a journal from others, given the lines up to it, newest first."""
    return blake2b("\n".join(islice(lines, MARKED_TAPS)).encode(), digest_size=4).hexdigest()


def grafted(here: Journal, note: str, lines: list[str], now: int, left_out: int) -> Journal:
    """The journal here as far as it is the newcomer's past, and then the newcomer's `lines`.

    `note` stands for what the newcomer lacks: `left_out` entries, if a link has said how many.
    """
    mine, facts = list(here.lines()), taps.rulings_of(note)[0].facts
    start = next((index for index, line in enumerate(lines) if line != "[]"), len(lines))
    begins = taps.rulings_of(lines[start])[0].at if lines[start:] else now
    if lines[start:] and lines[start] in mine:
        return _joined(here, mine.index(lines[start]) + 1, lines[start:], note)
    if "after" in facts:
        marks = (mark(mine[back : back + MARKED_TAPS]) for back in range(len(mine)))
        since = next((back for back, each in enumerate(marks) if each == facts["after"]), None)
    else:
        since = _counted_back(mine, left_out, begins)
    if since is not None:
        return _joined(here, since, lines, note)
    # The two have parted at an unknown point, but what is later than the newcomer is not its past.
    since = next((back for back, line in enumerate(mine) if _ends_by(line, begins)), len(mine))
    from_a_link = left_out or "after" in facts
    gap = taps.gap(ELSEWHERE, begins) if from_a_link and mine[since:] else note
    return _joined(here, since, [gap, *lines], note)


def _counted_back(mine: list[str], entries: int, now: int) -> int | None:
    """Links of older formats have no mark. Their count and their time must both fit."""
    if not entries:
        return None
    for back in reversed(range(len(mine))):
        entries -= taps.count(mine[back])
        if entries <= 0:
            later = (one.at for line in mine[:back] for one in taps.rulings_of(line))
            fits = _ends_by(mine[back], now) and min(later, default=now) >= now
            return back if fits and not entries else None
    return None


def _ends_by(line: str, now: int) -> bool:
    return max((ruling.at for ruling in taps.rulings_of(line)), default=now + 1) <= now


def _joined(here: Journal, abandoned: int, lines: list[str], note: str) -> Journal:
    with suppress(Damaged):
        return here.without(abandoned).extended(lines)
    return Journal(here.key_space).extended([note, *lines])
