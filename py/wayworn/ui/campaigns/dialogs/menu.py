"""The menu."""

import htpy as h
from htpy import Node

from wayworn.ui.campaigns.dialogs.backups import backup_status
from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.widgets import hint, show, tap
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog, Notice

KEYS = (
    "Keys: R round, {turn}H hour, C camp, P any span, F fight, G carry on, Z undo, Y redo, "
    "W travel for the day, N next leg, O odds, J journal, A add, S scene, D the day, M menu."
)


@dialog("menu")
def menu(app: App, dialog: Dialog) -> Content:
    def opens(label: str, name: str, **args: object) -> Node:
        return tap(label, show(name, instead=1, **args))

    # What they enter while lost is kept apart, and that must not show here.
    chart, placed = app.campaign.map, (one.travel.believed for one in app.campaign.groups)
    has_their_map = bool(chart.entered or chart.revealed or any(placed))
    groups = {
        "The journey": [
            opens("Plan a route", "route"),
            opens("Map", "map"),
            opens("Open a map key", "key"),
            opens("Journal", "journal"),
            opens("Lights and timers", "timers"),
        ],
        "The party": [
            opens("Add a member", "member", kind="character"),
            opens("Paste or open a party", "paste"),
            opens("Split the party", "split"),
            opens("Watches", "rota"),
            opens("Stores", "stores"),
        ],
        "For the players": [
            tap("Show secrets" if app.hides_secrets else "Hide secrets", "secrets"),
            tap("Players' window", "players-window"),
            has_their_map and tap("Their map, as a picture", "share-map"),
            opens("Last time", "recap"),
            opens("Party sheet", "party-sheet"),
        ],
        "This campaign": [
            opens("Settings", "settings"),
            opens("The rules", "rules"),
            opens("Backups", "backups"),
            opens("Save or open a setting", "setting-file"),
            opens("Send to a device", "send"),
            tap("Campaigns", "leave"),
        ],
    }
    return Content(
        app.campaign.name,
        [
            [
                h.section(".menu", aria_label=title)[h.h3[title], h.div(".taps.even")[buttons]]
                for title, buttons in groups.items()
            ],
            hint(backup_status(app.save)),
            h.p(".hint.keys")[KEYS.format(turn="T turn, " * app.turns)],
        ],
    )


@handler("players-window")
def players_window(app: App, fields: Fields) -> None:
    if app.device.openPlayers(app.save.id):
        app.screen.close_dialogs()
    else:
        text = "The browser blocked the window. Allow pop-ups for this page, and try again."
        app.screen.notice = Notice(text, problem=True)


@handler("share-map")
def share_map(app: App, fields: Fields) -> None:
    app.device.shareMap(app.save.id)


@handler("secrets")
def toggle_secrets(app: App, fields: Fields) -> None:
    app.hides_secrets = not app.hides_secrets
    app.screen.close_dialogs()
    if not app.repository.prefs.set("secrets", "hidden" if app.hides_secrets else "shown"):
        text = "Storage is full or blocked, so that holds only in this tab, until it closes."
        app.screen.notice = Notice(text, problem=True)
