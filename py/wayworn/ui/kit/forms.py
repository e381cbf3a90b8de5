"""From a form's fields to a model, or to a plain message for each wrong field.

A dotted name is a path into the model, and may end in a place in a tuple. A name ending in `[]`
gathers several ticks, and one ending in `*` is a row of numbers typed into one box.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from wayworn.core.model import HasParts, Part

M = TypeVar("M", bound=BaseModel)
H = TypeVar("H", bound=HasParts)
Fields = dict[str, Any]

MESSAGES = {
    "missing": "Fill this in.",
    "string_too_short": "Fill this in.",
    "string_too_long": "Use at most {max_length} characters.",
    "int_type": "Enter a whole number.",
    "int_parsing": "Enter a whole number.",
    "int_parsing_size": "That number is too large.",
    "float_type": "Enter a number.",
    "float_parsing": "Enter a number, such as 12 or 2.5.",
    "finite_number": "Enter a number.",
    "greater_than_equal": "Enter {ge:.0f} or more.",
    "less_than_equal": "Enter {le:.0f} or less.",
    "less_than": "Enter less than {lt:.0f}.",
    "too_short": "Give at least {min_length}.",
    "too_long": "Give at most {max_length}.",
    "literal_error": "Choose one from the list.",
    "value_error": "{error}",
}


class Wrong(Exception):
    """Messages by field name. The empty name is the form as a whole."""

    def __init__(self, errors: Mapping[str, str]) -> None:
        super().__init__(errors)
        self.errors = dict(errors)


def gather(pairs: Iterable[Iterable[str]]) -> Fields:
    fields: Fields = {}
    for name, value in pairs:
        if name.endswith("[]"):
            fields.setdefault(name, []).extend([value] if value else [])
        else:
            fields[name] = value
    return fields


def flatten(values: Mapping[str, Any], prefix: str = "") -> Fields:
    """A model's dump as a form's starting values."""
    flat: Fields = {}
    for name, value in values.items():
        if isinstance(value, dict):
            flat |= flatten(value, f"{prefix}{name}.")
        else:
            flat[prefix + name] = value
    return flat


def _path(name: str) -> str:
    return name.removesuffix("[]").removesuffix("*")


def _nest(fields: Fields, values: dict[str, Any]) -> dict[str, Any]:
    for name, typed in fields.items():
        *parents, last = _path(name).split(".")
        target = values
        placed = last.isdigit() and bool(parents)
        if placed:
            *parents, row = parents
        for parent in parents:
            target = target.setdefault(parent, {})
        if placed:
            target[row] = [typed if n == int(last) else old for n, old in enumerate(target[row])]
        elif name.endswith("*"):
            target[last] = re.findall(r"[^\s,/]+", typed)
        elif not isinstance(typed, str) or typed.strip():
            target[last] = typed
        elif last in target:
            # Emptying a box never quietly brings back a default.
            target[last] = "" if isinstance(target[last], str) else None
    return values


def read(kind: type[M], fields: Fields, over: dict[str, Any] | None = None) -> M:
    """Blank fields take the model's defaults, or clear what `over` holds."""
    try:
        return kind.model_validate(_nest(fields, over or {}))
    except ValidationError as error:
        raise Wrong(_explain(error, fields)) from error


def _explain(error: ValidationError, fields: Fields) -> dict[str, str]:
    errors: dict[str, str] = {}
    for problem in error.errors():
        # A union adds its tag to the path: sheet.character.level.
        path = re.sub(r"^sheet\.\w+", "sheet", ".".join(map(str, problem["loc"])))
        name = next((name for name in fields if f"{path}.".startswith(f"{_path(name)}.")), "")
        name = name or next((name for name in fields if name == f"{path}.0"), "")
        message = MESSAGES.get(problem["type"], "That does not fit here.")
        if problem["type"] == "missing" and name.endswith("*"):
            message = "A number is missing."
        elif problem["type"] == "too_short" and name.endswith("[]"):
            message = "Tick at least one."
        errors.setdefault(name, message.format(**problem.get("ctx", {})))
    return errors


def whole_number(fields: Fields, name: str, least: int, most: int) -> int:
    typed = str(fields.get(name, "")).strip()
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", typed) or not least <= int(typed) <= most:
        raise Wrong({name: f"Enter a whole number from {least} to {most}."})
    return int(typed)


def _part(model: HasParts, name: str) -> Part:
    kind = Part.kinds[name]
    assert issubclass(kind, Part)
    return model.part(kind)


def values_of(model: HasParts) -> Fields:
    """A form's starting values. A part's fields go under its kind: `hero.strength`."""
    parts = {name: _part(model, name).model_dump() for name in Part.kinds}
    return flatten(model.model_dump(exclude={"parts", "tracks"}) | parts)


def read_over(old: H, fields: Fields) -> H:
    """A model with its parts, changed by the fields. It gathers every wrong one."""
    by_part: dict[str, Fields] = {}
    for name, typed in fields.items():
        part, dot, rest = name.partition(".")
        is_part = dot and part in Part.kinds
        by_part.setdefault(part if is_part else "", {})[rest if is_part else name] = typed
    errors, new = dict[str, str](), old
    for part, own in sorted(by_part.items()):
        try:
            if part:
                was = _part(old, part)
                new = new.with_part(read(type(was), own, over=was.model_dump()))
            else:
                new = read(type(old), own, over=old.model_dump())
        except Wrong as wrong:
            errors |= {
                f"{part}.{at}" if part and at else at: why for at, why in wrong.errors.items()
            }
    if errors:
        raise Wrong(errors)
    return new
