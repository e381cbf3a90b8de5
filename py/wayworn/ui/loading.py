"""Dialogs load after the first paint, a module at a time, because players wait for start-up."""

import sys
from collections.abc import Container
from importlib import import_module

from wayworn.ui.app import App
from wayworn.ui.games import packages

COMMON = (
    "halts", "manage", "time", "menu", "scene", "day", "stores", "timers", "journal", "member",
    "fights", "odds", "route", "outfit", "party", "paste", "rules", "settings", "journey_tables",
    "lands", "backups", "deleting", "sharing", "long_tap",
)  # fmt: skip


def unloaded(app: App) -> list[str]:
    games = packages(app.play.rules) if app.in_play else ()
    own = (f"{game.__name__}.{name}" for game in games for name in getattr(game, "DIALOGS", ()))
    modules = (*own, *(f"wayworn.ui.dialogs.{name}" for name in COMMON), "wayworn.ui.welcome")
    return [module for module in modules if module not in sys.modules]


def load_one(app: App) -> None:
    for module in unloaded(app)[:1]:
        import_module(module)


def load_until(app: App, name: str, table: Container[str]) -> None:
    """Until a dialog or a handler of that name is registered, or all are."""
    while name not in table and unloaded(app):
        load_one(app)
