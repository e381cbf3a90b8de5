"""The shape of all that is saved, as lines of text. Class names and titles play no part in it."""

from hashlib import sha256
from types import UnionType
from typing import Annotated, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import PydanticUndefined, to_json

from wayworn.campaign import Campaign
from wayworn.core.rulings import Ruling
from wayworn.saves.head import Head

LIMITS = ("ge", "gt", "le", "lt", "min_length", "max_length", "pattern")
SAVED = {"campaign": Campaign, "head": Head, "journal": Ruling}


class Place(NamedTuple):
    path: str
    holds: str
    limits: dict

    def __str__(self):
        return f"{self.path}: {self.holds} {sorted(self.limits.items())}"


def places(kind, path="", limits=None):
    limits, origin, parts = limits or {}, get_origin(kind), get_args(kind)
    if origin is Annotated:
        yield from places(parts[0], path, limits | _limits(parts[1:]))
    elif origin in (Union, UnionType):
        for part in parts:
            yield from places(part, path, limits)
    elif origin is Literal:
        yield Place(path, repr(sorted(parts)), limits)
    elif origin:
        yield Place(path, origin.__name__ + "..." * (... in parts), limits)
        for index, part in enumerate(parts):
            yield from () if part is ... else places(part, f"{path}[{index}]")
    elif issubclass(kind, BaseModel):
        yield from _of_model(kind, path)
    elif hasattr(kind, "_fields"):
        for index, (name, part) in enumerate(get_type_hints(kind, include_extras=True).items()):
            yield from places(part, f"{path}[{index} {name}]")
            yield from _default(kind._field_defaults.get(name, PydanticUndefined), f"{path}.{name}")
    else:
        yield Place(path, kind.__name__, limits)


def _of_model(model, path):
    fields = model.model_fields
    for kind in vars(model).get("kinds", {}).values():
        if not kind.__module__.startswith("tests.exhaustion"):  # no release saves the trial
            yield from _of_model(kind, path)
    if "kind" in fields:
        path += f"({'/'.join(get_args(fields['kind'].annotation))})"
    for name, field in fields.items():
        yield from places(field.annotation, f"{path}.{name}", _limits([field]))
        # A link leaves defaults out, so they are part of the format.
        yield from _default(field.default, f"{path}.{name}")


def _default(value, path):
    if value is not PydanticUndefined:
        yield Place(path, f"= {to_json(value).decode()}", {})


def _limits(notes):
    found = {}
    for note in notes:
        if isinstance(note, FieldInfo):
            found |= _limits(note.metadata)
        else:
            found |= {name: getattr(note, name) for name in LIMITS if hasattr(note, name)}
    return {name: limit for name, limit in found.items() if limit is not None}


def digest(saved=SAVED):
    lines = {str(place) for name, kind in saved.items() for place in places(kind, name)}
    return sha256("\n".join(sorted(lines)).encode()).hexdigest()[:16]
