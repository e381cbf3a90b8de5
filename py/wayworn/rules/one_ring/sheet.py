"""A hero's part of the character sheet."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from wayworn.core.changes import changes, field_changes
from wayworn.core.model import Frozen, Name, Part, Small


class Gear(Frozen):
    name: Name
    load: Small
    dropped: bool = False


class Hero(Part):
    kind: Literal["hero"] = "hero"
    strength: Annotated[int, Field(ge=1, le=20, title="STRENGTH")] = 5
    endurance: Annotated[int, Field(ge=1, le=99, title="maximum Endurance")] = 25
    load: Small = Field(default=0, title="Load besides gear")
    gear: Annotated[tuple[Gear, ...], Field(max_length=50)] = ()
    vigour: Annotated[int, Field(ge=0, le=9, title="mount's Vigour")] = 0

    @property
    def carried(self) -> int:
        return self.load + sum(item.load for item in self.gear if not item.dropped)


@changes.register(Hero)
def _(new: Hero, old: Hero) -> Iterator[str]:
    yield from field_changes(new, old, "strength", "endurance", "load", "vigour")
    if [item.name for item in new.gear] == [item.name for item in old.gear]:
        for item, was in zip(new.gear, old.gear, strict=True):
            if item.dropped != was.dropped:
                yield f"{'drops' if item.dropped else 'picks up'} {item.name}"
    else:
        yield from field_changes(new, old, "gear")
    if new.carried != old.carried:
        yield f"Load {new.carried} (was {old.carried})"
