"""Random values read off a model's own fields, so that a new field is tested unasked."""

from functools import reduce
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from wayworn.core.model import Frozen, Part, with_kind

TEXTS = ("Brenna", "Odo 2", "<img src=x onerror=alert(1)>", "=1+1", "{who} 'Ælf' \"🐎\"", "w" * 60)


def _bound(limits, name, default):
    nested = (inner for each in limits for inner in getattr(each, "metadata", [each]))
    return next((getattr(each, name) for each in nested if hasattr(each, name)), default)


def _number(rng, limits):
    """Mostly small, where the thresholds are, and sometimes the very ends."""
    low = _bound(limits, "ge", -99)
    high = _bound(limits, "le", _bound(limits, "lt", 100) - 1)
    return rng.choice([*range(max(low, -6), min(high, 12) + 1), low, high, min(high, 30)])


def _parts(rng):
    chosen = (any_model(rng, kind) for kind in Part.kinds.values() if rng.random() < 0.7)
    return reduce(with_kind, chosen, ())


def _tuple(rng, items, limits):
    if items[0] is Part:
        return _parts(rng)
    if items[-1] is Ellipsis:
        least = _bound(limits, "min_length", 0)
        items = items[:1] * rng.randint(least, min(_bound(limits, "max_length", 99), least + 3))
    return tuple(any_value(rng, item) for item in items)


def any_value(rng, annotation, limits=()):
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return any_value(rng, arguments[0], (*limits, *arguments[1:]))
    if origin is Literal:
        return rng.choice(arguments)
    if origin in (Union, UnionType):
        return any_value(rng, rng.choice(arguments), limits)
    if origin is tuple:
        return _tuple(rng, arguments, limits)
    if issubclass(annotation, Frozen):
        return any_model(rng, annotation)
    if annotation in (int, float):
        return _number(rng, limits)
    return rng.choice({NoneType: [None], bool: [False, True], str: TEXTS}[annotation])


def any_model(rng, kind, /, **given):
    """A valid `kind`. Keywords fix fields, and those that it lacks are ignored."""
    fields = {}
    for name, field in kind.model_fields.items():
        if name in given:
            fields[name] = given[name]
        elif field.is_required() or rng.random() < 0.5:
            fields[name] = any_value(rng, field.annotation, field.metadata)
    return kind(**fields)
