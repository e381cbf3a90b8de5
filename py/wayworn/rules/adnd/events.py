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

_want = partial(Event, about="want", travel=True)
A12_PASSED = Event("A12.passed", "{who} bears up against {cause}.", "minor", gist="bearing up")
A12_WEAKENED = _want(
    "A12.weakened",
    "{who} is weakened by {cause}: -{penalty} to hit and saves.",
    "grave",
    gist="weakened by {cause}",
    harm=Harm("weakened", 25),
)
A12_DISTRESSED = _want(
    "A12.distressed",
    "{who} is distressed by {cause}: -{penalty} to hit and saves, and soon exhausted.",
    "grave",
    gist="distressed by {cause}",
    harm=Harm("distressed", 45),
)
A12_INCAPACITATED = _want(
    "A12.incapacitated",
    "{who} is incapacitated by {cause}, and has a day to be fed and watered.",
    "grave",
    gist="incapacitated, with a day to be fed and watered",
    harm=Harm("incapacitated", 75),
)
A12_BETTER = _want(
    "A12.better", "{who} is fed and watered, and now {stage}.", "notable", gist="fed, and {stage}"
)
A13_PASSED = _fatigue("A13.passed", _CHECK + "bearing the strain.", "minor", gist="not exhausted")
A13_FAILED = _fatigue(
    "A13.failed",
    _CHECK + "exhausted, and must rest.",
    "grave",
    gist="exhausted",
    harm=Harm("exhausted", 40),
)
A13_WEAKER = _want(
    "A13.weaker",
    "{who} grows weaker: -{penalty} to hit and saves.",
    "grave",
    gist="-{penalty} to hit and saves",
    harm=Harm("weaker", 12),
)
A13_DIED = Event(
    "A13.died",
    "{who} dies of hunger or thirst.",
    "grave",
    gist="dead of hunger or thirst",
    about="life",
    travel=True,
)
