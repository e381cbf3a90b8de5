"""An edit in the game's words. A field's `title` is its word, where its name is not."""

from collections.abc import Iterator
from functools import singledispatch
from typing import Any

from wayworn.core.model import Frozen


def word_for(model: Frozen, field: str) -> str:
    return type(model).model_fields[field].title or field.replace("_", " ")


def shown(value: Any) -> str:
    if isinstance(value, tuple):
        return "/".join(map(shown, value)) or "none"
    if isinstance(value, float):
        return f"{value:g}"
    return "none" if value is None else str(value)


def stated(word: str, value: Any) -> str:
    if isinstance(value, bool):
        return f"{'now' if value else 'no longer'} {word}"
    return f"{word} {shown(value)}"


@singledispatch
def changes(new: Frozen, old: Any) -> Iterator[str]:
    """A model with words of its own registers them here."""
    yield from field_changes(new, old, *type(new).model_fields)


def field_changes(new: Frozen, old: Frozen, *fields: str) -> Iterator[str]:
    for field in fields:
        now, was, word = getattr(new, field), getattr(old, field), word_for(new, field)
        if now == was:
            continue
        if isinstance(now, Frozen):
            yield from changes(now, was)
        elif isinstance(now, tuple) and isinstance((*now, *was)[0], Frozen):
            yield from _list_changes(now, was, word)
        elif isinstance(now, bool):
            yield stated(word, now)
        else:
            yield f"{stated(word, now)} (was {shown(was)})"


def _list_changes(now: tuple[Any, ...], was: tuple[Any, ...], word: str) -> Iterator[str]:
    gained, lost = [one for one in now if one not in was], [one for one in was if one not in now]
    for verb, things in (("gains", gained), ("loses", lost)):
        if things:
            yield f"{verb} {word} {', '.join(thing.name for thing in things)}"
    if not gained and not lost:
        yield f"{word}: {', '.join(thing.name for thing in now)}"
