"""A form's controls, showing what was typed and what is wrong with it."""

from collections.abc import Iterable, Mapping
from typing import Any

import htpy as h
from htpy import Element, Node

from wayworn.ui.kit.forms import Fields
from wayworn.ui.kit.widgets import tap
from wayworn.ui.runtime.screen import Dialog


def _typed(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    if isinstance(value, float):
        digits = f"{value:.10g}"
        # 1.429 would be refused, as it could be a number of thousands.
        return digits + "0" * (digits[-4:-3] == "." and value >= 1)
    return "" if value is None else str(value)


def options(choices: Mapping[Any, str], chosen: Any) -> list[Element]:
    return [
        h.option(value=_typed(value), selected=_typed(value) == _typed(chosen))[label]
        for value, label in choices.items()
    ]


def picker(label: str, name: str, choices: Mapping[Any, str], chosen: Any, does: str) -> Element:
    """A list that acts as soon as a choice is made."""
    return h.label[h.span[label], h.select(name=name, data_change=does)[options(choices, chosen)]]


def file_picker(label: str, does: str, limit: int, *, multiple: bool = False) -> Element:
    control = h.input(type="file", data_change=does, data_limit=limit, multiple=multiple)
    return h.label(".file")[control, label]


def submit(label: Node, does: str | None = None, style: str = "primary", **more: Any) -> Element:
    return h.button(type="submit", data_do=does, class_=style or None, **more)[label]


def choose(label: Node, does: str, style: str = "", **more: Any) -> Element:
    """One of several ways to send a form, none of which Enter should pick by accident."""
    return tap(label, does, style, data_fields=True, **more)


class Form:
    def __init__(self, dialog: Dialog, values: Fields | None = None) -> None:
        self.values = values or {}
        self.draft = dialog.draft
        self.errors = dialog.errors
        self.initial = dialog.initial
        self.names: list[str] = []

    def __call__(self, does: str, *children: Node) -> Element:
        return h.form(data_do=does, novalidate=True, autocomplete="off")[children]

    def value(self, name: str) -> Any:
        return self.draft.get(name, self._untouched(name))

    def as_typed(self, *names: str) -> Fields:
        """As these fields would be sent now."""
        return {name: _typed(self.value(name)) for name in names}

    def _untouched(self, name: str) -> Any:
        row, _, place = name.rpartition(".")
        if place.isdigit() and isinstance(self.values.get(row), tuple):
            return self.values[row][int(place)]
        return self.values.get(name.removesuffix("*").removesuffix("[]"))

    def _state(self, name: str) -> dict[str, Any]:
        self.names.append(name)
        self.initial[name] = _typed(self._untouched(name))
        if name not in self.errors:
            return {"name": name}
        return {"name": name, "aria-invalid": "true", "aria-describedby": f"wrong-{name}"}

    def _error(self, name: str) -> Node:
        return name in self.errors and h.small(".wrong", id=f"wrong-{name}")[self.errors[name]]

    def _field(self, name: str, label: str, control: Node, size: str) -> Element:
        return h.div(class_=f"field {size}")[h.label[h.span[label], control], self._error(name)]

    def text(self, name: str, label: str, size: str = "wide", **attributes: Any) -> Element:
        control = h.input(self._state(name), value=_typed(self.value(name)), **attributes)
        return self._field(name, label, control, size)

    def unseen(self, name: str) -> Node:
        """A figure that is of no use on show, but that another box may set."""
        return h.input(self._state(name), type="hidden", value=_typed(self.value(name)))

    def number(self, name: str, label: str, size: str = "narrow", **attributes: Any) -> Element:
        """A text box, since a number box drops what it cannot read."""
        return self.text(name, label, size, **{"inputmode": "numeric"} | attributes)

    def row(self, name: str, title: str, labels: Iterable[str]) -> Element:
        """A box for each number of a tuple."""
        boxes = [self.number(f"{name}.{n}", label, "third") for n, label in enumerate(labels)]
        return h.fieldset(".wide")[h.legend[title], h.div(".fields.full")[boxes]]

    def signed(self, name: str, label: str, size: str = "narrow", **attributes: Any) -> Element:
        """Phones have no minus sign on the number pad."""
        return self.text(name, label, size, **attributes)

    def lines(self, name: str, label: str, **attributes: Any) -> Element:
        control = h.textarea(self._state(name), **{"rows": 3} | attributes)[
            _typed(self.value(name))
        ]
        return self._field(name, label, control, "wide")

    def choice(
        self, name: str, label: str, choices: Mapping[Any, str], size: str = "half", **more: Any
    ) -> Element:
        control = h.select(self._state(name), **more)[options(choices, self.value(name))]
        return self._field(name, label, control, size)

    def tick(self, name: str, label: Node, **attributes: Any) -> Element:
        ticked = _typed(self.value(name)) == "yes"
        box = h.input(self._state(name), type="checkbox", value="yes", checked=ticked, **attributes)
        self.initial[name] = self.initial[name] or "no"
        return h.label(".tick.wide")[box, label]

    def ticks(self, name: str, label: str, choices: Mapping[Any, str], **more: Any) -> Element:
        chosen = [str(value) for value in self.value(name) or ()]
        untouched = [str(value) for value in self._untouched(name) or ()]
        self.initial[name] = [str(value) for value in choices if str(value) in untouched]
        boxes = (
            h.label(".tick")[
                h.input(
                    type="checkbox",
                    name=name,
                    value=str(value),
                    checked=str(value) in chosen,
                    **more,
                ),
                text,
            ]
            for value, text in choices.items()
        )
        # The blank keeps the name in the form when nothing is ticked.
        blank = h.input(type="hidden", name=name, value="")
        return h.fieldset(".wide")[h.legend[label], blank, list(boxes), self._error(name)]

    def mark(self) -> int:
        return len(self.names)

    def fold(self, since: int, title: str, *children: Node, opened: bool = False) -> Element:
        """Holds the fields made since `mark()`, and opens if one of them is wrong."""
        wrong = any(name in self.errors for name in self.names[since:])
        body = h.div(".fields")[children]
        return h.details(".wide", open=wrong or opened)[h.summary[title], body]


def finish(*buttons: Node) -> Element:
    return h.div(".finish.wide")[buttons]
