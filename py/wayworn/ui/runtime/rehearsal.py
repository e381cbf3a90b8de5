"""Does a start's slow work ahead of time, for the snapshot that static/snapshot.js then takes."""

from collections.abc import Callable
from typing import cast

from wayworn.games import games
from wayworn.saves.storage import MemoryStorage
from wayworn.ui.runtime import loading
from wayworn.ui.runtime.controller import Controller
from wayworn.ui.runtime.device import Device


class NoDevice:
    """Does nothing that it is asked to, and answers every question with no."""

    def __getattr__(self, name: str) -> Callable[..., str]:
        return lambda *arguments: ""


def rehearse() -> None:
    """Plays and reopens each sample, and keeps none: what stays is modules and their schemas."""
    device = cast(Device, NoDevice())
    for game in games():
        storage = MemoryStorage()
        controller = Controller(storage, device)
        _play(controller, f"sample?game={game}", "Pass?count=1&unit=hour")
        while loading.unloaded(controller.app):
            loading.load_one(controller.app)
        _play(Controller(storage, device), "resize", "undo")


def _play(controller: Controller, *taps: str) -> None:
    for tap in taps:
        controller.handle(tap)
        controller.changed_regions()
        if (notice := controller.app.screen.notice) and notice.problem:
            raise RuntimeError(f"{tap}: {notice.text}")
