"""The price on the button: a tap that carries a risk says so beforehand."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from htpy import Node, p

from wayworn.core.model import Frozen
from wayworn.core.work import Work
from wayworn.forecast.wording import percent
from wayworn.party.standing import RANKS
from wayworn.ui.kit.forms import Wrong
from wayworn.ui.kit.widgets import tap
from wayworn.ui.runtime.app import App

if TYPE_CHECKING:
    from wayworn.forecast.prices import Price


def price_of(app: App, command: Frozen) -> "tuple[Price | None] | None":
    """None while it is still being worked out."""
    derived = app.derived

    def work() -> "Work[Price | None]":
        from wayworn.forecast.prices import Prices

        secrets = not derived.play.hides_secrets
        prices = derived.once(Prices, lambda: Prices(derived.as_shown, secrets=secrets))
        return (yield from prices.work_out(command))

    return derived.eventually(command, work)


def in_full(price: "Price") -> str:
    others = f"; someone {percent(price.anyone)}" if price.others else ""
    return f"{price.name} {percent(price.chance)} {price.harm.words}{others}"


def risk(app: App, as_typed: Callable[[], Frozen]) -> Node:
    """The price of sending a form as it stands."""
    try:
        found = price_of(app, as_typed())
    except Wrong:
        return None
    price = found and found[0]
    return p(".wide.hint", role="status")[f"The risk: {in_full(price)}." if price else None]


def _in_brief(price: "Price") -> str:
    certain = price.anyone == 1
    whom = ("someone" if certain else "anyone") if price.others else price.name.split()[0][:8]
    return f"{whom}{'' if certain else ' ' + percent(price.anyone)} {price.harm.words}"


def priced(
    app: App,
    label: str,
    does: str,
    command: Frozen,
    *,
    key: str | None = None,
    note: str = "",
    name: str = "",
    style: str = "",
    terse: bool = False,
    repeats: bool = False,
) -> Node:
    """A price takes the place of the note, but not of the `name` of the pace that it is for.

    A terse one gives only the chance, where a line nearby says of what.
    """
    found, told = price_of(app, command), note
    if found and (price := found[0]):
        told = "; ".join(filter(None, (note, in_full(price))))
        brief = " · ".join(filter(None, (name, _in_brief(price))))
        note = f"{note} · {percent(price.anyone)}" if terse else brief
        style = f"{style} {'deadly' if price.harm.rank > RANKS['comatose'] else 'risky'}".strip()
    marks = {"data_key": key, "data_note": note.strip() or None, "data_repeats": repeats}
    return tap(
        label, does, style, aria_label=label, title=told or None, data_pending=not found, **marks
    )
