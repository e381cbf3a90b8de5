"""The banners that say when play is not safely kept."""

import htpy as h
from htpy import Node

from wayworn.core.clock import HOUR
from wayworn.saves import upkeep
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.widgets import do, show, tap, taps
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import handler


def _banner(text: str, *buttons: Node, urgent: bool = False) -> Node:
    return h.div(
        class_=["banner", {"alert": urgent}], role=urgent and "alert", data_transient=True
    )[h.p[text], taps(*buttons)]


def keeping(app: App) -> Node:
    reminder = _reminder(app) if app.in_play and not app.repository.unsaved() else None
    return [_forked(app), _unsaved(app), reminder]


def _forked(app: App) -> Node:
    if not (names := " and ".join(save.campaign.name for save in app.repository.forked)):
        return None
    text = f"Another tab changed a campaign that had unsaved play here. Yours goes on as {names}."
    return _banner(text, tap("Got it", "dismiss-forks"), urgent=True)


@handler("dismiss-forks")
def dismiss_forks(app: App, fields: Fields) -> None:
    app.repository.forked.clear()


def _unsaved(app: App) -> Node:
    banners, others = [], []
    for save in app.repository.unsaved():
        if app.in_play and save is app.save:
            ways = tap("Save a backup", "export"), tap("Make room", show("backups"))
            banners.append(_banner(save.trouble or "", *ways, urgent=True))
        else:
            others.append(save)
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
        from wayworn.ui.campaigns.dialogs.backups import check_picker

        text = "Did the backup arrive? It counts once Wayworn has read it back."
        return _banner(text, check_picker(), tap("Save it again", "export"), later)
    text = "Without a backup, this campaign lives only in this browser."
    return _banner(text, tap("Save a backup", "export"), later)
