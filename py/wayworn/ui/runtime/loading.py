"""In a start with no snapshot, dialogs load after the first paint, a module at a time."""

import sys
from collections.abc import Container
from importlib import import_module

from wayworn.ui.games import by_package
from wayworn.ui.runtime.app import App

# In the order that they are likely to be wanted.
COMMON = (
    "journey.dialogs.halts",
    "party.dialogs.manage",
    "journey.dialogs.time",
    "campaigns.dialogs.menu",
    *(f"journey.dialogs.{name}" for name in ("scene", "day", "journal")),
    *(f"party.dialogs.{name}" for name in ("stores", "timers", "member", "fights")),
    "odds.dialogs.odds",
    "journey.dialogs.route",
    *(f"map.dialogs.{name}" for name in ("choosing", "full", "editing", "keys")),
    *(f"party.dialogs.{name}" for name in ("outfit", "party", "paste")),
    *(f"campaigns.dialogs.{name}" for name in ("rules", "settings")),
    *(f"journey.dialogs.{name}" for name in ("journey_tables", "lands", "calendar")),
    *(f"journey.dialogs.{name}_tables" for name in ("encounter", "weather")),
    *(f"campaigns.dialogs.{name}" for name in ("backups", "deleting", "setting_files", "sharing")),
    "journey.dialogs.long_tap",
    "campaigns.welcome",
)


def unloaded(app: App) -> list[str]:
    games = by_package(app.play.rules) if app.in_play else {}
    own = (f"{package}.{name}" for package, screen in games.items() for name in screen.dialogs)
    modules = (*own, *(f"wayworn.ui.{name}" for name in COMMON))
    return [module for module in modules if module not in sys.modules]


def load_one(app: App) -> None:
    for module in unloaded(app)[:1]:
        import_module(module)


def load_until(app: App, name: str, table: Container[str]) -> None:
    """Until a dialog or a handler of that name is registered, or all are."""
    while name not in table and unloaded(app):
        load_one(app)
