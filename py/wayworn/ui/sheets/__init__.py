"""The dialogs. Importing a module registers its sheets and actions with `routes`."""

from wayworn.ui.sheets import (
    backups,
    beasts,
    fights,
    halts,
    heroes,
    journal,
    journeys,
    manage,
    member,
    menu,
    odds,
    party,
    paste,
    route,
    rules,
    scene,
    settings,
    sharing,
    stores,
    time,
    timers,
)

__all__ = [
    "backups", "beasts", "fights", "halts", "heroes", "journal", "journeys", "manage", "member",
    "menu", "odds", "party", "paste", "route", "rules", "scene", "settings", "sharing", "stores",
    "time", "timers",
]  # fmt: skip
