"""The small pieces that every view is made of."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from htpy import Element, Node, button, div, li, p, span, ul
from markupsafe import Markup

ICONS = {
    "undo": "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
    "redo": "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "expand": "M4 10V4h6M20 14v6h-6M4 4l6 6M20 20l-6-6",
    "close": "M6 6l12 12M18 6 6 18",
    "hidden": "M3 9c4 7 14 7 18 0M12 14v4M7 13l-2 3M17 13l2 3",
    "bin": "M4 7h16M10 11v6M14 11v6M6 7l1 13h10l1-13M9 7V4h6v3",
}


@lru_cache(maxsize=1024, typed=True)
def do(action: str, /, **args: object) -> str:
    """What a control does: a named action, or a command by its class name, with its arguments."""
    given = {name: value for name, value in args.items() if value is not None}
    return f"{action}?{urlencode(given)}" if given else action


def show(dialog: str, /, **args: object) -> str:
    return do("show", dialog=dialog, **args)


def tap(label: Node, does: str, style: str = "", /, **attributes: Any) -> Element:
    return button(type="button", data_do=does, class_=style or None, **attributes)[label]


def taps(*buttons: Node) -> Element:
    return div(".taps")[buttons]


@lru_cache(maxsize=128)
def icon_tap(icon: str, label: str, does: str, /, **attributes: Any) -> Element:
    picture = Markup('<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>')
    return tap(picture.format(ICONS[icon]), does, "icon", aria_label=label, **attributes)


@lru_cache(maxsize=128)
def rule_link(rule: str) -> Markup:
    return Markup(tap(rule, show("rule", id=rule), "rule", aria_label=f"Rule {rule}"))


def explained(lines: Iterable[tuple[str, Node]]) -> Element:
    """Lines that each open the rule behind them."""
    return ul(".explained")[
        [li[span[text], rule_link(rule) if rule else None] for rule, text in lines]
    ]


def hint(*text: Node) -> Element:
    return p(".hint")[text]


def pressed(chosen: bool) -> str:
    return "true" if chosen else "false"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def words(name: str) -> str:
    return name.replace("-", " ").capitalize()


def worded(names: Iterable[str]) -> dict[str, str]:
    return {name: words(name) for name in names}


def some_names(names: list[str]) -> str:
    if len(names) <= 2:
        return " and ".join(names)
    return f"{names[0]} and {len(names) - 1} others"
