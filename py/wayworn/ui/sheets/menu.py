"""The menu."""

import htpy as h

from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.screen import Notice, Sheet
from wayworn.ui.sheets.backups import backup_status
from wayworn.ui.widgets import hint, show, tap

KEYS = (
    "Keys: R round, {turn}H hour, C camp, P any span, F fight, G carry on, Z undo, Y redo, "
    "O odds, J journal, A add, S scene, M menu."
)


@sheet("menu")
def menu(desk: Desk, sheet: Sheet) -> Dialog:
    sheets = {
        "Journal": "journal",
        "Stores": "stores",
        "Paste or open a party": "paste",
        "Split the party": "split",
        "Watches": "rota",
        "Lights and timers": "timers",
        "The rules": "rules",
        "Settings": "settings",
        "Backups": "backups",
        "Send to a device": "send",
        "Party sheet": "party-sheet",
    }
    secrets = "Show secrets" if desk.hides_secrets else "Hide secrets"
    return Dialog(
        desk.campaign.name,
        [
            h.div(".grid.two")[
                tap("Add a member", show("member", kind="character", instead=1)),
                tap("Plan a route", "route"),
                [tap(label, show(name, instead=1)) for label, name in sheets.items()],
                tap(secrets, "secrets"),
                tap("Campaigns", "leave"),
            ],
            hint(backup_status(desk.save)),
            h.p(".hint.keys")[KEYS.format(turn="T turn, " * desk.turns)],
        ],
    )


@action("secrets")
def toggle_secrets(desk: Desk, fields: Fields) -> None:
    desk.hides_secrets = not desk.hides_secrets
    desk.screen.close_dialogs()
    if not desk.shelf.prefs.set("secrets", "hidden" if desk.hides_secrets else "shown"):
        text = "Storage is full or blocked, so that holds only in this tab, until it closes."
        desk.screen.notice = Notice(text, problem=True)
