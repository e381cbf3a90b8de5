"""The price on the button: a tap that carries a risk says so beforehand."""

from htpy import Node

from wayworn.commands import Pass
from wayworn.forecast.wording import percent
from wayworn.party.standing import RANKS
from wayworn.rules.api.action import Action
from wayworn.rules.api.steps import PitchCamp
from wayworn.ui.app import App
from wayworn.ui.widgets import tap


def priced(
    app: App,
    label: str,
    does: str,
    command: Pass | PitchCamp | Action,
    *,
    key: str | None = None,
    note: str | None = None,
    style: str = "",
) -> Node:
    told = note
    if risk := app.figures.prices.of(command):
        harm = risk.harm.words
        whom = "anyone" if risk.others else risk.name.split()[0][:8]
        certain = risk.anyone == 1
        whom = "someone" if certain and risk.others else whom
        short = f"{whom}{'' if certain else ' ' + percent(risk.anyone)} {harm}"
        told = f"{risk.name} {percent(risk.chance)} {harm}"
        told += f"; someone {percent(risk.anyone)}" if risk.others else ""
        told = "; ".join(filter(None, (note, told)))
        note = f"{note.splitlines()[-1]}\n{short}" if note else short
        style = "deadly" if risk.harm.rank > RANKS["comatose"] else "risky"
    return tap(
        label,
        does,
        style,
        aria_label=label,
        title=told,
        data_key=key,
        data_note=note,
        data_repeats=True,
    )
