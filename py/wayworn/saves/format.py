"""The format's version, and the way up from older ones."""

from collections.abc import Callable
from typing import Any

VERSION = 2


def _to_format_2(campaign: Any) -> Any:
    from wayworn.saves.to_format_2 import migrated  # noqa: PLC0415  Most starts do not need it.

    return migrated(campaign)


# MIGRATIONS[n] takes a campaign, as plain JSON values, from format n to format n + 1.
MIGRATIONS: dict[int, Callable[[Any], Any]] = {1: _to_format_2}


class Unreadable(Exception):
    """A save, file or link that cannot be used. Its text says why, to the referee."""


class Newer(Unreadable):
    """Whole, as far as anyone here can tell, but written by a later Wayworn."""


def checked_version(version: object, what: str) -> int:
    if type(version) is not int or version < 1:
        raise Unreadable(f"This {what} is damaged: it does not say which format it is in.")
    if version > VERSION:
        raise Newer(f"This {what} is from a newer version of Wayworn. Update the app to open it.")
    return version


def upgraded(campaign: Any, version: int) -> Any:
    for older in range(version, VERSION):
        campaign = MIGRATIONS[older](campaign)
    return campaign
