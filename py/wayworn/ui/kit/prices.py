"""The price on the button: a tap that carries a risk says so beforehand."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from htpy import Node, p

from wayworn.core.model import Frozen
from wayworn.core.rulings import Refusal
from wayworn.core.work import Work
from wayworn.engine import apply
from wayworn.forecast.wording import percent
from wayworn.party.standing import RANKS
from wayworn.ui.kit.forms import Wrong
from wayworn.ui.kit.widgets import tap
from wayworn.ui.runtime.app import App

if TYPE_CHECKING:
    from wayworn.forecast.prices import Price


def price_of(
    app: App, command: Frozen, after: Frozen | None = None
) -> "tuple[Price | None] | None":
    """None while it is still being worked out. The same tap may first give the order `after`."""
    derived = app.derived

    def work() -> "Work[Price | None]":
        from wayworn.forecast.prices import Prices

        secrets = not derived.play.hides_secrets
        if after:
            yield 0
            try:
                ordered, _ = apply(derived.as_shown, after, hides_secrets=not secrets)
            except Refusal:
                return None
            yield 0
            return (yield from Prices(ordered, secrets=secrets).work_out(command))
        prices = derived.once(Prices, lambda: Prices(derived.as_shown, secrets=secrets))
        return (yield from prices.work_out(command))

    return derived.eventually((after, command) if after else command, work)


def in_full(price: "Price") -> str:
    others = f"; someone {percent(price.anyone)}" if price.others and price.chance < 1 else ""
    if price.harm.is_verb:
        return f"{percent(price.chance)} that {price.name} {price.harm.words}{others}"
    return f"{price.name} {percent(price.chance)} {price.harm.words}{others}"


def at_worst(prices: "Iterable[Price]") -> str:
    """Said once, so that each of several taps needs only its chance."""
    worst = max(prices, key=lambda price: (price.harm.rank, price.anyone), default=None)
    return f"Each % is the chance of harm. At worst: {in_full(worst)}." if worst else ""


def risk(app: App, as_typed: Callable[[], Frozen], after: Frozen | None = None) -> Node:
    """The price of sending a form as it stands."""
    try:
        found = price_of(app, as_typed(), after)
    except Wrong:
        return None
    price = found and found[0]
    return p(".wide.hint", role="status")[f"The risk: {in_full(price)}." if price else None]


def _in_brief(price: "Price") -> str:
    certain = price.anyone == 1
    whom = "someone" if price.others else price.name.split()[0][:8]
    if certain:
        return f"{whom} {price.harm.words}"
    if price.harm.is_verb:
        return f"{percent(price.anyone)} that {whom} {price.harm.words}"
    return f"{'anyone' if price.others else whom} {percent(price.anyone)} {price.harm.words}"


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
    after: Frozen | None = None,
    spoken: str = "",
    key_only: bool = False,
) -> Node:
    """A price takes the place of the note, but not of the `name` of the pace that it is for.

    A terse one gives only the chance, where a line nearby says of what.
    One that is `key_only` stays out of sight until it has a price to show.
    """
    found, told = price_of(app, command, after), note
    if found and (price := found[0]):
        told = "; ".join(filter(None, (note.rstrip(". "), in_full(price))))
        brief = " · ".join(filter(None, (name, _in_brief(price))))
        note = f"{note} · {percent(price.anyone)}" if terse else brief
        style = f"{style} {'deadly' if price.harm.rank > RANKS['comatose'] else 'risky'}".strip()
    marks = {"data_key": key, "data_note": note.strip() or None, "data_repeats": repeats}
    marks["hidden"] = key_only and not (found and found[0])
    return tap(
        label,
        does,
        style,
        aria_label=spoken or label,
        title=told or None,
        data_pending=not found,
        **marks,
    )
