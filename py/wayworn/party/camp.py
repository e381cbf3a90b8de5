"""A group's camp, and who stands its watches (C8)."""

from typing import Annotated

from pydantic import Field

from wayworn.core.model import Count, Frozen, Seconds

MOST_WATCHES = 8
Rota = Annotated[tuple[tuple[Count, ...], ...], Field(max_length=MOST_WATCHES)]


class Camp(Frozen):
    began: Seconds
    until: Seconds
    morning: Seconds | None = None  # when it was to end, if a rule may have it run on
    night: tuple[Seconds, Seconds] | None = None  # the part that the watches share, if not all
