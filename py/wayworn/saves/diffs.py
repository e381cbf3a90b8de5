"""The way from one state's lines to another's, for undo and redo."""

from collections.abc import Callable
from typing import Any

# One item for each line wanted. A number says how far off an equal line is. A list says how much
# of the start and the end of the line in the same place to keep, and what goes between.
Diff = list[Any]
# What goes between, when it is long: new text, and the start and length of runs of the old line.
Pieces = list[str | list[int]]

# The long one finds its place in a list whose entries are much alike.
LONG_RUN, SHORT_RUN = 256, 24


def diff(have: list[str], want: list[str]) -> Diff:
    places = {line: place for place, line in enumerate(have)}
    return [
        places[line] - place if line in places else _splice(_at(have, place), line)
        for place, line in enumerate(want)
    ]


def patched(have: list[str], changes: Diff) -> list[str]:
    lines = []
    for place, change in enumerate(changes):
        if isinstance(change, int):
            lines.append(have[place + change])
        else:
            old, (start, end, between) = _at(have, place), change
            lines.append(old[:start] + _joined(old, between) + old[len(old) - end :])
    return lines


def _at(lines: list[str], place: int) -> str:
    return lines[place] if place < len(lines) else ""


def _joined(old: str, between: str | Pieces) -> str:
    if isinstance(between, str):
        return between
    return "".join(one if isinstance(one, str) else old[one[0] : sum(one)] for one in between)


def _splice(old: str, new: str) -> list[int | str | Pieces]:
    most = min(len(old), len(new))
    start = _longest(most, lambda size: old.startswith(new[:size]))
    end = _longest(most - start, lambda size: old.endswith(new[-size:]))
    between = new[start : len(new) - end]
    return [start, end, between if len(between) < LONG_RUN else _pieces(old, between)]


def _pieces(old: str, new: str) -> Pieces:
    """Whatever lies between two changes, or has only moved, is named and not repeated."""
    pieces: Pieces = []
    done = at = 0
    while at + SHORT_RUN <= len(new):
        if not (run := _run(old, new, at)):
            at += SHORT_RUN
            continue
        pieces += [new[done:at], run]
        done = at = at + run[1]
    return [piece for piece in (*pieces, new[done:]) if piece]


def _run(old: str, new: str, at: int) -> list[int] | None:
    """Where in `old` the text from `at` on is found, and how much of it."""
    if (short := old.find(new[at : at + SHORT_RUN])) < 0:
        return None
    start = max(short, old.find(new[at : at + LONG_RUN], short))
    most = min(len(old) - start, len(new) - at)
    return [start, _longest(most, lambda size: old.startswith(new[at : at + size], start))]


def _longest(most: int, shared: Callable[[int], bool]) -> int:
    least = 0
    while least < most:
        size = (least + most + 1) // 2
        least, most = (size, most) if shared(size) else (least, size - 1)
    return least
