"""What views work out from one state of the campaign, each when it is first needed."""

from collections.abc import Callable, Hashable
from functools import cached_property
from time import monotonic
from typing import Any, TypeVar

from wayworn.campaign import Campaign
from wayworn.core.work import Work
from wayworn.engine import Play, meals
from wayworn.engine.map.reading import as_known, atlas_of
from wayworn.forecast.secrets import public
from wayworn.party.supplies import Store
from wayworn.world.atlas import Atlas

T = TypeVar("T")


class Derived:
    def __init__(self, campaign: Campaign, hides_secrets: bool) -> None:
        self.campaign = campaign
        # No view can give away what it cannot read.
        self.as_shown = as_known(campaign) if hides_secrets else campaign
        known = public(self.as_shown)[0] if hides_secrets else campaign
        self.play = Play(known, hides_secrets=hides_secrets)
        self._known: dict[Hashable, Any] = {}
        self._pending: dict[Hashable, Work[Any]] = {}
        self._spare_seconds = 0.0

    @cached_property
    def days_in_store(self) -> dict[Store, int]:
        return meals.days_in_store(self.play)

    @cached_property
    def going_short(self) -> set[int]:
        return meals.going_short(self.play)

    @cached_property
    def atlas(self) -> Atlas:
        return atlas_of(self.campaign, secrets=not self.play.hides_secrets)

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._known:
            self._known[key] = make()
        known: T = self._known[key]
        return known

    def spare(self, seconds: float) -> None:
        """The paint to come can wait this long for slow work."""
        self._spare_seconds = seconds

    def eventually(self, key: Hashable, start: Callable[[], Work[T]]) -> tuple[T] | None:
        """The result in a tuple, or None while `work` has yet to finish it."""
        if key not in self._known and key not in self._pending:
            self._pending[key] = start()
            began = monotonic()
            self._advance(key, began + self._spare_seconds)
            self._spare_seconds -= monotonic() - began
        return (self._known[key],) if key in self._known else None

    @property
    def is_busy(self) -> bool:
        return bool(self._pending)

    def work(self, until: float) -> None:
        for key in [*self._pending]:
            self._advance(key, until)

    def _advance(self, key: Hashable, until: float) -> None:
        job = self._pending.pop(key)  # If it fails, it is not tried for ever.
        self._known[key] = None
        try:
            while monotonic() < until:
                next(job)
        except StopIteration as done:
            self._known[key] = done.value
        else:
            del self._known[key]
            self._pending[key] = job
