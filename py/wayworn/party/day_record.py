"""One group's day as data, and as the facts of the ruling that keeps it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError

Facts = dict[str, int | float | str]
LISTS = ("reached", "secret_met", "secret_truly")
ANY_TOWN = "town"  # the place, for one that has no name


class Length(NamedTuple):
    """A game that counts hexes still counts miles aboard (J8)."""

    hexes: float = 0
    miles: float = 0


class DayRecord(BaseModel):
    """Distances are in `unit`, and each `other_…` adds to one in the other unit.

    Journals are never rewritten, so no field may change its meaning.
    """

    model_config = ConfigDict(frozen=True)

    day: int
    group: str = ""  # its name, while the party is split
    group_id: int = 0
    date: str = ""
    weather: str = ""
    start: str = ""  # the last named place as the day began
    past_start: float = 0
    reached: tuple[str, ...] = ()
    past_end: float = 0  # beyond the last of those places
    within: Literal["wilderness", "dungeon", "town"] = "wilderness"  # as the day ended
    distance: float = 0
    unit: Literal["mile", "hex"] = "mile"
    other_distance: float = 0
    other_past_start: float = 0
    other_past_end: float = 0
    mid_hex: bool = False  # they travelled, but finished no hex
    encounters: int = 0
    days_astray: int = 0  # found out on this day, which is the last of them
    lost: bool = False  # at its end
    unfinished: bool = False
    begun_late: bool = False  # so it lacks the places that were reached first
    secret_met: tuple[str, ...] = ()
    secret_reached: int | None = None  # if they are lost: how many of the places are real
    secret_days_lost: int = 0  # before this one
    secret_truly: tuple[str, ...] = ()  # the hexes of a map that they then really reached

    @property
    def end(self) -> str:
        return self.reached[-1] if self.reached else self.start

    @property
    def covered(self) -> Length:
        return self._length(self.distance, self.other_distance)

    @property
    def beyond_start(self) -> Length:
        return self._length(self.past_start, self.other_past_start)

    @property
    def beyond_end(self) -> Length:
        return self._length(self.past_end, self.other_past_end)

    def _length(self, own: float, other: float) -> Length:
        return Length(own, other) if self.unit == "hex" else Length(other, own)

    def gone_astray(self, *, reached: int, all_day: bool) -> "DayRecord":
        """Without the places where they only believed themselves to be."""
        start = {"start": "", "past_start": 0, "other_past_start": 0} if all_day else {}
        real = (*self.reached[:reached], *self.secret_truly)
        return self.model_copy(update={"reached": real, "secret_truly": (), "lost": True} | start)

    def facts(self) -> Facts:
        """A fact is one value, so each item of a list has a number."""
        facts = self.model_dump(exclude_defaults=True)
        for name in LISTS:
            facts |= {f"{name}.{n}": item for n, item in enumerate(facts.pop(name, ()))}
        return facts


def record_in(facts: Mapping[str, object]) -> DayRecord | None:
    """As much of the truth as the facts hold. None if they are damaged."""
    lists = {name: [facts[key] for key in facts if key.startswith(f"{name}.")] for name in LISTS}
    try:
        record = DayRecord.model_validate({**facts, **lists})
    except ValidationError:
        return None
    if record.secret_reached is None:
        return record
    return record.gone_astray(reached=record.secret_reached, all_day=bool(record.secret_days_lost))
