"""The dialogs. Importing a module registers its dialogs and handlers with `routes`."""

from wayworn.ui.dialogs import (
    backups,
    fights,
    halts,
    journal,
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
    "backups", "fights", "halts", "journal", "manage", "member",
    "menu", "odds", "party", "paste", "route", "rules", "scene", "settings", "sharing", "stores",
    "time", "timers",
]  # fmt: skip
