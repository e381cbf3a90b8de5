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
        short = harm if risk.anyone == 1 else f"{percent(risk.anyone)} {harm}"
        told = f"{risk.name} {percent(risk.chance)} {harm}"
        told += f"; someone {percent(risk.anyone)}" if risk.others else ""
        told, note = "; ".join(filter(None, (note, told))), "\n".join(filter(None, (note, short)))
        style = "deadly" if risk.what in ("dying", "dead") else "risky"
    return tap(label, does, style, aria_label=label, title=told, data_key=key, data_note=note)
