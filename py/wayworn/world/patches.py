"""A set of hexes as text, so that a well-trodden map adds next to nothing to each tap.

It lists runs down a column: "6.5-8 7.5-5".
"""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from wayworn.world.hexes import Hex

MOST_IN_A_PATCH = 30_000  # a map, and what is known of those that it replaced


@lru_cache(maxsize=8)
def hexes_in(patch: str) -> frozenset[Hex]:
    return frozenset(
        Hex(column, row) for column, first, last in _runs(patch) for row in range(first, last + 1)
    )


def patch_of(hexes: Iterable[Hex]) -> str:
    return _written((column, row, row) for column, row in hexes)


def holds(patch: str, at: Hex) -> bool:
    _, column, _ = _around(patch, at)
    return any(first <= at.row <= last for _, first, last in _runs(" ".join(column)))


def with_hex(patch: str, at: Hex) -> str:
    before, column, after = _around(patch, at)
    runs = _written([*_runs(" ".join(column)), (at.column, at.row, at.row)])
    return " ".join([*before, runs, *after])


def _around(patch: str, at: Hex) -> tuple[list[str], list[str], list[str]]:
    """A step need not read more than one column."""
    runs = patch.split()
    start, end = (
        bisect_left(runs, column, key=lambda run: int(run.partition(".")[0]))
        for column in (at.column, at.column + 1)
    )
    return runs[:start], runs[start:end], runs[end:]


def _runs(patch: str) -> list[tuple[int, int, int]]:
    numbers = map(int, patch.replace(".", " ").replace("-", " ").split())
    return list(zip(numbers, numbers, numbers, strict=True))


def _written(runs: Iterable[tuple[int, int, int]]) -> str:
    joined: list[list[int]] = []
    for column, first, last in sorted(runs):
        if joined and joined[-1][0] == column and first <= joined[-1][2] + 1:
            joined[-1][2] = max(joined[-1][2], last)
        else:
            joined.append([column, first, last])
    return " ".join(f"{column}.{first}-{last}" for column, first, last in joined)


@lru_cache(maxsize=8)
def _checked(patch: str) -> str:
    if sum(abs(last - first) + 1 for _, first, last in _runs(patch)) > MOST_IN_A_PATCH:
        raise ValueError(f"A campaign keeps track of at most {MOST_IN_A_PATCH:,} hexes.")
    return patch


_RUN = r"[0-9]{1,3}\.[0-9]{1,3}-[0-9]{1,3}"
Patch = Annotated[
    str, StringConstraints(pattern=f"^({_RUN}( {_RUN})*)?$"), AfterValidator(_checked)
]
