"""The rules in our own words. The rulebook loads on first use, to keep start-up short."""

import htpy as h

from wayworn.ui.kit.widgets import hint, show, tap
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog
from wayworn.ui.runtime.screen import Dialog


def _ours(rulings: tuple[str, ...]) -> h.Node:
    if len(rulings) < 2:
        return [h.p(".ours")[h.strong["Our ruling. "], ruling] for ruling in rulings]
    return h.div(".ours")[h.strong["Our rulings"], h.ul[[h.li[ruling] for ruling in rulings]]]


@dialog("rule")
def rule(app: App, dialog: Dialog) -> Content:
    from wayworn.rulebook import explain

    if not (entry := explain(dialog.args["id"], app.play.rules if app.in_play else ())):
        return Content(dialog.args["id"], h.p["This version of Wayworn has no such rule."])
    return Content(
        f"{entry.id} · {entry.title}",
        [
            h.p[entry.text],
            _ours(entry.ours),
            h.p[h.strong["In Settings. "], entry.switch] if entry.switch else None,
            hint(f"Source: {entry.source}"),
        ],
    )


@dialog("rules")
def rules(app: App, dialog: Dialog) -> Content:
    from wayworn.rulebook import entries

    every = entries(app.play.rules, mapped=not app.campaign.map.is_blank)
    taps = [tap(f"{entry.id} {entry.title}", show("rule", id=entry.id)) for entry in every]
    return Content("The rules", h.div(".grid.two.left")[taps])
