"""A day of format 1 or 2, which has no record. Only here are words read for facts."""

import re
from collections.abc import Sequence

from wayworn.core.rulings import Ruling
from wayworn.party.day_record import DayRecord
from wayworn.rules.common import events

_DISTANCE = re.compile(r"([0-9]{1,9}(?:\.[0-9])?) (mile|hex)")


def pieced_together(day: int, rulings: Sequence[Ruling]) -> DayRecord:
    """The distance is that of the group that went furthest."""

    def facts(name: str, *kinds: str) -> list[str]:
        said = (one.facts.get(name) for one in rulings if one.event in kinds)
        return [str(each) for each in said if each]

    moves = (one.facts for one in rulings if one.kind.moves)
    places = (str(each.get("place") or each.get("label") or "") for each in moves)
    found = filter(None, map(_DISTANCE.match, facts("distance", events.J3_TRAVELLED.id)))
    distance, unit = max(((float(each[1]), each[2]) for each in found), default=(0, "mile"))
    return DayRecord(
        day=day,
        date="".join(facts("date", events.J1_DAY.id)[:1]),
        weather=", ".join(dict.fromkeys(facts("weather", events.J1_DAY.id, events.J4_SET.id))),
        start="".join(facts("place", events.C9_LEFT.id)[:1]),
        reached=tuple(filter(None, places)),
        distance=distance,
        unit="hex" if unit == "hex" else "mile",
    )


def completed(record: DayRecord, rulings: Sequence[Ruling]) -> DayRecord:
    """The day of the upgrade has a record, but its first places are only in its rulings."""
    if not record.begun_late or record.lost or record.days_astray:
        return record
    own = [one for one in rulings if record.group in ("", one.facts.get("group", record.group))]
    old = pieced_together(record.day, own)
    reached = old.reached if len(old.reached) > len(record.reached) else record.reached
    return record.model_copy(update={"start": old.start, "reached": reached})
