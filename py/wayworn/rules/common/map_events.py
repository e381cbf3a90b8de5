"""What can happen on the map (M)."""

from functools import partial

from wayworn.core.rulings import Event

M1_SET = Event("M1.set", "The map has a new key.")
M1_SAVED = Event("M1.saved", "The map is saved.")
M1_EDITED = Event("M1.edited", "Hex {place} is saved.", secret=True)
M3_PLANNED = Event(
    "M3.planned", "{group} is bound for {place}{by}.", "minor", apart="bound for {place}{by}."
)
M6_REVEALED = Event("M6.revealed", "The players are shown {hexes} on the map.")
M6_HIDDEN = Event("M6.hidden", "The players are no longer shown {hexes}.")

_journey = partial(Event, travel=True)
M1_PUT = _journey("M1.put", "{group} is at {place}.", moves=True, apart="at {place}.")
M2_NOTES = Event(
    "M2.notes",
    "{group} is new to this hex, which has notes.",
    "warning",
    secret=True,
    apart="new to this hex, which has notes.",
)
M3_NO_WAY = _journey(
    "M3.no-way",
    "{group} has no way left to its goal.",
    "notable",
    apart="no way is left to the goal.",
)
M5_VEERS = Event(
    "M5.veers", "{group} bears {side}.", "notable", secret=True, apart="bearing {side}."
)
M5_TRULY = _journey(
    "M5.truly", "{group} is truly in {hex}.", "notable", secret=True, apart="truly in {hex}."
)
_course = partial(_journey, about="course")
M5_REVEALED = _course(
    "M5.revealed",
    "{group} should be at {believed}, but is at {place}.",
    "warning",
    moves=True,
    apart="not at {believed} after all, but at {place}.",
)
M5_FOUND_OUT = _course(
    "M5.found-out",
    "{group} has gone astray, and is at {place}.",
    "warning",
    moves=True,
    apart="gone astray, and at {place}.",
)
M5_FOUND = _journey("M5.found", "They had gone astray, and last reached {place}.", "notable")
