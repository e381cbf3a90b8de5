"""The price on the button: a tap that carries a risk says so beforehand."""

from htpy import Node

from wayworn.forecast.prices import Tap, price
from wayworn.forecast.wording import percent
from wayworn.ui.desk import Desk
from wayworn.ui.widgets import tap


def priced(
    desk: Desk,
    label: str,
    does: str,
    command: Tap,
    *,
    key: str | None = None,
    note: str | None = None,
    style: str = "",
) -> Node:
    told = note
    if risk := price(desk.campaign, command, secrets=not desk.hides_secrets):
        harm = risk.what.replace("-", " ")
        whom = "anyone" if risk.others else risk.name.split()[0][:8]
        certain = risk.anyone == 1
        whom = "someone" if certain and risk.others else whom
        short = f"{whom}{'' if certain else ' ' + percent(risk.anyone)} {harm}"
        told = f"{risk.name} {percent(risk.chance)} {harm}"
        told += f"; someone {percent(risk.anyone)}" if risk.others else ""
        told = "; ".join(filter(None, (note, told)))
        note = f"{note.splitlines()[-1]}\n{short}" if note else short
        style = "deadly" if risk.what in ("dying", "dead") else "risky"
    return tap(label, does, style, aria_label=label, title=told, data_key=key, data_note=note)
