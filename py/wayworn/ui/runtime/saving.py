"""The banners that say when play is not safely kept."""

import htpy as h
from htpy import Node

from wayworn.core.clock import HOUR
from wayworn.core.text import MOST_BYTES
from wayworn.journal import when
from wayworn.saves import upkeep
from wayworn.saves.save import TROUBLE
from wayworn.ui.kit.controls import file_picker
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.widgets import do, show, tap, taps
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import handler


def _banner(text: str, *buttons: Node, urgent: bool = False) -> Node:
    return h.div(
        class_=["banner", {"alert": urgent}], role=urgent and "alert", data_transient=True
    )[h.p[text], taps(*buttons)]


def share_button(app: App) -> Node:
    return tap("Share a backup", do("export", share="yes")) if app.device.canShareFiles() else None


def check_picker() -> Node:
    return file_picker("Check the file", "check-backup", MOST_BYTES)


def keeping(app: App) -> Node:
    unsaved = _unsaved(app)
    reminder = _reminder(app) if app.in_play and not unsaved else None
    return [_forked(app), _rescued(app), unsaved, reminder]


def _rescued(app: App) -> Node:
    return [
        _banner(
            "This browser had play that it could not reach when Wayworn started. "
            f"It is kept as {save.campaign.name}, at {when(save.campaign.now)}.",
            tap("Open it", do("open", id=save.id)),
            tap("Got it", "dismiss-rescued"),
            urgent=True,
        )
        for save in app.repository.rescued
        if app.repository.summary(save.id)
    ]


@handler("dismiss-rescued")
def dismiss_rescued(app: App, fields: Fields) -> None:
    app.repository.rescued.clear()


def _forked(app: App) -> Node:
    if not (names := " and ".join(save.campaign.name for save in app.repository.forked)):
        return None
    text = f"Another tab changed a campaign that had unsaved play here. Yours goes on as {names}."
    return _banner(text, tap("Got it", "dismiss-forks"), urgent=True)


@handler("dismiss-forks")
def dismiss_forks(app: App, fields: Fields) -> None:
    app.repository.forked.clear()


def _unsaved(app: App) -> list[Node]:
    unsaved, banners = app.repository.unsaved(), []
    others = [save for save in unsaved if not (app.in_play and save is app.save)]
    if others != unsaved or app.device.isUnkept():
        ways = tap("Save a backup", "export"), tap("Make room", show("backups"))
        banners.append(_banner(TROUBLE, *ways * app.in_play, urgent=True))
    if others:
        names = " and ".join(save.campaign.name for save in others)
        text = f"Storage is full or blocked, so play is not being saved in {names}."
        first = tap(f"Open {others[0].campaign.name}", do("open", id=others[0].id))
        banners.append(_banner(f"{text} It is lost if this page closes.", first, urgent=True))
    return banners


def _reminder(app: App) -> Node:
    if app.nearly_full:
        return _banner("This browser's storage is nearly full.", tap("Make room", show("backups")))
    if not upkeep.backup_due(app.save):
        return None
    later, began = tap("Not now", "snooze"), upkeep.download_age(app.save)
    if began is not None and began < HOUR:
        text = "Did the backup arrive? It counts once Wayworn has read it back."
        again = share_button(app) or tap("Save it again", "export")
        return _banner(text, check_picker(), again, later)
    text = "Without a backup, this campaign lives only in this browser."
    return _banner(text, tap("Save a backup", "export"), later)
