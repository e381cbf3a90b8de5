"""From a form's fields to a model, or to a plain message for each wrong field.

A dotted name is a path into the model, and may end in a place in a tuple. A name ending in `[]`
gathers several ticks, and one ending in `*` is a row of numbers typed into one box.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from wayworn.core.model import MOST_COUNT, HasParts, Part
from wayworn.core.numerals import NotANumber, read_number, read_whole_number

M = TypeVar("M", bound=BaseModel)
H = TypeVar("H", bound=HasParts)
Fields = dict[str, Any]

MESSAGES = {
    "missing": "Fill this in.",
    "string_too_short": "Fill this in.",
    "string_too_long": "Use at most {max_length} characters.",
    "int_type": "Enter a whole number.",
    "int_parsing": "Enter a whole number.",
    "int_from_float": "Enter a whole number.",
    "int_parsing_size": "That number is too large.",
    "float_type": "Enter a number.",
    "float_parsing": "Enter a number, such as 12 or 2.5.",
    "finite_number": "Enter a number.",
    "greater_than_equal": "Enter {ge:.10g} or more.",
    "greater_than": "Enter more than {gt:.10g}.",
    "less_than_equal": "Enter {le:.10g} or less.",
    "less_than": "Enter less than {lt:.10g}.",
    "too_short": "Give at least {min_length}.",
    "too_long": "Give at most {max_length}.",
    "literal_error": "Choose one from the list.",
    "value_error": "{error}",
}


_OUT_OF_RANGE = ("greater_than", "greater_than_equal", "less_than", "less_than_equal")
Problems = Callable[[Fields], dict[str, ErrorDetails]]  # by field, with some fields changed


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

    def problems(changes: Fields) -> dict[str, ErrorDetails]:
        try:
            kind.model_validate(_nest(fields | changes, over or {}))
        except ValidationError as error:
            return _by_field(error, fields)
        return {}

    numbers, errors = _numbers(fields, problems)
    try:
        model = kind.model_validate(_nest(fields | numbers, over or {}))
    except ValidationError as error:
        found = _by_field(error, fields).items()
        raise Wrong(
            {name: _explain(name, one, problems) for name, one in found} | errors
        ) from error
    if errors:
        raise Wrong(errors)
    return model


def _numbers(fields: Fields, problems: Problems) -> tuple[Fields, dict[str, str]]:
    """Those that are not plainly written. A field takes a number if it objects to a word."""
    unusual = {
        name: "?"
        for name, typed in fields.items()
        if isinstance(typed, str)
        and re.match(r"[-+−–.,\s]*[0-9½¼¾]", typed)
        and not (name.endswith("*") or re.fullmatch(r"-?[0-9]+(?:\.[0-9]{1,2})?", typed))
    }
    numbers, errors = Fields(), {}
    for name, problem in (problems(unusual) if unusual else {}).items():
        if name in unusual and problem["type"] in ("int_parsing", "float_parsing"):
            try:
                numbers[name] = f"{read_number(fields[name], name):.15g}"
            except ValueError as error:
                plain = isinstance(error, NotANumber)
                errors[name] = MESSAGES[problem["type"]] if plain else str(error)
    return numbers, errors


def _by_field(error: ValidationError, fields: Fields) -> dict[str, ErrorDetails]:
    found: dict[str, ErrorDetails] = {}
    for problem in error.errors():
        # A union adds its tag to the path: sheet.character.level.
        path = re.sub(r"^sheet\.\w+", "sheet", ".".join(map(str, problem["loc"])))
        name = next((name for name in fields if f"{path}.".startswith(f"{_path(name)}.")), "")
        found.setdefault(
            name or next((name for name in fields if name == f"{path}.0"), ""), problem
        )
    return found


def _explain(name: str, problem: ErrorDetails, problems: Problems) -> str:
    kind = problem["type"]
    if kind == "missing" and name.endswith("*"):
        return "A number is missing."
    if kind == "too_short" and name.endswith("[]"):
        return "Tick at least one."
    if kind in _OUT_OF_RANGE and name and (whole_range := _range(name, problems)):
        return whole_range
    return MESSAGES.get(kind, "That does not fit here.").format(**problem.get("ctx", {}))


def _range(name: str, problems: Problems) -> str:
    """An error names only the end that was passed, so each end is tried."""
    ends: dict[str, Any] = {}
    for far in (-(10**15), 10**15):
        if problem := problems({name: str(far)}).get(name):
            ends |= problem.get("ctx", {})
    if ends.get("le", ends.get("lt", MOST_COUNT)) >= MOST_COUNT or not ends.keys() & {"ge", "gt"}:
        return ""
    low = f"from {ends['ge']:.10g}" if "ge" in ends else f"above {ends['gt']:.10g}, and up"
    high = f"to {ends['le']:.10g}" if "le" in ends else f"to less than {ends['lt']:.10g}"
    return f"Enter a number {low} {high}."


def whole_number(fields: Fields, name: str, least: int, most: int, unit: str = "") -> int:
    try:
        return read_whole_number(str(fields.get(name, "")), least, most, unit or name)
    except ValueError as error:
        raise Wrong({name: str(error)}) from error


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
