"""The way from one state's lines to another's, for undo and redo."""

from collections.abc import Callable
from typing import Any

# One item for each line wanted. A number says how far off an equal line is. A list says how much
# of the start and the end of the line in the same place to keep, and what goes between.
Diff = list[Any]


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
            lines.append(old[:start] + between + old[len(old) - end :])
    return lines


def _at(lines: list[str], place: int) -> str:
    return lines[place] if place < len(lines) else ""


def _splice(old: str, new: str) -> list[int | str]:
    most = min(len(old), len(new))
    start = _longest(most, lambda size: old.startswith(new[:size]))
    end = _longest(most - start, lambda size: old.endswith(new[-size:]))
    return [start, end, new[start : len(new) - end]]


def _longest(most: int, shared: Callable[[int], bool]) -> int:
    least = 0
    while least < most:
        size = (least + most + 1) // 2
        least, most = (size, most) if shared(size) else (least, size - 1)
    return least
