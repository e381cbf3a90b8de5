"""The rules in our own words. The rulebook loads on first use, to keep start-up short."""

import htpy as h

from wayworn.ui.desk import Desk
from wayworn.ui.routes import Dialog, sheet
from wayworn.ui.screen import Sheet
from wayworn.ui.widgets import hint, show, tap


@sheet("rule")
def rule(desk: Desk, sheet: Sheet) -> Dialog:
    from wayworn.ui.rulebook import explain

    if not (entry := explain(sheet.args["id"])):
        return Dialog(sheet.args["id"], h.p["This version of Wayworn has no such rule."])
    return Dialog(
        f"{entry.id} · {entry.title}",
        [
            h.p[entry.text],
            [h.p(".ours")[h.strong["Our ruling. "], ruling] for ruling in entry.ours],
            h.p[h.strong["In Settings. "], entry.switch] if entry.switch else None,
            hint(f"Source: {entry.source}"),
        ],
    )


@sheet("rules")
def rules(desk: Desk, sheet: Sheet) -> Dialog:
    from wayworn.ui.rulebook import entries

    every = entries(desk.play.rules)
    taps = [tap(f"{entry.id} {entry.title}", show("rule", id=entry.id)) for entry in every]
    return Dialog("The rules", h.div(".grid.two.left")[taps])
