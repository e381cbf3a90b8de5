"""What can happen under these rules, in words."""

from functools import partial

from wayworn.core.rulings import Event, Harm

_strain = partial(Event, about="strain")
_senses = partial(Event, about="senses")

V1_TIRED = _strain(
    "V1.tired",
    "{who} is at -{penalty} to all rolls.",
    "notable",
    gist="-{penalty} to all rolls",
    harm=Harm("tiring", 10),
)
V2_EASED = _strain(
    "V2.eased", "{who} has rested a turn: -{penalty} left.", gist="eased to -{penalty}"
)
V2_CLEARED = _strain("V2.cleared", "{who} is fully rested.", gist="fully rested")
V3_PASSED_OUT = _senses(
    "V3.passed-out",
    "{who} passes out for {out:span}.",
    "grave",
    harm=Harm("passed out", 60),
    gist="passed out",
    lasts="the moment",
)
V3_WOKE = _senses("V3.woke", "{who} comes round.", gist="come round")
