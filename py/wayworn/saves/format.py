"""The format's version, and the way up from older ones."""

from collections.abc import Callable
from copy import deepcopy
from importlib import import_module
from typing import Any

VERSION = 3


def _migration(to: int) -> Callable[[Any], Any]:
    """Its package is imported on first use, since most starts do not need it."""

    def migrated(old: Any) -> Any:
        campaign = deepcopy(old)
        for step in import_module(f"wayworn.saves.to_format_{to}").STEPS:
            step(campaign)
        return campaign

    return migrated


# MIGRATIONS[n] takes a campaign, as plain JSON values, from format n to format n + 1.
MIGRATIONS = {older: _migration(older + 1) for older in range(1, VERSION)}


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
