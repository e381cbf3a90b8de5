"""Long calculations are generators, so that the page can show progress and drop them midway."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Work = Generator[float, None, T]  # yields its progress from 0 to 1, and returns its result


def finish(work: Work[T]) -> T:
    """Runs it to the end at once."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def share(work: Work[T], start: float, end: float) -> Work[T]:
    """Runs it as one part of a larger piece of work."""
    while True:
        try:
            progress = next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield min(end, start + (end - start) * progress)
