"""The menu."""

import htpy as h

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
    dialogs = {
        "Journal": "journal",
        "Stores": "stores",
        "Paste or open a party": "paste",
        "Split the party": "split",
        "Watches": "rota",
        "Lights and timers": "timers",
        "Last time": "recap",
        "Map": "map",
        "The rules": "rules",
        "Settings": "settings",
        "Backups": "backups",
        "Send to a device": "send",
        "Party sheet": "party-sheet",
    }
    secrets = "Show secrets" if app.hides_secrets else "Hide secrets"
    return Content(
        app.campaign.name,
        [
            h.div(".grid.two")[
                tap("Add a member", show("member", kind="character", instead=1)),
                tap("Plan a route", show("route", instead=1)),
                [tap(label, show(name, instead=1)) for label, name in dialogs.items()],
                tap(secrets, "secrets"),
                tap("Campaigns", "leave"),
            ],
            hint(backup_status(app.save)),
            h.p(".hint.keys")[KEYS.format(turn="T turn, " * app.turns)],
        ],
    )


@handler("secrets")
def toggle_secrets(app: App, fields: Fields) -> None:
    app.hides_secrets = not app.hides_secrets
    app.screen.close_dialogs()
    if not app.repository.prefs.set("secrets", "hidden" if app.hides_secrets else "shown"):
        text = "Storage is full or blocked, so that holds only in this tab, until it closes."
        app.screen.notice = Notice(text, problem=True)
