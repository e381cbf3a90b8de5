"""What can happen under these rules, in words."""

from functools import partial

from wayworn.core.rulings import Event, Harm

_fatigue = partial(Event, about="fatigue")
_CHECK = "{who} {rolled} against CON {con}: "

A2_PASSED = _fatigue("A2.passed", _CHECK + "still fresh.", "minor", gist="still fresh")
A2_FAILED = _fatigue(
    "A2.failed",
    _CHECK + "fatigued. Two hours' rest.",
    "grave",
    gist="fatigued",
    harm=Harm("fatigued", 30),
)
A3_CLEARED = _fatigue("A3.cleared", "{who} has their breath back.", gist="rested")
A4_CLEARED = _fatigue("A4.cleared", "{who} has rested an hour: the strain is gone.", gist="rested")
A6_PASSED = _fatigue(
    "A6.passed", _CHECK + "still only fatigued.", "minor", gist="still only fatigued"
)
A6_FAILED = _fatigue(
    "A6.failed",
    _CHECK + "exhausted, and must rest.",
    "grave",
    gist="exhausted",
    harm=Harm("exhausted", 40),
)
A7_RECOVERED = _fatigue("A7.recovered", "{who} is no longer fatigued.", gist="no longer fatigued")
A8_RALLIED = _fatigue("A8.rallied", _CHECK + "only fatigued now.", gist="only fatigued now")
A8_FAILED = _fatigue("A8.failed", _CHECK + "still exhausted.", gist="still exhausted")
A9_NO_HIT_POINTS = _fatigue(
    "A9.no-hit-points",
    "The lost CON leaves {who} at {hp} hp. What that means is your call.",
    "grave",
)
A10_UNLISTED = Event(
    "A10.unlisted", "{who} forgets memorised spells, chosen at random: {spells}.", "notable"
)
A10_FORGOTTEN = Event(
    "A10.forgotten", "{who} forgets {spell}, and must memorise it again.", "notable"
)
